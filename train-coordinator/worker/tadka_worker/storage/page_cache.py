"""`python -m tadka_worker.storage.page_cache LIST`: drops the files that LIST names from the page cache.

The names end in NULs. Unlike drop_caches, this needs no root and leaves all other files alone.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def evict(paths: Iterable[Path]) -> None:
    for path in paths:
        for file in path.rglob("*") if path.is_dir() else [path]:
            with suppress(OSError):
                if file.is_file():
                    with file.open("rb") as cached:
                        os.fsync(cached.fileno())  # Dirty pages would stay.
                        os.posix_fadvise(cached.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


if __name__ == "__main__":
    evict(Path(os.fsdecode(name)) for name in set(Path(sys.argv[1]).read_bytes().split(b"\0")) if name)
