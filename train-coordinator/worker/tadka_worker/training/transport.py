"""Which network NCCL chose. It falls back from RDMA to TCP sockets without a warning, and says so only in its log."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training.group import Group

# NVIDIA's images load a plugin, which NCCL calls by one of the two middle names.
NETWORK = re.compile(r"(?:Using network |via NET/)(IB\w*|NCCL RDMA Plugin|SPCX|Socket)")
LOCKED_MEMORY = "the limit on locked memory is too low (ulimit -l)"
ALLOW = "To train without RDMA, set rdma to auto."
CAUSES = {
    "Failed to open libibverbs": "libibverbs is not installed where the rank runs",
    "NET/IB : No device found": "NCCL found no RDMA device; a container needs /dev/infiniband",
    "NCCL_IB_DISABLE set by environment to 1": "NCCL_IB_DISABLE is set",
    "ibv_modify_qp failed": "the nodes' GIDs do not match; unset NCCL_IB_GID_INDEX, and check their addresses",
    "ibv_reg_mr failed": LOCKED_MEMORY,
    "ibv_reg_mr_iova2 failed": LOCKED_MEMORY,
    "ibv_create_qp failed": LOCKED_MEMORY,
}


@dataclass(frozen=True)
class Transport:
    name: str
    """`rdma`, `sockets`, or `unknown` when the log does not say or names a plugin's own network."""
    cause: str = ""

    @classmethod
    def of(cls, log: str) -> "Transport":
        networks = set(NETWORK.findall(log))
        cause = next((cause for text, cause in CAUSES.items() if text in log), "")
        if "Socket" in networks:
            return cls("sockets", cause)
        return cls("rdma" if networks else "unknown", cause)


def ask_for_log(folder: Path) -> None:
    """Call it before NCCL starts. Each rank gets a file, since ranks that share one interleave within a line."""
    if os.environ.get("NCCL_DEBUG") != "TRACE":
        os.environ["NCCL_DEBUG"] = "INFO"
    subsystems = ",".join(filter(None, ["INIT,NET", os.environ.get("NCCL_DEBUG_SUBSYS")]))
    os.environ.update(NCCL_DEBUG_SUBSYS=subsystems, NCCL_DEBUG_FILE=str(_log_in(folder)))


def _log_in(folder: Path) -> Path:
    return folder / f"nccl-{os.environ['RANK']}.log"


def of_every_rank(group: Group, folder: Path) -> list[Transport]:
    log = _log_in(folder)
    mine = (
        _of_nccl(group, log) if group.device.type == "cuda" else Transport("sockets", "it trains on a CPU, over gloo")
    )
    return group.of_every_rank(mine)


def require_rdma(transports: list[Transport]) -> None:
    for rank, transport in enumerate(transports):
        if transport.name != "rdma":
            finding = "fell back to TCP sockets" if transport.name == "sockets" else "does not show that it uses RDMA"
            cause = transport.cause or "NCCL's lines in the log may say why"
            raise CannotContinue(f"settings.network.rdma is required, and rank {rank} {finding}: {cause}. {ALLOW}")


def _of_nccl(group: Group, log: Path) -> Transport:
    try:
        group.total(torch.zeros(1, device=group.device)).item()  # NCCL connects at the first exchange.
    except RuntimeError as error:
        if cause := Transport.of(_echoed(log)).cause:
            raise CannotContinue(f"NCCL could not connect rank {group.rank}: {cause}.") from error
        raise
    return Transport.of(_echoed(log))


def _echoed(log: Path) -> str:
    """The file goes with the job's work folder, and the job's log stays."""
    text = log.read_text(errors="replace") if log.exists() else ""
    sys.stderr.write(text)
    return text
