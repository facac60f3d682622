"""Reads safetensors a few rows at a time. The library itself has no NumPy form of bfloat16."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tadka_worker.models.errors import ModelError

Floats = NDArray[np.float32]

_STORAGE: dict[str, np.dtype[np.generic]] = {"F32": np.dtype("<f4"), "F16": np.dtype("<f2"), "BF16": np.dtype("<u2")}
_LENGTH_BYTES = 8


@dataclass(frozen=True)
class StoredTensor:
    file: Path
    dtype: str
    shape: tuple[int, ...]
    offset: int

    @property
    def row_size(self) -> int:
        return math.prod(self.shape[1:])

    @property
    def end(self) -> int:
        return self.offset + math.prod(self.shape) * _STORAGE[self.dtype].itemsize

    def rows(self, start: int, stop: int) -> Floats:
        storage = _STORAGE[self.dtype]
        offset = self.offset + start * self.row_size * storage.itemsize
        raw = np.fromfile(self.file, storage, (stop - start) * self.row_size, offset=offset)
        if self.dtype == "BF16":
            raw = np.left_shift(raw, 16, dtype=np.uint32).view(np.float32)
        return raw.astype(np.float32, copy=False).reshape(-1, *self.shape[1:])


def stored_tensors(files: list[Path]) -> dict[str, StoredTensor]:
    return {name: tensor for file in files for name, tensor in _index(file).items()}


def _index(file: Path) -> dict[str, StoredTensor]:
    size = file.stat().st_size
    try:
        with file.open("rb") as stream:
            length = int.from_bytes(stream.read(_LENGTH_BYTES), "little")
            if length > min(size, 100_000_000):
                raise ValueError("its header is longer than the file")
            header = json.loads(stream.read(length))
        tensors = {
            name: StoredTensor(
                file, entry["dtype"], tuple(entry["shape"]), _LENGTH_BYTES + length + entry["data_offsets"][0]
            )
            for name, entry in header.items()
            if name != "__metadata__"
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"{file} is not a safetensors file: {error}") from None
    for name, tensor in tensors.items():
        if tensor.dtype not in _STORAGE:
            raise ModelError(f"{name} in {file} is stored as {tensor.dtype}; only F32, F16 and BF16 can be converted")
        if tensor.end > size:
            raise ModelError(f"{file} is cut short: {name} ends at byte {tensor.end}, and the file at {size}")
    return tensors
