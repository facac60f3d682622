"""Writes tensors into a GGUF file in small pieces, so that memory use does not grow with the model."""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from tadka_worker.models.tensors import Floats, StoredTensor

# Small enough that a piece and its intermediate arrays stay in a core's cache.
_PIECE_VALUES = 1 << 17
_MOST_THREADS = 8
_Q8_BLOCK = np.dtype([("scale", "<f2"), ("values", "i1", 32)])


@dataclass(frozen=True)
class PlannedTensor:
    name: str
    source: StoredTensor | Floats
    type: gguf.GGMLQuantizationType = gguf.GGMLQuantizationType.F32
    interleaved_head_size: int | None = None

    @property
    def byte_size(self) -> int:
        return math.prod(gguf.quant_shape_to_byte_shape(self.source.shape, self.type))

    def pieces(self) -> list[tuple[int, int]]:
        """Ranges of rows, none of which splits a head."""
        rows, *rest = self.source.shape
        head = self.interleaved_head_size or 1
        step = max(1, _PIECE_VALUES // (head * math.prod(rest))) * head
        return [(start, min(start + step, rows)) for start in range(0, rows, step)]

    def encode(self, piece: tuple[int, int]) -> NDArray[Any]:
        rows = self.source.rows(*piece) if isinstance(self.source, StoredTensor) else self.source[slice(*piece)]
        if self.interleaved_head_size:
            rows = interleave(rows, self.interleaved_head_size)
        return quantize_q8(rows) if self.type == gguf.GGMLQuantizationType.Q8_0 else gguf.quantize(rows, self.type)


def interleave(rows: Floats, head_size: int) -> Floats:
    """Within each head, rows a1 a2 .. b1 b2 .. become a1 b1 a2 b2 .."""
    return rows.reshape(-1, 2, head_size // 2, rows.shape[-1]).swapaxes(1, 2).reshape(rows.shape)


def quantize_q8(rows: Floats) -> NDArray[np.uint8]:
    """The library's Q8_0, several times faster. Only a value exactly halfway between two steps may round otherwise."""
    blocks = rows.reshape(-1, 32)
    # NumPy is slow to reduce along a short axis, and quick across long ones.
    scales = np.abs(blocks.T, order="C").max(axis=0) / np.float32(127)
    inverses = np.divide(1, scales, out=np.zeros_like(scales), where=scales >= np.finfo(np.float32).tiny)
    steps = blocks * inverses[:, None]
    encoded = np.empty(len(blocks), _Q8_BLOCK)
    encoded["scale"] = scales
    encoded["values"] = np.rint(steps, out=steps).astype(np.int8)
    return encoded.view(np.uint8)


def write_gguf(file: Path, header: gguf.GGUFWriter, tensors: list[PlannedTensor]) -> None:
    for tensor in tensors:
        header.add_tensor_info(tensor.name, tensor.source.shape, np.dtype(np.float32), tensor.byte_size, tensor.type)
    header.write_header_to_file(file)
    header.write_kv_data_to_file()
    header.write_ti_data_to_file()
    header.close()
    with file.open("ab") as stream, ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        header.write_padding(stream, stream.tell())
        for tensor in tensors:
            pieces = tensor.pieces()
            # In batches, or a slow disk would let a whole encoded tensor pile up in memory.
            for first in range(0, len(pieces), 16 * _MOST_THREADS):
                for encoded in threads.map(tensor.encode, pieces[first : first + 16 * _MOST_THREADS]):
                    stream.write(encoded.data)
            header.write_padding(stream, tensor.byte_size)
