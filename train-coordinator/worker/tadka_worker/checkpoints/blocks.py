"""Shard files as aligned blocks. Each block is moved and hashed on its own, through one of a few reused buffers."""

import errno
import fcntl
import io
import mmap
import os
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import torch
import xxhash
from numpy.typing import NDArray

BLOCK_BYTES = 4 * 2**20  # One Lustre stripe, and one request to its server.
# Files are padded to the largest page size, an Arm kernel's. Direct I/O needs that, and so does Lustre's Hybrid I/O,
# which an unaligned append can crash (LU-18874).
ALIGNMENT = 64 * 2**10
DIRECT = getattr(os, "O_DIRECT", 0)

Buffer = NDArray[np.uint8]


@dataclass(frozen=True)
class Block:
    file: str
    start: int
    size: int


def blocks_of(file: str, size: int) -> list[Block]:
    return [Block(file, start, min(BLOCK_BYTES, size - start)) for start in range(0, size, BLOCK_BYTES)]


def digest(content: Buffer) -> str:
    return xxhash.xxh3_64(content.data).hexdigest()


def copy_bytes(target: torch.Tensor, source: torch.Tensor) -> None:
    """PyTorch's own copy on a CPU would start a team of spinning threads for each caller."""
    if target.is_cpu and source.is_cpu:
        np.copyto(target.numpy(), source.numpy())
    else:
        target.copy_(source)


class BlockFile:
    """Uses direct I/O until the file system refuses it, or `use_direct_io` turns it off."""

    def __init__(self, file: io.FileIO) -> None:
        self._file = file
        self.direct = False
        self.use_direct_io(True)

    def use_direct_io(self, wanted: bool) -> None:
        others = fcntl.fcntl(self._file, fcntl.F_GETFL) & ~DIRECT
        with suppress(OSError):
            fcntl.fcntl(self._file, fcntl.F_SETFL, others | DIRECT if wanted else others)
        self.direct = bool(fcntl.fcntl(self._file, fcntl.F_GETFL) & DIRECT)

    def write(self, block: Block, content: Buffer) -> None:
        done = 0
        while done < block.size:
            done += self._move(os.pwritev, content[done:], block.start + done)
        self._release(block.start, block.size)

    def read(self, block: Block, content: Buffer) -> Buffer:
        """Returns as much of the block as the file has."""
        done = 0
        while done < block.size and (moved := self._move(os.preadv, content[done:], block.start + done)):
            done += moved
        self._release(block.start, block.size)
        return content[:done]

    def sync(self) -> None:
        os.fsync(self._file)
        self._release(0, 0)

    def _move(self, call: Callable[[int, list[memoryview], int], int], content: Buffer, start: int) -> int:
        try:
            return call(self._file.fileno(), [content.data], start)
        except OSError as error:
            if error.errno != errno.EINVAL:
                raise
            self.use_direct_io(False)  # Some file systems take the flag, and refuse the transfer.
            return call(self._file.fileno(), [content.data], start)

    def _release(self, start: int, size: int) -> None:
        """Starts the disk on dirty pages and frees clean ones: on unified memory they compete with the model."""
        if sys.platform == "linux" and not self.direct:
            os.posix_fadvise(self._file.fileno(), start, size, os.POSIX_FADV_DONTNEED)


class BlockPool:
    """Keeps so many blocks in flight. Its buffers are all the memory that a save or a restore takes."""

    def __init__(self, in_flight: int) -> None:
        self._own = threading.local()
        self._threads = ThreadPoolExecutor(in_flight, "checkpoint-block", self._allocate)

    def each(self, blocks: Iterable[Block], work: Callable[[Block, Buffer], None]) -> None:
        """Raises the first error, once no thread is using the files any more."""
        tasks = [self._threads.submit(lambda it: work(it, self._own.buffer[: it.size]), block) for block in blocks]
        wait(tasks, return_when=FIRST_EXCEPTION)
        begun = [task for task in tasks if not task.cancel()]
        wait(begun)
        for task in begun:
            task.result()

    def _allocate(self) -> None:
        pages = mmap.mmap(-1, BLOCK_BYTES, flags=mmap.MAP_PRIVATE)
        if sys.platform == "linux":
            with suppress(OSError):
                pages.madvise(mmap.MADV_HUGEPAGE)  # The drive then gets a few long requests for a block.
        self._own.buffer = np.frombuffer(pages, np.uint8)
