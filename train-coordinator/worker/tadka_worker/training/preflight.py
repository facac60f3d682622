"""Checks made before any weight is loaded, so that a run that cannot finish fails in seconds."""

import math
import os
import shutil
from pathlib import Path

import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.footprint import Footprint, Pass
from tadka_worker.training.group import Group
from tadka_worker.training.packing import Share
from tadka_worker.training.plan import Plan
from tadka_worker.training.student import Precision

PASS_TOKENS = 2048


def fit_passes(
    plan: Plan, model: Architecture, group: Group, precision: Precision, longest_row: int, *, may_pack: bool
) -> tuple[Share, Footprint]:
    """Without a `micro_batch_size`, a pass takes rows up to PASS_TOKENS, or one row where a rank is short of memory."""
    model.require_method(lora=plan.lora is not None)
    host_free, gpu_free = free_host_memory(), free_gpu_memory(group.device)
    own_rows = math.ceil(plan.batch_size / group.size)

    def fit(rows: int, tokens: int) -> tuple[Share, Footprint]:
        largest = Pass(min(tokens, min(rows, own_rows) * longest_row), longest_row, group.device.type == "cuda")
        need = Footprint.of(plan, model, group.size, precision, largest)
        check_memory(need, group.local_size, host_free, gpu_free)
        return Share(group.rank, group.size, rows, tokens), need

    if plan.micro_batch_size is None and may_pack:
        try:
            # Padded rows may each take the room of the longest.
            most_rows = own_rows if model.packed else min(own_rows, max(1, PASS_TOKENS // longest_row))
            packed = fit(most_rows, max(PASS_TOKENS, longest_row))
        except CannotContinue:
            packed = None
        if not group.total(torch.tensor(int(packed is None))) and packed:
            return packed
    rows = plan.micro_batch_size or 1
    return fit(rows, rows * longest_row)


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
        listed = ", ".join(f"{name} {readable(size)}" for name, size in parts.items() if size)
        raise CannotContinue(
            f"Training needs {readable(sum(parts.values()))} of {pool} ({listed}) and {readable(free)} is free. "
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
            f"Checkpoints of {readable(checkpoint_bytes)} each need {readable(needed)} in {saving.folder}, and "
            f"{readable(free)} is free. Free some space, or change settings.checkpoints.keep or .folder."
        )


def check_local_space(folder: Path, needed: int) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        raise CannotContinue(f"The local tier needs {readable(needed)} in {folder}, and {readable(free)} is free.")


def check_shared_folder(folder: Path, group: Group) -> None:
    """Every rank leaves a note in the folder, and must then find all the others'."""
    note = folder / f".rank-{group.rank}-{os.urandom(8).hex()}"
    try:
        note.touch()
    except OSError as error:
        raise CannotContinue(f"Rank {group.rank} cannot write to {folder}: {error.strerror}.") from error
    names = group.of_every_rank(note.name)
    unseen = [rank for rank, name in enumerate(names) if not (folder / name).exists()]
    group.wait_for_all()
    note.unlink()
    if unseen:
        raise CannotContinue(f"Rank {group.rank} and rank {unseen[0]} do not see the same folder at {folder}.")


def readable(size: int) -> str:
    return f"{size / 2**30:.1f} GiB" if size >= 2**30 else f"{size / 2**20:.1f} MiB"
