"""The ranks of a run and their devices: NCCL on CUDA and gloo on CPU, behind one type."""

import os
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import TypeVar

import torch
import torch.distributed as dist

from tadka_worker.failures import CannotContinue
from tadka_worker.models import gpu

# The coordinator notices a hang by lack of progress. This only ends a group that has lost its coordinator as well.
COLLECTIVE_TIMEOUT = timedelta(hours=1)

Value = TypeVar("Value")


@dataclass(frozen=True)
class Group:
    rank: int
    size: int
    local_rank: int
    local_size: int
    device: torch.device

    @property
    def leads(self) -> bool:
        return self.rank == 0

    @property
    def nodes(self) -> int:
        return self.size // self.local_size

    def total(self, value: torch.Tensor) -> torch.Tensor:
        """Sums `value` over the ranks, in place."""
        if self.size > 1:
            dist.all_reduce(value)
        return value

    def of_first_rank(self, value: Value) -> Value:
        values = [value]
        dist.broadcast_object_list(values, device=torch.device("cpu"))
        return values[0]

    def of_every_rank(self, value: Value) -> list[Value]:
        values = [value] * self.size
        dist.all_gather_object(values, value)
        return values

    def wait_for_all(self) -> None:
        self.total(torch.zeros(1))


def usable_gpus() -> int:
    """PyTorch also counts those that its build cannot use."""
    return torch.cuda.device_count() if torch.cuda.is_available() else 0


def choose_device(wanted: str, gpus: int, local_rank: int, local_size: int) -> torch.device:
    if wanted == "cpu" or (wanted == "auto" and gpus == 0):
        return torch.device("cpu")
    if gpus == 0:
        raise CannotContinue(f"settings.device is cuda, but {gpu.obstacle()}")
    if gpus < local_size:
        raise CannotContinue(f"settings.ranks asks for {local_size} GPUs, and this machine has {gpus}.")
    return torch.device("cuda", local_rank)


def _make_repeatable() -> None:
    """A resumed run must have the losses of an unbroken one, and CUDA's usual kernels add up in no fixed order."""
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    torch.use_deterministic_algorithms(True)
    # Nothing reads such memory, and filling it takes time.
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]


def join(wanted_device: str, meeting_file: Path) -> Group:
    """Joins the ranks that torchrun started. On one node they meet through a file, which opens no port."""
    rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    local_rank, local_size = int(os.environ["LOCAL_RANK"]), int(os.environ["LOCAL_WORLD_SIZE"])
    device = choose_device(wanted_device, 0 if wanted_device == "cpu" else usable_gpus(), local_rank, local_size)
    if device.type == "cuda":
        _make_repeatable()
        torch.cuda.set_device(device)
    dist.init_process_group(
        "cpu:gloo,cuda:nccl" if device.type == "cuda" else "gloo",
        store=dist.FileStore(str(meeting_file), size) if size == local_size else None,  # type: ignore[attr-defined]
        rank=rank,
        world_size=size,
        timeout=COLLECTIVE_TIMEOUT,
    )
    return Group(rank, size, local_rank, local_size, device)
