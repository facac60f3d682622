"""$TADKA_CACHE/gguf. Anything in it can be deleted and is then derived again."""

import fcntl
import os
from collections.abc import Callable
from pathlib import Path

# Raise it when the same input would be converted differently.
CONVERTER_VERSION = 1


def derived(name: str, write: Callable[[Path], None]) -> Path:
    """The cached file of that name. It appears whole or not at all, and of several callers only one writes it."""
    folder = Path(os.environ.get("TADKA_CACHE") or "~/.cache/tadka").expanduser().absolute() / "gguf"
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
