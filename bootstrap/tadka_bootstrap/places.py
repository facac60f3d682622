"""Where things live."""

from __future__ import annotations

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKER = ROOT / "train-coordinator" / "worker"


def setting(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def home() -> Path:
    return Path(setting("TADKA_HOME") or "~/.tadka").expanduser().absolute()


def cache() -> Path:
    return Path(setting("TADKA_CACHE") or "~/.cache/tadka").expanduser().absolute()


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keeps two commands from setting up the same thing at once."""
    path = cache() / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
