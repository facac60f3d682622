"""The copy of a rank's shards that waits on its node's own drive while it drains to the shared folder."""

import errno
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from tadka_worker.checkpoints.blocks import Block, BlockFile, Buffer, digest
from tadka_worker.checkpoints.writer import Fill, Hashes, Writer


class LocalTier:
    """No run resumes from these files, so they have no names, and go with the process however it ends."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self.folder = folder
        self._writer = writer
        self._opened = ExitStack()
        self._files: dict[str, BlockFile] = {}
        self._hashes: Hashes = {}

    def take(self, blocks: Sequence[Block], fill: Fill) -> None:
        """Overwrites the copy before, so its drain must have ended."""
        for name in {block.file for block in blocks} - self._files.keys():
            file = tempfile.TemporaryFile(buffering=0, dir=self.folder)  # noqa: SIM115 - it lasts until `close`
            self._files[name] = BlockFile(self._opened.enter_context(file))
        self._hashes = self._writer.write(self._files, blocks, fill)

    def fill(self, block: Block, buffer: Buffer) -> None:
        if digest(self._files[block.file].read(block, buffer)) != self._hashes[block]:
            raise OSError(errno.EBADMSG, f"its copy in {self.folder} does not match its hash")

    def close(self) -> None:
        self._opened.close()
