"""DCP's file writer, made to account for every byte.

Plain DCP loses an error in any writer thread but the first, writes its metadata regardless, and keeps no checksum.
"""

import hashlib
import io
import os
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from torch.distributed.checkpoint.filesystem import FileSystem, FileSystemWriter
from torch.distributed.checkpoint.metadata import Metadata
from torch.distributed.checkpoint.planner import SavePlan, SavePlanner
from torch.distributed.checkpoint.storage import WriteResult
from torch.futures import Future

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

PIECE_BYTES = 2**20  # Small enough to be in the processor's cache still when it is hashed.
WRITE_BACK_BYTES = 16 * 2**20


@dataclass(frozen=True)
class WrittenFile:
    name: str
    bytes: int
    sha256: str

    @classmethod
    def of(cls, file: Path) -> "WrittenFile":
        content = file.read_bytes()
        return cls(file.name, len(content), hashlib.sha256(content).hexdigest())


@dataclass(frozen=True)
class _ResultInFile(WriteResult):
    """Carries a file's hash to the first rank, in the exchange that DCP makes anyway."""

    file: WrittenFile


class _HashingFile(io.BufferedWriter):
    """Hashes on the way out, so the hash is of what was meant and not of what the disk made of it."""

    def __init__(self, path: Path, system: "_HashingFileSystem") -> None:
        super().__init__(io.FileIO(path, "wb"))
        self.digest = hashlib.sha256()
        self.size = 0
        self._system = system

    def write(self, data: "ReadableBuffer", /) -> int:
        content = memoryview(data).cast("B")
        try:
            for start in range(0, len(content), PIECE_BYTES):
                self._write_piece(content[start : start + PIECE_BYTES])
        except OSError as error:
            self._system.errors.append(error)  # torch.save turns it into an error that does not name the cause.
            raise
        self._system.on_progress()
        return len(content)

    def _write_piece(self, piece: memoryview) -> None:
        before = self.size
        self.size += super().write(piece)
        self.digest.update(piece)
        if sys.platform == "linux" and self.size // WRITE_BACK_BYTES > before // WRITE_BACK_BYTES:
            # Starts the disk on what is waiting, so that it works during the hashing and not only in the closing fsync.
            # It also frees what the disk has taken: on unified memory the page cache competes with the model.
            os.posix_fadvise(super().fileno(), 0, 0, os.POSIX_FADV_DONTNEED)

    def fileno(self) -> int:
        self.flush()  # DCP asks for the descriptor to sync it, and does not flush first.
        return super().fileno()


class _HashingFileSystem(FileSystem):
    def __init__(self, on_progress: Callable[[], None]) -> None:
        self.on_progress = on_progress
        self.files: dict[str, WrittenFile] = {}
        self.errors: list[Exception] = []

    @contextmanager
    def create_stream(self, path: str | os.PathLike[str], mode: str) -> Generator[io.IOBase, None, None]:
        file = Path(path)
        try:
            with _HashingFile(file, self) as stream:
                yield stream
        except Exception as error:
            self.errors.append(error)
            raise
        self.files[file.name] = WrittenFile(file.name, stream.size, stream.digest.hexdigest())


class AccountingWriter(FileSystemWriter):
    """Fails unless every item reached a synced file. On the first rank, `on_written` then gets all ranks' files."""

    def __init__(
        self,
        folder: Path,
        threads: int,
        on_progress: Callable[[], None],
        on_written: Callable[[list[WrittenFile]], None],
    ) -> None:
        super().__init__(folder, thread_count=threads, sync_files=True, overwrite=False)
        self.fs = self._system = _HashingFileSystem(on_progress)
        self._folder = folder
        self._on_written = on_written

    def write_data(self, plan: SavePlan, planner: SavePlanner) -> Future[list[WriteResult]]:
        try:
            results = super().write_data(plan, planner).wait()
        finally:
            if self._system.errors:
                raise self._system.errors[0]
        if missing := {item.index for item in plan.items} - {result.index for result in results}:
            raise RuntimeError(f"A writer thread ended without writing {len(missing)} of {len(plan.items)} items.")
        files = self._system.files
        accounted: Future[list[WriteResult]] = Future()
        accounted.set_result(
            [
                _ResultInFile(item.index, item.size_in_bytes, item.storage_data, files[item.storage_data.relative_path])
                for item in results
            ]
        )
        return accounted

    def finish(self, metadata: Metadata, results: list[list[WriteResult]]) -> None:
        items = [item for of_rank in results for item in of_rank if isinstance(item, _ResultInFile)]
        for item in items:
            if item.storage_data.offset + item.storage_data.length > item.file.bytes:
                raise RuntimeError(f"{item.index.fqn} reaches past the end of {item.file.name}.")
        super().finish(metadata, results)
        shards = sorted({item.file for item in items}, key=lambda file: file.name)
        self._on_written([*shards, WrittenFile.of(self._folder / ".metadata")])
