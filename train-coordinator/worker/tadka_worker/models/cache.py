"""What is derived from a model, in $TADKA_CACHE. Anything there can be deleted and is then derived again."""

import fcntl
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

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
            draft = file.with_suffix(".draft")
            try:
                write(draft)
                with draft.open("rb") as written:
                    os.fsync(written.fileno())
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)
    return file


def derived_folder(name: str, write: Callable[[Path], None]) -> Path:
    """Takes no lock, since hosts may share the cache over a file system that has none."""
    folder = _root() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".draft-") as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            write(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def _root() -> Path:
    return Path(os.environ.get("TADKA_CACHE") or "~/.cache/tadka").expanduser().absolute()
