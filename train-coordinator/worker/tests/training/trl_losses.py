"""`python trl_losses.py MODEL PAIRS SUPERVISED_WEIGHT OUT` writes the losses of four steps of TRL's DPOTrainer."""

import json
import sys
from pathlib import Path

from datasets import Dataset
from transformers import AutoTokenizer
from trl import DPOConfig, DPOTrainer

model, file, weight, out = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(model, eos_token="<|im_end|>", pad_token="<|endoftext|>")
# As texts, since TRL would also score the line break that the template puts after an answer's end.
pairs = [
    {
        "prompt": tokenizer.apply_chat_template(pair["prompt"], tokenize=False, add_generation_prompt=True),
        "chosen": pair["chosen"][0]["content"],
        "rejected": pair["rejected"][0]["content"],
    }
    for pair in map(json.loads, Path(file).read_text().splitlines())
]
settings = DPOConfig(
    out,
    beta=0.2,
    loss_type=["sigmoid", "sft"],
    loss_weights=[1.0, float(weight)],
    max_steps=4,
    per_device_train_batch_size=len(pairs),
    learning_rate=1e-3,
    lr_scheduler_type="constant",
    logging_steps=1,
    save_strategy="no",
    use_cpu=True,
    bf16=False,
    report_to="none",
)
trainer = DPOTrainer(model, args=settings, train_dataset=Dataset.from_list(pairs), processing_class=tokenizer)
trainer.train()
losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
Path(out, "losses.json").write_text(json.dumps(losses))
