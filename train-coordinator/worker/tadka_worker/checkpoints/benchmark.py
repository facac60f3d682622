"""One rank of `./tadka bench checkpoint`: `torchrun -m tadka_worker.checkpoints.benchmark FOLDER BYTES THREADS ROUNDS`

Saves a sharded state through training's own saver, and leaves its timings in FOLDER/timings.json. A further
argument is a folder for the local tier.
"""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
import torch.distributed as dist
from torch.distributed.checkpoint.filesystem import FileSystemWriter
from torch.distributed.checkpoint.state_dict_saver import save
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor, Shard

from tadka_worker.checkpoints.reader import load
from tadka_worker.checkpoints.saver import Saver
from tadka_worker.checkpoints.state import MOMENTS, WEIGHTS, Position
from tadka_worker.failures import CannotContinue, reported_to
from tadka_worker.training.events import Events
from tadka_worker.training.group import Group, join
from tadka_worker.training.plan import Saving

ROWS, COLUMNS = 2048, 2048  # 16 MiB of fp32, a layer of a model of a few billion parameters.


class Experiment:
    def __init__(self, folder: Path, group: Group, size: int, threads: int) -> None:
        self._folder = folder
        self._group = group
        self._threads = threads
        self._step = 0
        self.timings: list[dict[str, object]] = []
        mesh = init_device_mesh("cpu", (group.size,))
        layers = max(1, round(size / (3 * 4 * ROWS * COLUMNS)))
        names = [f"{part}{layer}" for part in (WEIGHTS, *(f"{m}/" for m in MOMENTS)) for layer in range(layers)]
        torch.manual_seed(group.rank)
        # Random, and unlike each other, or a file system that compresses or deduplicates would write next to nothing.
        self._shards = [torch.rand(ROWS // group.size, COLUMNS) for _ in names]
        self._state: dict[str, torch.Tensor] = {
            name: DTensor.from_local(shard, mesh, [Shard(0)]) for name, shard in zip(names, self._shards, strict=True)
        }

    def run(self, rounds: int) -> None:
        """Each save is timed up to its commit. With one checkpoint kept, the third save is the first to recycle."""
        saver = self._saver()
        self._timed_save("first save", saver, wait=True)
        self._save(saver, wait=False)
        saver.wait()
        plain = self._folder / "plain"
        for _ in range(rounds):
            self._timed_save("synchronous", saver, wait=True)
            self._timed_save("asynchronous", saver, wait=False)
            self._restore_cold(self._folder / f"step-{self._step:08d}")
            with self._timed("plain DCP"):
                save(self._state, storage_writer=FileSystemWriter(plain, thread_count=self._threads))
            self._delete(plain)

    def save_often(self, operation: str, local_folder: Path | None) -> None:
        """Three saves, with a second of training between them. The stall is the longest."""
        events = self._folder / f"{operation}.jsonl"
        saver, stalls = self._saver(local_folder, events if self._group.leads else None), []
        with self._timed(operation) as timing:
            for _ in range(3):
                stalls.append(self._save(saver, wait=False))
                time.sleep(1)
            saver.wait()
            timing["stallSeconds"] = max(stalls)
            if self._group.leads:  # A local tier leaves out the saves that come during a drain.
                told = map(json.loads, events.read_text().splitlines())
                timing["bytes"] = sum(event["bytes"] for event in told if event["kind"] == "committed")

    def save_in(self, folder: Path) -> int:
        """One save up to its commit. Returns its size."""
        self._save(Saver(Saving(folder, 1, 1, False, False, self._threads, None), {}, Events(None)), wait=True)
        return sum(shard.nbytes for shard in self._shards)

    def _saver(self, local_folder: Path | None = None, events: Path | None = None) -> Saver:
        return Saver(Saving(self._folder, 1, 1, False, True, self._threads, local_folder), {}, Events(events))

    def _timed_save(self, operation: str, saver: Saver, *, wait: bool) -> None:
        with self._timed(operation) as timing:
            timing["stallSeconds"] = self._save(saver, wait=wait)
            saver.wait()

    def _save(self, saver: Saver, *, wait: bool) -> float:
        self._step += 1
        began = time.perf_counter()
        saver.save(self._state, Position(self._step, sys.maxsize, self._group.size, None, 0.0), wait=wait)
        return self._slowest(time.perf_counter() - began)

    def _restore_cold(self, checkpoint: Path) -> None:
        sums = [shard.sum() for shard in self._shards]
        for shard in self._shards:
            shard.zero_()
        for file in checkpoint.iterdir():
            with file.open("rb") as cached:
                if sys.platform == "linux":
                    os.posix_fadvise(cached.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        with self._timed("cold restore"):
            load(self._state, checkpoint)
        if sums != [shard.sum() for shard in self._shards]:
            raise CannotContinue(f"What was restored from {checkpoint} is not what was saved.")

    @contextmanager
    def _timed(self, operation: str) -> Iterator[dict[str, object]]:
        timing: dict[str, object] = {"operation": operation}
        self._group.wait_for_all()
        began, busy_before = time.perf_counter(), self._busy_seconds()
        yield timing
        self._group.wait_for_all()
        seconds, busy = time.perf_counter() - began, self._busy_seconds()
        if busy is not None and busy_before is not None:
            timing["diskBusy"] = min(1.0, (busy - busy_before) / seconds)
        size = self._group.size * sum(shard.nbytes for shard in self._shards)
        self.timings.append({"seconds": seconds, "bytes": size, **timing})

    def _busy_seconds(self) -> float | None:
        """Of the block device under the folder. A network file system has none."""
        device = self._folder.stat().st_dev
        counters = Path(f"/sys/dev/block/{os.major(device)}:{os.minor(device)}/stat")
        return int(counters.read_text().split()[9]) / 1000 if counters.exists() else None

    def _slowest(self, seconds: float) -> float:
        longest = torch.tensor(seconds)
        dist.all_reduce(longest, dist.ReduceOp.MAX)
        return float(longest)

    def _delete(self, checkpoint: Path) -> None:
        self._group.wait_for_all()
        if self._group.leads:
            shutil.rmtree(checkpoint)
            os.sync()  # Or the next save would pay for this deletion.


def main() -> None:
    folder, (size, threads, rounds) = Path(sys.argv[1]), map(int, sys.argv[2:5])
    with reported_to(folder / f"failure-{os.environ['RANK']}.json"):
        group = join("cpu", folder / "ranks.store")
        experiment = Experiment(folder, group, size, threads)
        experiment.run(rounds)
        for local_folder in sys.argv[5:]:
            experiment.save_often("frequent, from memory", None)
            experiment.save_often("frequent, local tier", Path(local_folder))
        if group.leads:
            (folder / "timings.json").write_text(json.dumps(experiment.timings))
        group.wait_for_all()
        dist.destroy_process_group()


if __name__ == "__main__":
    main()
