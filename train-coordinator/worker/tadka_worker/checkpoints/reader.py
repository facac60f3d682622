"""Reads a checkpoint into tensors. DCP would load a flipped byte without a word, so each block is checked."""

import json
import warnings
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import torch
from torch.distributed.checkpoint import state_dict_loader
from torch.distributed.checkpoint.default_planner import DefaultLoadPlanner
from torch.distributed.checkpoint.filesystem import FileSystemReader
from torch.distributed.checkpoint.metadata import TensorStorageMetadata

from tadka_worker.checkpoints.blocks import (
    BLOCK_BYTES,
    Block,
    BlockFile,
    BlockPool,
    Buffer,
    blocks_of,
    copy_bytes,
    digest,
)
from tadka_worker.checkpoints.snapshot import State

BLOCK_INDEX = "blocks.json"
DAMAGE_NOTE = "damage.txt"
BLOCKS_IN_FLIGHT = 8


class DamagedCheckpoint(Exception):
    """The coordinator finds the note in the checkpoint, sets it aside, and goes on from the one before."""


@dataclass(frozen=True)
class _Wanted:
    file: str
    start: int
    target: torch.Tensor


def saved_tensors(checkpoint: Path) -> dict[str, TensorStorageMetadata]:
    entries = FileSystemReader(checkpoint).read_metadata().state_dict_metadata
    return {name: entry for name, entry in sorted(entries.items()) if isinstance(entry, TensorStorageMetadata)}


def load(state: State, checkpoint: Path) -> None:
    """Each rank reads its own part, whatever number of ranks wrote it, and waits for no other."""
    if not (checkpoint / BLOCK_INDEX).exists():
        # Format 1 has a SHA-256 of each whole file, which the coordinator has checked.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "torch.distributed is disabled")
            state_dict_loader.load(state, checkpoint_id=checkpoint, no_dist=True)
        return

    shards = _Shards(checkpoint)
    metadata = FileSystemReader(checkpoint).read_metadata()
    planner = DefaultLoadPlanner()
    planner.set_up_planner(state, metadata)
    as_saved = []
    for item in planner.create_local_plan().items:
        saved, entry = metadata.state_dict_metadata[item.storage_index.fqn], metadata.storage_data[item.storage_index]
        assert isinstance(saved, TensorStorageMetadata)
        shape = next(chunk.sizes for chunk in saved.chunks if chunk.offsets == item.storage_index.offset)
        file, target = entry.relative_path, planner.resolve_tensor(item).detach()
        start = shards.data_start(file, entry.offset)
        if target.shape == shape and target.dtype == saved.properties.dtype and target.is_contiguous():
            as_saved.append(_Wanted(file, start, target))
        else:
            chunk = torch.empty(shape, dtype=saved.properties.dtype)
            shards.read([_Wanted(file, start, chunk)])
            ends = zip(item.storage_offsets, item.lengths, strict=True)
            target.copy_(chunk[tuple(slice(first, first + length) for first, length in ends)])
    shards.read(as_saved)


class _Shards:
    def __init__(self, checkpoint: Path) -> None:
        self._checkpoint = checkpoint
        self._index = json.loads((checkpoint / BLOCK_INDEX).read_bytes())
        self._blocks = {name: blocks_of(name, file["bytes"]) for name, file in self._index.items()}
        self._pool = BlockPool(BLOCKS_IN_FLIGHT)

    def data_start(self, file: str, frame_start: int) -> int:
        return int(self._index[file]["dataStarts"][str(frame_start)])

    def read(self, wanted: list[_Wanted]) -> None:
        pieces: dict[Block, list[tuple[int, torch.Tensor]]] = defaultdict(list)
        for each in wanted:
            target, end = each.target.view(-1).view(torch.uint8), each.start + each.target.nbytes
            for block in self._blocks[each.file][each.start // BLOCK_BYTES : -(-end // BLOCK_BYTES)]:
                first = max(each.start, block.start)
                piece = target[first - each.start : block.start + block.size - each.start]
                pieces[block].append((first - block.start, piece))

        def get(block: Block, buffer: Buffer) -> None:
            content = files[block.file].read(block, buffer)
            if digest(content) != self._index[block.file]["hashes"][block.start // BLOCK_BYTES]:
                damage = f"{block.file} does not match its hash"
                (self._checkpoint / DAMAGE_NOTE).write_text(damage, encoding="utf-8")
                raise DamagedCheckpoint(f"{damage}, in {self._checkpoint}.")
            for start, piece in pieces[block]:
                copy_bytes(piece, torch.from_numpy(content[start : start + len(piece)]))

        with ExitStack() as opened:
            files = {
                name: BlockFile(opened.enter_context((self._checkpoint / name).open("rb", buffering=0)))
                for name in {each.file for each in wanted}
            }
            self._pool.each(sorted(pieces, key=lambda block: block.start), get)
