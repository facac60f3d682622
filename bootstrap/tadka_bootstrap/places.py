"""Where things live."""

from __future__ import annotations

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[2]
WORKER = ROOT / "train-coordinator" / "worker"


def setting(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def home() -> Path:
    return Path(setting("TADKA_HOME") or "~/.tadka").expanduser().absolute()


def remembered(of_home: Path | None = None) -> dict[str, str]:
    """The settings that `up` has stored in the home. The command line owns these files, and names a damaged one."""
    of_home = of_home or home()
    settings: dict[str, str] = {}
    for file in ("settings.json", "run/settings.json"):
        with suppress(OSError, ValueError, TypeError):
            settings.update(json.loads((of_home / file).read_text(encoding="utf-8")))
    for folder in settings.keys() & {"TADKA_ARTIFACTS", "TADKA_LEXICON"}:
        settings[folder] = str(of_home / settings[folder])
    return settings


def install_setting(name: str) -> str | None:
    """One that is given empty returns to its default."""
    return setting(name) if name in os.environ else remembered().get(name)


def cache() -> Path:
    return Path(setting("TADKA_CACHE") or "~/.cache/tadka").expanduser().absolute()


def open_lock(name: str) -> IO[str]:
    path = cache() / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("w")


@contextmanager
def locked(name: str) -> Iterator[IO[str]]:
    """Keeps two commands from setting up the same thing at once."""
    with open_lock(name) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def is_locked(name: str) -> bool:
    with open_lock(name) as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        return False
