"""Saves one checkpoint at a time, in the foreground or behind the next steps."""

import json
import os
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.checkpoint.api import CheckpointException
from torch.distributed.checkpoint.state_dict_saver import save

from tadka_worker.checkpoints.snapshot import Snapshot
from tadka_worker.checkpoints.state import RECEIPT, Position
from tadka_worker.checkpoints.writer import AccountingWriter, WrittenFile
from tadka_worker.failures import CannotContinue
from tadka_worker.training.events import Events
from tadka_worker.training.group import COLLECTIVE_TIMEOUT
from tadka_worker.training.plan import Saving

FORMAT_VERSION = 1


class Saver:
    """The last file of a save is a receipt for all the others. The coordinator checks it, and only then commits."""

    def __init__(self, saving: Saving, config_files: Mapping[str, str], events: Events) -> None:
        self._saving = saving
        self._config_files = config_files
        self._events = events
        # A background save runs collectives, which would deadlock with training's on a shared group.
        self._group = dist.new_group(backend="gloo", timeout=COLLECTIVE_TIMEOUT)
        self._pending: Future[Any] | None = None
        self._snapshot = Snapshot()
        self._background = ThreadPoolExecutor(1, "checkpoint")
        torch.serialization.set_crc32_options(False)  # Loading never checks it, and every file has a SHA-256.

    def save(self, state: dict[str, torch.Tensor], position: Position, *, wait: bool) -> None:
        self.wait()
        folder = self._saving.folder / f"step-{position.step:08d}"
        began = time.perf_counter()

        def on_written(files: list[WrittenFile]) -> None:
            self._write_receipt(folder, position, files, time.perf_counter() - began)

        writer = AccountingWriter(folder, self._saving.writer_threads, self._events.progressed, on_written)
        with self._naming_storage_errors():
            if wait or not self._saving.asynchronous:
                save(state, storage_writer=writer, process_group=self._group)
            else:
                copy = self._snapshot.take(state)
                self._pending = self._background.submit(save, copy, storage_writer=writer, process_group=self._group)

    def raise_if_failed(self) -> None:
        """Reports a failed background save now, and not a whole interval later."""
        if self._pending is not None and self._pending.done():
            self.wait()

    def wait(self) -> None:
        """Returns when the background save, if there is one, has ended."""
        pending, self._pending = self._pending, None
        if pending is not None:
            with self._naming_storage_errors():
                pending.result()

    def _write_receipt(self, folder: Path, position: Position, shards: list[WrittenFile], seconds: float) -> None:
        configs = [WrittenFile.of(_write_synced(folder / name, text)) for name, text in self._config_files.items()]
        receipt = {
            "formatVersion": FORMAT_VERSION,
            **position.to_json(),
            "writeSeconds": seconds,
            "files": [asdict(file) for file in shards + configs],
        }
        _write_synced(folder / f"{RECEIPT}.partial", json.dumps(receipt, indent=2)).rename(folder / RECEIPT)

    @contextmanager
    def _naming_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except CheckpointException as failed:
            for rank, (error, _) in failed.failures.items():
                if isinstance(error, OSError):
                    raise CannotContinue(
                        f"Rank {rank} could not write a checkpoint in {self._saving.folder}: {error.strerror or error}."
                    ) from failed
            raise


def _write_synced(file: Path, text: str) -> Path:
    with file.open("w", encoding="utf-8") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    return file
