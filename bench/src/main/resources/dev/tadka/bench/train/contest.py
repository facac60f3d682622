"""One contender of `./tadka bench train`, in a process of its own: `python contest.py CONTEST.json NAME RESULT.json`

All get the same adapter to start from, and the same rows in the same order.
"""

import json
import os
import resource
import sys
import time
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, TrainerCallback

from tadka_worker.models.fetch import fetch
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.batches import shuffled
from tadka_worker.training.examples import ChatEncoder, Example
from tadka_worker.training.group import Group, join
from tadka_worker.training.plan import Plan, read_plan
from tadka_worker.training.rows import Rows
from tadka_worker.training.run import prepare


def tadka(plan: Plan, group: Group) -> dict[str, Any]:
    before = peak_bytes(group)
    prepare(plan, group).run()
    events = list(map(json.loads, (plan.attempt_folder / "events.jsonl").read_text().splitlines()))
    steps = [event for event in events if event["kind"] == "step"]
    return {
        "seconds": [step["dataWaitSeconds"] + step["computeSeconds"] for step in steps],
        "losses": [step["loss"] for step in steps],
        "peakBytes": peak_bytes(group) - before,
        "predictedBytes": next(event["neededBytes"] for event in events if event["kind"] == "prepared"),
    }


def trl(plan: Plan, group: Group, rows_at_once: int, *, padding_free: bool) -> dict[str, Any]:
    from datasets import Dataset
    from datasets.table import InMemoryTable
    from peft import LoraConfig, get_peft_model
    from trl import SFTConfig, SFTTrainer

    before = peak_bytes(group)
    model = AutoModelForCausalLM.from_pretrained(plan.model_folder, dtype=dtype_of(plan))
    assert plan.lora
    torch.manual_seed(plan.seed)
    lora = LoraConfig(task_type="CAUSAL_LM", r=plan.lora.rank, lora_alpha=plan.lora.alpha, target_modules="all-linear")
    rows = [
        {"input_ids": row.tokens, "labels": [-100] * row.prompt_length + row.tokens[row.prompt_length :]}
        for row in rows_in_order(plan, group)
    ]
    ends: list[float] = []

    class Clock(TrainerCallback):
        def on_train_begin(self, *_: Any, **__: Any) -> None:
            ends.append(time.perf_counter())

        on_log = on_train_begin

    trainer = SFTTrainer(
        get_peft_model(model, lora),
        SFTConfig(
            output_dir=str(plan.attempt_folder),
            max_steps=plan.steps,
            per_device_train_batch_size=rows_at_once,
            gradient_accumulation_steps=plan.batch_size // rows_at_once,
            padding_free=padding_free,
            max_length=None,
            dataset_kwargs={"skip_prepare_dataset": True},
            train_sampling_strategy="sequential",
            learning_rate=plan.learning_rate,
            lr_scheduler_type="constant",
            optim="adamw_torch_fused",
            gradient_checkpointing=False,
            bf16=plan.precision == "bf16",
            use_cpu=group.device.type == "cpu",
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        ),
        train_dataset=Dataset(InMemoryTable.from_pylist(rows), fingerprint="rows"),
        processing_class=AutoTokenizer.from_pretrained(plan.model_folder),
        callbacks=[Clock()],
    )
    trainer.train()
    return {
        "seconds": [end - start for start, end in pairwise(ends)][: plan.steps],
        "losses": [entry["loss"] for entry in trainer.state.log_history if "loss" in entry],
        "peakBytes": peak_bytes(group) - before,
    }


def work(plan: Plan, group: Group) -> dict[str, Any]:
    """Each step's tokens, the multiplications and additions of a plain LoRA step on them, and the machine's rate."""
    model, rows = Architecture.of(plan.model_folder), rows_in_order(plan, group)
    assert plan.lora
    linear = 4 * (model.parameters - model.embedding_parameters) + 6 * plan.lora.rank * model.linear_edges
    attention, head = 6 * model.layers * model.heads * model.head_size, 4 * model.vocabulary * model.hidden_size
    steps = [rows[first : first + plan.batch_size] for first in range(0, len(rows), plan.batch_size)]
    return {
        "tokens": [sum(len(row.tokens) for row in step) for step in steps],
        "flops": [
            sum(len(row.tokens) * (linear + attention * len(row.tokens)) + row.answer_length * head for row in step)
            for step in steps
        ],
        "flopsPerSecond": max(product_rate(size, plan, group) for size in (1024, 2048)),
    }


def product_rate(size: int, plan: Plan, group: Group) -> float:
    size *= 4 if group.device.type == "cuda" else 1
    left, right = torch.randn(2, size, size, device=group.device, dtype=dtype_of(plan))
    seconds = []
    for _ in range(12):
        began = time.perf_counter()
        float((left @ right.T)[0, 0])
        seconds.append(time.perf_counter() - began)
    return 2 * size**3 / min(seconds)


def rows_in_order(plan: Plan, group: Group) -> list[Example]:
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(plan.model_folder), date.today())
    rows = Rows(plan.dataset_folder / "train.jsonl", encoder, plan.max_tokens, group)
    assert plan.steps
    if len(rows) < (needed := plan.steps * plan.batch_size):
        sys.exit(f"The dataset has {len(rows)} rows to train on, and {needed} are needed.")
    return [rows[index] for index in shuffled(len(rows), f"{plan.seed}/epoch/0")[:needed].tolist()]


def dtype_of(plan: Plan) -> torch.dtype:
    return torch.bfloat16 if plan.precision == "bf16" else torch.float32


def peak_bytes(group: Group) -> int:
    if group.device.type == "cuda":
        return torch.cuda.max_memory_allocated()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main() -> None:
    contest, name, result = json.loads(Path(sys.argv[1]).read_text()), sys.argv[2], Path(sys.argv[3])
    sys.path.append(contest["peerFolder"])  # Last, so that TRL runs on the worker's own PyTorch and Transformers.
    student = fetch(contest["model"])
    place = {"modelFolder": str(student.path), "revision": student.revision, "checkpointFolder": str(result.parent)}
    result.with_name("plan.json").write_text(json.dumps({"formatVersion": 1, **contest, **place}))
    plan = read_plan(result.with_name("plan.json"))
    os.environ.update(RANK="0", LOCAL_RANK="0", WORLD_SIZE="1", LOCAL_WORLD_SIZE="1")
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    group = join(plan.device, result.with_name("ranks.store"))
    for variable in ("RANK", "LOCAL_RANK", "WORLD_SIZE", "LOCAL_WORLD_SIZE"):
        del os.environ[variable]
    if name.startswith("TRL"):
        torch.use_deterministic_algorithms(False)
    contenders = {
        "work": lambda: work(plan, group),
        "Tadka": lambda: tadka(plan, group),
        "TRL, a row at a time": lambda: trl(plan, group, 1, padding_free=False),
        "TRL, padded pairs": lambda: trl(plan, group, 2, padding_free=False),
        "TRL, padding-free pairs": lambda: trl(plan, group, 2, padding_free=True),
        "TRL, one padded batch": lambda: trl(plan, group, plan.batch_size, padding_free=False),
    }
    result.write_text(json.dumps(contenders[name]()))


if __name__ == "__main__":
    main()
