"""What this machine computes with."""

from __future__ import annotations

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

from tadka_bootstrap.steps import output_of

# What a compiler goes by when it builds for "this CPU", on x86 and on Arm.
DESCRIBING = {"vendor_id", "cpu family", "model", "flags", "CPU implementer", "CPU part", "Features"}


def cpu_features(cpu_info: Path = Path("/proc/cpuinfo")) -> str:
    """The same text on two machines only if a program built for the CPU of one runs on the other."""
    if not cpu_info.exists():
        return f"{platform.machine()} {output_of(['sysctl', '-n', 'machdep.cpu.brand_string']).strip()}"
    fields = (line.partition(":") for line in cpu_info.read_text(errors="replace").splitlines())
    words = {
        f"{name.strip()}={word}" for name, _, text in fields if name.strip() in DESCRIBING for word in text.split()
    }
    return " ".join([platform.machine(), *sorted(words)])


def cores(cpu_max: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """Those that this process may use, within its container's limit."""
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, cpu_max.read_text().split())
        return max(1, min(allowed, quota // period))
    return allowed


def memory_bytes(memory_max: Path = Path("/sys/fs/cgroup/memory.max")) -> int:
    """All of it, within the container's limit."""
    fitted = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with suppress(OSError, ValueError):
        return min(fitted, int(memory_max.read_text()))
    return fitted


def nvidia_gpus() -> list[str]:
    """Each kind of NVIDIA GPU here, by its compute capability, such as 9.0."""
    lines = output_of(["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]).split()
    return sorted({line for line in lines if line.replace(".", "").isdigit()})
