"""Checks made before any weight is loaded, so that a run that cannot finish fails in seconds."""

import math
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import torch
import torch.distributed as dist

from tadka_worker.failures import CannotContinue
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.group import Group
from tadka_worker.training.plan import Plan

FP32 = 4
SAVED_PER_WEIGHT = 3 * FP32  # The weight and Adam's two moments.


@dataclass(frozen=True)
class Footprint:
    """Bytes that one rank needs, but for `checkpoint`, which is one whole save. Only `activations` is an estimate."""

    weights: int
    optimizer: int
    activations: int
    save_copy: int
    loading: int
    checkpoint: int

    @classmethod
    def of(
        cls, plan: Plan, model: Architecture, ranks: int, value_bytes: int, longest_row: int, *, on_gpu: bool = False
    ) -> "Footprint":
        trained = plan.lora.rank * model.linear_edges if plan.lora else model.parameters
        frozen = model.parameters * value_bytes if plan.lora else 0
        held = trained if plan.lora else trained // ranks
        # A pass in bf16 works on a copy of the trained weights, which it keeps for the backward pass.
        lowered = held * value_bytes if value_bytes < FP32 else 0
        block = _kept_by_a_block(plan, model, value_bytes, longest_row, on_gpu=on_gpu)
        block_inputs = model.layers * model.hidden_size * (value_bytes if plan.lora else FP32)
        kept = block + block_inputs if plan.activation_checkpointing else block * model.layers
        logits = 3 * FP32 * model.vocabulary  # The logits, their softmax and its gradient.
        rows = min(plan.micro_batch_size, math.ceil(plan.batch_size / ranks))
        return cls(
            weights=frozen + held * FP32 + lowered,
            optimizer=held * 3 * FP32,  # The gradient and Adam's two moments.
            activations=rows * longest_row * (kept + logits),
            save_copy=held * SAVED_PER_WEIGHT if plan.saving.asynchronous else 0,
            loading=frozen or model.parameters * FP32,  # A rank reads the whole model before it keeps its shard.
            checkpoint=trained * SAVED_PER_WEIGHT,
        )


def _kept_by_a_block(plan: Plan, model: Architecture, value_bytes: int, longest_row: int, *, on_gpu: bool) -> int:
    """The bytes that one block keeps of each token for the backward pass."""
    hidden, inner = model.hidden_size, model.intermediate_size
    queries, keys = model.heads * model.head_size, model.key_value_heads * model.head_size
    norms = FP32 * (2 * hidden + (queries + keys if model.norms_heads else 0))
    attention_and_mlp = value_bytes * (2 * queries + 2 * keys + 3 * inner)
    each_layers_input = 5 * hidden + queries + inner
    dropout = plan.lora is not None and plan.lora.dropout > 0
    # Linear layers share their inputs, unless each casts or thins a copy of its own.
    inputs = value_bytes * (each_layers_input if value_bytes < FP32 or dropout else 2 * hidden + inner)
    masks = each_layers_input if dropout else 0
    # No fused kernel of CUDA takes shared key heads in fp32, so every head's scores for the whole row are kept.
    scores = FP32 * model.heads * longest_row if on_gpu and value_bytes == FP32 and keys < queries else 0
    return norms + attention_and_mlp + inputs + masks + scores


def check_memory(need: Footprint, local_ranks: int, host_free: int, gpu_free: int | None) -> None:
    """`gpu_free` is absent where there is one pool: on a CPU, and on a GPU with unified memory."""
    working = {"weights": need.weights, "gradients and optimizer": need.optimizer, "activations": need.activations}
    on_host = {"the copy for asynchronous saves": need.save_copy}
    if gpu_free is None:
        on_host = working | on_host
    else:
        _require("GPU memory", working, gpu_free)
    for parts in (on_host, {"loading the model": need.loading}):
        _require("memory", {name: size * local_ranks for name, size in parts.items()}, host_free)


def _require(pool: str, parts: dict[str, int], free: int) -> None:
    if sum(parts.values()) > free:
        listed = ", ".join(f"{name} {_size(size)}" for name, size in parts.items() if size)
        raise CannotContinue(
            f"Training needs {_size(sum(parts.values()))} of {pool} ({listed}) and {_size(free)} is free. "
            "LoRA, a smaller microBatchSize or maxTokens, activationCheckpointing and synchronous saves all need less."
        )


def free_host_memory(root: Path = Path("/")) -> int:
    """What can be had without swapping, within the container's limit if there is one."""
    meminfo, cgroup = root / "proc/meminfo", root / "sys/fs/cgroup"
    if not meminfo.exists():
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    available = _counter(meminfo, "MemAvailable:") * 1024
    if (cgroup / "memory.max").exists() and (limit := (cgroup / "memory.max").read_text().strip()) != "max":
        return min(available, int(limit) - _counter(cgroup / "memory.stat", "anon"))
    return available


def _counter(file: Path, name: str) -> int:
    words = file.read_text().split()
    return int(words[words.index(name) + 1])


def free_gpu_memory(device: torch.device) -> int | None:
    if device.type != "cuda" or torch.cuda.get_device_properties(device).is_integrated:
        return None
    return torch.cuda.mem_get_info(device)[0]


def check_space(plan: Plan, checkpoint_bytes: int, total_steps: int) -> None:
    saving = plan.saving
    # An old checkpoint goes only when its successor is committed, so one more than is kept must fit.
    at_once = min(saving.keep + saving.keep_best + 1, math.ceil(total_steps / saving.every_steps))
    present = sum(file.stat().st_size for file in saving.folder.glob("step-*/*.distcp"))
    needed, free = max(at_once * checkpoint_bytes - present, checkpoint_bytes), shutil.disk_usage(saving.folder).free
    if needed > free:
        raise CannotContinue(
            f"Checkpoints of {_size(checkpoint_bytes)} each need {_size(needed)} in {saving.folder}, and "
            f"{_size(free)} is free. Free some space, or change settings.checkpoints.keep or .folder."
        )


def check_shared_folder(folder: Path, group: Group) -> None:
    """Every rank leaves a note in the folder, and must then find all the others'."""
    note = folder / f".rank-{group.rank}-{os.urandom(8).hex()}"
    try:
        note.touch()
    except OSError as error:
        raise CannotContinue(f"Rank {group.rank} cannot write to {folder}: {error.strerror}.") from error
    names = [""] * group.size
    dist.all_gather_object(names, note.name)
    unseen = [rank for rank, name in enumerate(names) if not (folder / name).exists()]
    group.wait_for_all()
    note.unlink()
    if unseen:
        raise CannotContinue(f"Rank {group.rank} and rank {unseen[0]} do not see the same folder at {folder}.")


def _size(size: int) -> str:
    return f"{size / 2**30:.1f} GiB" if size >= 2**30 else f"{size / 2**20:.1f} MiB"
