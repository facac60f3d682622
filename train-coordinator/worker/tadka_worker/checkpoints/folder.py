"""A run's checkpoint folder, as the first rank keeps it. The coordinator's `CheckpointFolder` reads the same names.

`step-N` is unfinished until its commit marker appears. One that is no longer wanted becomes `retired`, and the next
save overwrites its files.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from tadka_worker.checkpoints.state import RECEIPT
from tadka_worker.storage.drafts import sync
from tadka_worker.training.plan import Saving

FORMAT_VERSION = 2
MARKER = "committed.json"
RETIRED = "retired"
PIECE_BYTES = 2**20  # Lustre's Hybrid I/O takes writes from 2 MiB, and an unaligned one can crash it (LU-18874).


class CheckpointFolder:
    def __init__(self, saving: Saving) -> None:
        self._saving = saving
        self._retired = saving.folder / RETIRED

    def of_step(self, step: int) -> Path:
        return self._saving.folder / f"step-{step:08d}"

    def begin(self, step: int, shards: Mapping[str, int]) -> None:
        """Makes no parent: were the mount gone, the save would land on the disk beneath it."""
        folder = self.of_step(step)
        used = next((each for each in (folder, self._retired) if each.exists()), None)
        if used is None:
            folder.mkdir()
            return
        (used / MARKER).unlink(missing_ok=True)
        for file in used.iterdir():
            # A file with a second name is somebody's copy of the old checkpoint too.
            if not file.is_dir() and (file.name not in shards or file.lstat().st_nlink > 1):
                file.unlink()
        sync(used)
        used.rename(folder)

    def commit(
        self, step: int, shards: Mapping[str, int], small_files: Mapping[str, bytes], facts: Mapping[str, object]
    ) -> None:
        """Call when every rank has synced its shards."""
        folder = self.of_step(step)
        for name, size in shards.items():
            with (folder / name).open("rb") as shard:  # Opening makes NFS ask its server.
                if (found := os.fstat(shard.fileno()).st_size) != size:
                    raise OSError(f"{name} has {found} bytes of {size}")
        files: list[dict[str, object]] = [{"name": name, "bytes": size} for name, size in shards.items()]
        for name, content in small_files.items():
            _write_synced(folder / name, content)
            files.append({"name": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()})
        receipt = {"formatVersion": FORMAT_VERSION, **facts, "files": files}
        _write_synced(folder / RECEIPT, json.dumps(receipt, indent=2).encode())
        # It holds a copy of the receipt, so that either shows damage to the other.
        marker = {"formatVersion": FORMAT_VERSION, "committedAt": datetime.now(UTC).isoformat(), "receipt": receipt}
        partial = folder / f"{MARKER}.partial"
        _write_synced(partial, json.dumps(marker, indent=2).encode())
        sync(folder)
        sync(folder.parent)
        partial.rename(folder / MARKER)
        sync(folder)

    def retire_surplus(self) -> None:
        """Keeps the last few, and the one with the lowest held-out loss if that is wanted."""
        losses = self._held_out_losses()
        newest_first = sorted(losses, reverse=True)
        measured = {folder: loss for folder in newest_first if (loss := losses[folder]) is not None}
        best = min(measured, key=measured.__getitem__, default=None) if self._saving.keep_best else None
        for folder in newest_first[self._saving.keep :]:
            if folder != best:
                self.delete_retired()
                folder.rename(self._retired)
                sync(folder.parent)

    def delete_retired(self) -> None:
        if self._retired.exists():
            shutil.rmtree(self._retired)

    def _held_out_losses(self) -> dict[Path, float | None]:
        """One whose marker cannot be read is not counted as kept, and is left for the coordinator to set aside."""
        losses = {}
        for marker in self._saving.folder.glob(f"step-[0-9]*/{MARKER}"):
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                losses[marker.parent] = json.loads(marker.read_bytes())["receipt"].get("heldOutLoss")
        return losses


def _write_synced(file: Path, content: bytes) -> None:
    with file.open("wb") as stream:
        for start in range(0, len(content), PIECE_BYTES):
            stream.write(content[start : start + PIECE_BYTES])
        stream.flush()
        os.fsync(stream)
