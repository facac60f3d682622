"""Writes a rank's blocks to one folder, in whichever way is faster there."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from tadka_worker.checkpoints.blocks import Block, BlockFile, BlockPool, Buffer, digest

TRIAL_BLOCKS = 32
# A trial is short and into new files, where direct I/O is at its worst. So the cache must win clearly.
CACHE_MUST_GAIN = 1.3

Fill = Callable[[Block, Buffer], None]
Hashes = dict[Block, str]


class Writer:
    """Hashes on the way out, so a hash is of what was meant and not of what the disk made of it."""

    def __init__(self, pool: BlockPool, on_progress: Callable[[], None]) -> None:
        self._pool = pool
        self._on_progress = on_progress
        self._tried = False
        self.direct = True

    def write_synced(self, folder: Path, blocks: Sequence[Block], fill: Fill) -> Hashes:
        """Overwrites files that are there, which spares the file system finding room for them."""
        with ExitStack() as opened:
            sizes = {block.file: block.start + block.size for block in blocks}
            raw = {
                name: opened.enter_context(open(folder / name, "wb", buffering=0, opener=_without_emptying))
                for name in sizes
            }
            files = {name: BlockFile(file) for name, file in raw.items()}
            hashes = self.write(files, blocks, fill)
            for name, file in raw.items():
                if os.fstat(file.fileno()).st_size > sizes[name]:
                    file.truncate(sizes[name])
                files[name].sync()
            return hashes

    def write(self, files: Mapping[str, BlockFile], blocks: Sequence[Block], fill: Fill) -> Hashes:
        hashes: Hashes = {}

        def put(block: Block, buffer: Buffer) -> None:
            fill(block, buffer)
            hashes[block] = digest(buffer)
            files[block.file].write(block, buffer)
            self._on_progress()

        def put_all(some: Sequence[Block], *, direct: bool) -> None:
            for file in files.values():
                file.use_direct_io(direct)
            self._pool.each(some, put)
            if direct and not all(file.direct for file in files.values()):
                self.direct = False

        def sync() -> None:
            for file in files.values():
                file.sync()

        def seconds_for(some: Sequence[Block], *, direct: bool) -> float:
            sync()  # What others left in the drive's cache must not count against this way.
            began = time.perf_counter()
            put_all(some, direct=direct)
            sync()
            return time.perf_counter() - began

        # The trial is the first large save's own beginning, so it writes nothing twice.
        if not self._tried and len(blocks) >= 4 * TRIAL_BLOCKS:
            directly = seconds_for(blocks[:TRIAL_BLOCKS], direct=True)
            cached = seconds_for(blocks[TRIAL_BLOCKS : 2 * TRIAL_BLOCKS], direct=False)
            self._tried, self.direct = True, self.direct and directly < cached * CACHE_MUST_GAIN
            blocks = blocks[2 * TRIAL_BLOCKS :]
        put_all(blocks, direct=self.direct)
        return hashes


def _without_emptying(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)
