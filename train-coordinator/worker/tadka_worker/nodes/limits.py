"""What a container or a login may use of its machine."""

import math
import os
import resource
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue

# containerd's own limit is 8 MiB, and NCCL registers several times that for one peer.
LEAST_LOCKED_BYTES = 256 * 2**20
CAP_IPC_LOCK = 1 << 14


def usable_cores(cpu_limit: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """A pod's limit is a quota of time, which leaves every core of the node in its affinity mask."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    quota, period = cpu_limit.read_text().split() if cpu_limit.exists() else ("max", "")
    return cores if quota == "max" else min(cores, math.ceil(int(quota) / int(period)))


def usable_rdma(wanted: str, node: int, status: Path = Path("/proc/self/status")) -> str:
    """`auto` becomes `off` where memory cannot be locked, since NCCL would fail there rather than fall back."""
    limit = resource.getrlimit(resource.RLIMIT_MEMLOCK)[1]
    words = status.read_text().split()
    exempt = int(words[words.index("CapEff:") + 1], 16) & CAP_IPC_LOCK
    if wanted == "off" or exempt or limit == resource.RLIM_INFINITY or limit >= LEAST_LOCKED_BYTES:
        resource.setrlimit(resource.RLIMIT_MEMLOCK, (limit, limit))
        return wanted
    fault = (
        f"node {node} may lock only {limit / 2**20:g} MiB of memory, which is too little for RDMA. For pods, set"
        " LimitMEMLOCK=infinity in containerd's unit; for a login, memlock unlimited in limits.conf."
    )
    if wanted == "required":
        raise CannotContinue(f"settings.network.rdma is required, and {fault}")
    print(f"RDMA is off, since {fault}", flush=True)
    return "off"
