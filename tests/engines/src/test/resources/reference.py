"""What PyTorch and PEFT compute, for the engines to be compared with.

python reference.py MODEL_FOLDER OUT writes, for that model and for tiny random Qwen3, Llama 3, Granite 4.0 and SmolLM3
models, a folder with adapters and a reference.json.
"""

import json
import shutil
import sys
from datetime import date
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, LlamaConfig, Qwen3Config

from tadka_worker.models.fetch import ALL_BUT_WEIGHTS, pin
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.examples import ChatEncoder

QUESTION = [
    {"role": "system", "content": "You are a cook."},
    {"role": "user", "content": "A vegan Punjabi curry with chickpeas and spinach, no coconut. What goes in first?"},
]
AWKWARD = [
    {"role": "system", "content": "Steps\n\n1. Soak  250 g dal.\n 2. Don't stir; it'S 1½ cups at 180°C."},
    {"role": "user", "content": "jalapeño, crème fraîche, पनीर 🌶️\n\n- 12 chillies\t\t3"},
]
THINKING_TEMPLATE = (
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}"
    "{% if enable_thinking is defined and enable_thinking is false %}{{ '<think>\n\n</think>\n\n' }}{% endif %}"
    "{% endif %}"
)
SPLIT = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
TINY = {
    "vocab_size": 49216,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "max_position_embeddings": 2048,
    "initializer_range": 0.1,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 500000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}


def tiny_model(config, digits, source, folder):
    """Random weights in two shards, and the source's vocabulary behind that family's way of splitting text."""
    AutoModelForCausalLM.from_config(config).to(torch.bfloat16).save_pretrained(folder, max_shard_size="7MB")
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    split = {"type": "Split", "pattern": {"Regex": SPLIT.replace("DIGITS", digits)}, "behavior": "Isolated"}
    tokenizer["pre_tokenizer"]["pretokenizers"] = [
        {**split, "invert": False},
        {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False},
    ]
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    settings = {"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": "<|im_end|>"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    (folder / "chat_template.jinja").write_text(THINKING_TEMPLATE)
    return folder


def tiny_copy(model, folder, **sizes):
    """Random weights behind a published model's tokenizer, chat template and settings, in the form it gives them."""
    original = pin(model, files=ALL_BUT_WEIGHTS).path
    folder.mkdir(parents=True)
    config = json.loads((original / "config.json").read_bytes())
    # SmolLM3's fourth layer is the first without rotary positions.
    config |= {name: config[name][:4] for name in ("layer_types", "no_rope_layers") if name in config}
    config |= {name: TINY[name] for name in ("hidden_size", "intermediate_size", "initializer_range")}
    config |= {"num_hidden_layers": 4, "num_attention_heads": 4, "num_key_value_heads": 2, **sizes}
    (folder / "config.json").write_text(json.dumps(config))
    AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder)).to(torch.bfloat16).save_pretrained(folder)
    for name in ALL_BUT_WEIGHTS:
        if (original / name).is_file():
            shutil.copyfile(original / name, folder / name)
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def likeliest(model, prompt):
    return model(torch.tensor([prompt])).logits[0, -1].log_softmax(-1).topk(5).values.tolist()


def undo_reordering(adapter, folder, head_size):
    """The adapter that the converter's reordering turns back into PEFT's rows, as if that step were left out."""
    shutil.copytree(adapter, folder)
    factors = load_file(adapter / "adapter_model.safetensors")
    for name, rows in factors.items():
        if name.endswith(("q_proj.lora_B.weight", "k_proj.lora_B.weight")):
            factors[name] = rows.view(-1, head_size // 2, 2, rows.shape[1]).transpose(1, 2).reshape(rows.shape)
    save_file(factors, folder / "adapter_model.safetensors")


def describe(source, out, alpha=16, **lora):
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(source), date.today())
    prompt = encoder.prompt(QUESTION)
    base = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    reference = {"folder": str(source), "question": QUESTION, "base": likeliest(base, prompt)}
    reference["prompts"] = [{"messages": turns, "tokens": encoder.prompt(turns)} for turns in (QUESTION, AWKWARD)]

    shape = Architecture.of(source)
    tuned = get_peft_model(base, LoraConfig(r=8, lora_alpha=alpha, target_modules=shape.linear_names, **lora)).eval()
    tuned.save_pretrained(out / "untrained")
    for name, weights in tuned.named_parameters():
        if "lora_B" in name:
            weights.normal_(std=0.02)
    tuned.save_pretrained(out / "adapter")
    undo_reordering(out / "adapter", out / "unreordered", shape.head_size)
    reference["tuned"] = likeliest(tuned, prompt)
    (out / "reference.json").write_text(json.dumps(reference))


def main(source, out):
    torch.manual_seed(7)
    torch.set_grad_enabled(False)
    describe(source, out / "smol")
    qwen = tiny_model(Qwen3Config(**TINY), r"\p{N}", source, out / "qwen3" / "model")
    describe(qwen, out / "qwen3")
    llama = tiny_model(
        LlamaConfig(**TINY, rope_parameters=LLAMA3_ROPE), r"\p{N}{1,3}", source, out / "llama3" / "model"
    )
    describe(llama, out / "llama3", use_rslora=True)
    # Granite scales its embeddings up and its layers down, so only a strong adapter is seen in its logits.
    granite = {"shared_intermediate_size": 128, "mamba_n_heads": 8, "attention_multiplier": 0.5}
    describe(
        tiny_copy("ibm-granite/granite-4.0-350m", out / "granite" / "model", **granite), out / "granite", alpha=128
    )
    describe(tiny_copy("HuggingFaceTB/SmolLM3-3B", out / "smollm3" / "model"), out / "smollm3")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
