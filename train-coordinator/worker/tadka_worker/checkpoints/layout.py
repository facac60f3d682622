"""Where each byte of a save goes. The state's shapes never change, so this is worked out once for a run.

The files are what DCP's own writer would make, each tensor in the frame that `torch.save` puts round it.
"""

import bisect
import functools
import io
import math
import pickle
from dataclasses import dataclass, field, replace

import torch
import torch.distributed as dist
from torch.distributed.checkpoint.default_planner import DefaultSavePlanner
from torch.distributed.checkpoint.filesystem import CURRENT_DCP_VERSION, _StorageInfo
from torch.distributed.checkpoint.metadata import MetadataIndex
from torch.distributed.checkpoint.planner import SavePlan, WriteItem

from tadka_worker.checkpoints.blocks import ALIGNMENT, Block, Buffer, blocks_of, copy_bytes
from tadka_worker.checkpoints.snapshot import State, own_part


@dataclass
class ShardFile:
    name: str
    size: int = 0
    starts: list[int] = field(default_factory=list)
    parts: list[bytes | str] = field(default_factory=list)
    """Fixed bytes, or the name of a tensor."""
    entries: dict[MetadataIndex, _StorageInfo] = field(default_factory=dict)
    data_starts: dict[int, int] = field(default_factory=dict)
    """For the offset of each frame, that of the tensor inside it."""

    def add(self, item: WriteItem) -> None:
        assert item.tensor_data is not None
        shape, dtype = tuple(item.tensor_data.chunk.sizes), item.tensor_data.properties.dtype
        head, tail = _frame(shape, dtype)
        start = self.size
        self.append(head, len(head))
        self.data_starts[start] = self.size
        self.append(item.index.fqn, math.prod(shape) * dtype.itemsize)
        self.append(tail, len(tail))
        self.entries[item.index] = _StorageInfo(self.name, start, self.size - start)

    def append(self, part: bytes | str, size: int) -> None:
        if size:
            self.starts.append(self.size)
            self.parts.append(part)
            self.size += size


class Layout:
    """All ranks make theirs together. A tensor that several of them hold is written by one."""

    def __init__(self, state: State, files_per_rank: int, group: dist.ProcessGroup) -> None:
        planner = DefaultSavePlanner()
        planner.set_up_planner(state, is_coordinator=group.rank() == 0)
        proposed = [SavePlan([])] * group.size()
        dist.all_gather_object(proposed, planner.create_local_plan(), group)
        plans, metadata = planner.create_global_plan(proposed)
        of_rank = [_spread(plan, rank, files_per_rank) for rank, plan in enumerate(plans)]

        self.every_file = [file for files in of_rank for file in files]
        self.own_files = {file.name: file for file in of_rank[group.rank()]}
        blocks = [block for file in self.own_files.values() for block in blocks_of(file.name, file.size)]
        self.own_blocks = sorted(blocks, key=lambda block: block.start)  # All files grow side by side.
        entries = {index: entry for file in self.every_file for index, entry in file.entries.items()}
        self.metadata = pickle.dumps(replace(metadata, storage_data=entries, version=CURRENT_DCP_VERSION))

    def fill(self, state: State, block: Block, buffer: Buffer) -> None:
        file = self.own_files[block.file]
        index, done = bisect.bisect_right(file.starts, block.start) - 1, 0
        while done < block.size:
            part, skipped = file.parts[index], block.start + done - file.starts[index]
            taken = slice(skipped, skipped + block.size - done)
            if isinstance(part, bytes):
                size = len(part[taken])
                buffer.data[done : done + size] = part[taken]
            else:
                source = own_part(state[part]).detach().reshape(-1).view(torch.uint8)[taken]
                size = len(source)
                copy_bytes(torch.from_numpy(buffer[done : done + size]), source)
            index, done = index + 1, done + size


def _spread(plan: SavePlan, rank: int, count: int) -> list[ShardFile]:
    files = [ShardFile(f"__{rank}_{number}.distcp") for number in range(count)]
    for item in sorted(plan.items, key=lambda item: (-(item.tensor_storage_size() or 0), item.index.fqn)):
        min(files, key=lambda file: file.size).add(item)
    for file in files:
        padding = -file.size % ALIGNMENT
        file.append(bytes(padding), padding)
    return [file for file in files if file.size]


class _FrameRecorder(io.BytesIO):
    """Notes where `torch.save` leaves room for the tensor."""

    gap = 0

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self.gap = self.tell()
        return self.gap


@functools.cache
def _frame(shape: tuple[int, ...], dtype: torch.dtype) -> tuple[bytes, bytes]:
    recorder = _FrameRecorder()
    with torch.serialization.skip_data():
        torch.save(torch.empty(shape, dtype=dtype), recorder)
    return recorder.getvalue()[: recorder.gap], recorder.getvalue()[recorder.gap :]
