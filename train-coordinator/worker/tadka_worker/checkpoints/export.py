"""`python -m tadka_worker.checkpoints.export CHECKPOINT BASE OUTPUT FAILURE_FILE`

Turns a committed checkpoint into a PEFT folder or a safetensors model. It needs one process, whatever number of ranks
wrote the checkpoint, and holds one output file in memory at a time.
"""

import json
import shutil
import sys
import warnings
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch.distributed.checkpoint.filesystem import FileSystemReader
from torch.distributed.checkpoint.metadata import TensorStorageMetadata
from torch.distributed.checkpoint.state_dict_loader import load

from tadka_worker.checkpoints.state import WEIGHTS
from tadka_worker.failures import CannotContinue, reported_to

FILE_BYTES = 4 * 10**9
FP32 = 4
TAKEN_FROM_BASE = (
    "config.json",
    "generation_config.json",
    "tokenizer*",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.*",
    "vocab.json",
    "merges.txt",
    "LICENSE*",
)

Shapes = dict[str, torch.Size]


def export(checkpoint: Path, base: Path, output: Path, file_bytes: int = FILE_BYTES) -> None:
    shapes = _weight_shapes(checkpoint)
    output.mkdir(parents=True, exist_ok=True)
    needed, free = FP32 * sum(shape.numel() for shape in shapes.values()), shutil.disk_usage(output).free
    if needed > free:
        raise CannotContinue(f"The export needs {needed:,} bytes in {output}, and {free:,} are free.")
    if (checkpoint / "adapter_config.json").exists():
        shutil.copyfile(checkpoint / "adapter_config.json", output / "adapter_config.json")
        _write_weights(checkpoint, shapes, output / "adapter_model.safetensors")
    else:
        _export_model(checkpoint, shapes, output, file_bytes)
        _copy_base_files(base, output)


def _weight_shapes(checkpoint: Path) -> Shapes:
    entries = FileSystemReader(checkpoint).read_metadata().state_dict_metadata
    return {
        key.removeprefix(WEIGHTS): entry.size
        for key, entry in sorted(entries.items())
        if key.startswith(WEIGHTS) and isinstance(entry, TensorStorageMetadata)
    }


def _export_model(checkpoint: Path, shapes: Shapes, output: Path, file_bytes: int) -> None:
    parts: list[Shapes] = [{}]
    for name, shape in shapes.items():
        if parts[-1] and FP32 * sum(held.numel() for held in [*parts[-1].values(), shape]) > file_bytes:
            parts.append({})
        parts[-1][name] = shape
    if len(parts) == 1:
        _write_weights(checkpoint, shapes, output / "model.safetensors")
        return
    file_of: dict[str, str] = {}
    for number, part in enumerate(parts, start=1):
        file = output / f"model-{number:05d}-of-{len(parts):05d}.safetensors"
        _write_weights(checkpoint, part, file)
        file_of |= dict.fromkeys(part, file.name)
    index = {"metadata": {"total_size": FP32 * sum(shape.numel() for shape in shapes.values())}, "weight_map": file_of}
    (output / "model.safetensors.index.json").write_text(json.dumps(index, indent=2), encoding="utf-8")


def _write_weights(checkpoint: Path, shapes: Shapes, file: Path) -> None:
    weights = {name: torch.empty(shape, dtype=torch.float32) for name, shape in shapes.items()}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "torch.distributed is disabled")
        load({WEIGHTS + name: weight for name, weight in weights.items()}, checkpoint_id=checkpoint, no_dist=True)
    save_file(weights, file, metadata={"format": "pt"})


def _copy_base_files(base: Path, output: Path) -> None:
    """The base's config still names its own dtype, so an engine serves the model in the base's precision."""
    for pattern in TAKEN_FROM_BASE:
        for file in filter(Path.is_file, base.glob(pattern)):
            shutil.copyfile(file, output / file.name)


def main() -> None:
    checkpoint, base, output, failure_file = map(Path, sys.argv[1:])
    with reported_to(failure_file):
        export(checkpoint, base, output)


if __name__ == "__main__":
    main()
