"""Saves one checkpoint at a time, in the foreground or behind the next steps. The first rank commits it."""

import errno
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import torch.distributed as dist

from tadka_worker.checkpoints.blocks import BlockPool, blocks_of
from tadka_worker.checkpoints.folder import CheckpointFolder
from tadka_worker.checkpoints.layout import Layout
from tadka_worker.checkpoints.local_tier import LocalTier
from tadka_worker.checkpoints.reader import BLOCK_INDEX
from tadka_worker.checkpoints.snapshot import Snapshot, State
from tadka_worker.checkpoints.state import Position
from tadka_worker.checkpoints.writer import Fill, Hashes, Writer
from tadka_worker.failures import CannotContinue
from tadka_worker.training.events import Events
from tadka_worker.training.group import COLLECTIVE_TIMEOUT
from tadka_worker.training.plan import Saving

BLOCKS_PER_FILE = 2  # One is filled and hashed while the drive has the other.
RETRY_PAUSES = (1, 2, 4, 8, 16, 32)
# Any other error may be a network file system's eviction or failover, and pass.
LASTING_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EACCES, errno.EPERM, errno.EROFS}


class StorageFailed(Exception):
    """An error that may pass, so the coordinator spends a restart on it."""


class Saver:
    def __init__(self, saving: Saving, config_files: Mapping[str, str], events: Events) -> None:
        self._saving = saving
        self._config_files = {name: text.encode() for name, text in config_files.items()}
        self._events = events
        # A background save runs collectives, which would deadlock with training's on a shared group.
        self._group = dist.new_group(backend="gloo", timeout=COLLECTIVE_TIMEOUT)
        self._background = ThreadPoolExecutor(1, "checkpoint")
        self._pending: Future[None] | None = None
        self._folder = CheckpointFolder(saving)
        self._layout: Layout | None = None
        pool = BlockPool(BLOCKS_PER_FILE * saving.writer_threads)
        self._writer = Writer(pool, events.progressed)
        self._snapshot = Snapshot()
        self._tier = saving.local_folder and LocalTier(saving.local_folder, Writer(pool, events.progressed))

    def save(self, state: State, position: Position, *, wait: bool) -> None:
        """With a local tier, a save that is due while the last one drains is left out, unless it is waited for."""
        if self._tier and not wait and self._any_rank_is_draining():
            self._events.emit("saveLeftOut", step=position.step)
            return
        self.wait()
        began = time.perf_counter()
        layout = self._layout = self._layout or Layout(state, self._saving.writer_threads, self._group)
        fill: Fill = partial(layout.fill, state)
        if wait or not (self._tier or self._saving.asynchronous):
            self._save(layout, fill, position, began)
            return
        if self._tier:
            take = partial(self._tier.take, layout.own_blocks, fill)
            self._retrying(partial(self._together, take, self._tier.folder))
            fill = self._tier.fill
        else:
            fill = partial(layout.fill, self._snapshot.take(state))
        self._pending = self._background.submit(self._save, layout, fill, position, began)

    def raise_if_failed(self) -> None:
        """Reports a failed background save now, and not a whole interval later."""
        if self._pending is not None and self._pending.done():
            self.wait()

    def wait(self) -> None:
        """Returns when the background save, if there is one, is committed."""
        pending, self._pending = self._pending, None
        if pending is not None:
            pending.result()

    def _any_rank_is_draining(self) -> bool:
        draining = [False] * dist.get_world_size()
        dist.all_gather_object(draining, self._pending is not None and not self._pending.done())
        return any(draining)

    def _save(self, layout: Layout, fill: Fill, position: Position, began: float) -> None:
        self._retrying(lambda: self._write_and_commit(layout, fill, position, began))
        self._events.emit(
            "committed",
            step=position.step,
            bytes=sum(file.size for file in layout.every_file),
            writeSeconds=time.perf_counter() - began,
            directIo=self._writer.direct,
        )
        # Apart from the commit: to try that again would undo the only checkpoint that may be left.
        self._retrying(lambda: self._on_first_rank(self._folder.retire_surplus))
        if position.step == position.total_steps:
            self._retrying(lambda: self._on_first_rank(self._folder.delete_retired))
            if self._tier:
                self._tier.close()

    def _write_and_commit(self, layout: Layout, fill: Fill, position: Position, began: float) -> None:
        shards = {file.name: file.size for file in layout.every_file}
        self._on_first_rank(lambda: self._folder.begin(position.step, shards))
        folder = self._folder.of_step(position.step)
        of_rank = self._together(lambda: self._writer.write_synced(folder, layout.own_blocks, fill))

        def commit() -> None:
            hashes: Hashes = {block: digest for each in of_rank for block, digest in each.items()}
            index = {
                file.name: {
                    "hashes": [hashes[block] for block in blocks_of(file.name, file.size)],
                    "bytes": file.size,
                    "dataStarts": file.data_starts,
                }
                for file in layout.every_file
            }
            small_files = {".metadata": layout.metadata, BLOCK_INDEX: json.dumps(index).encode(), **self._config_files}
            facts = {**position.to_json(), "writeSeconds": time.perf_counter() - began}
            self._folder.commit(position.step, shards, small_files, facts)

        self._on_first_rank(commit)

    def _retrying(self, work: Callable[[], object]) -> object:
        """All of it is done again, since a failed sync does not say which pages were lost."""
        for pause in RETRY_PAUSES:
            try:
                return work()
            except StorageFailed as failure:
                self._events.emit("saveRetried", cause=str(failure), pauseSeconds=pause)
                time.sleep(pause)
        return work()

    def _on_first_rank(self, work: Callable[[], None]) -> None:
        self._together(work if self._group.rank() == 0 else lambda: None)

    def _together(self, work: Callable[[], Any], folder: Path | None = None) -> list[Any]:
        """Returns what each rank's work gave. If the storage failed any of them, all raise the same error."""
        try:
            outcome = work()
        except OSError as error:
            outcome = error
        outcomes: list[Any] = [None] * self._group.size()
        dist.all_gather_object(outcomes, outcome, self._group)
        for rank, each in enumerate(outcomes):
            if isinstance(each, OSError):
                place = folder or self._saving.folder
                message = f"Rank {rank} could not write a checkpoint in {place}: {each.strerror or each}."
                raise (CannotContinue if each.errno in LASTING_ERRORS else StorageFailed)(message) from each
        return outcomes
