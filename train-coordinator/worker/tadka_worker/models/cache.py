"""What is derived from a model, in $TADKA_CACHE. Anything there can be deleted and is then derived again."""

import fcntl
import os
from collections.abc import Callable
from pathlib import Path

from tadka_worker.storage.drafts import drafted_file, drafted_folder

# Raise it when the files that were converted before must no longer be served.
CONVERTER_VERSION = 1


def derived(name: str, write: Callable[[Path], None]) -> Path:
    """The cached file of that name. It appears whole or not at all, and of several callers only one writes it."""
    folder = _root() / "gguf"
    file = folder / f"{name}-v{CONVERTER_VERSION}.gguf"
    if file.is_file():
        return file
    folder.mkdir(parents=True, exist_ok=True)
    with file.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not file.is_file():
            with drafted_file(file) as draft:
                write(draft)
    return file


def derived_folder(name: str, write: Callable[[Path], None]) -> Path:
    """Takes no lock, since hosts may share the cache over a file system that has none."""
    folder = _root() / name
    if not folder.is_dir():
        with drafted_folder(folder) as draft:
            write(draft)
    return folder


def _root() -> Path:
    return Path(os.environ.get("TADKA_CACHE") or "~/.cache/tadka").expanduser().absolute()
