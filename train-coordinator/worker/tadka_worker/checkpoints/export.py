"""`python -m tadka_worker.checkpoints.export CHECKPOINT BASE OUTPUT FAILURE_FILE`

Turns a committed checkpoint into a PEFT folder or a safetensors model. It needs one process, whatever number of ranks
wrote the checkpoint, and holds one output file in memory at a time.
"""

import json
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch.distributed.checkpoint.metadata import TensorStorageMetadata

from tadka_worker.checkpoints.reader import load, saved_tensors
from tadka_worker.checkpoints.state import WEIGHTS
from tadka_worker.failures import CannotContinue, reported_to

ADAPTER_CONFIG = "adapter_config.json"
FILE_BYTES = 4 * 10**9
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

Weights = dict[str, TensorStorageMetadata]


def export(checkpoint: Path, base: Path, output: Path, file_bytes: int = FILE_BYTES) -> None:
    saved = saved_tensors(checkpoint)
    weights = {name.removeprefix(WEIGHTS): entry for name, entry in saved.items() if name.startswith(WEIGHTS)}
    output.mkdir(parents=True, exist_ok=True)
    needed, free = _bytes(weights.values()), shutil.disk_usage(output).free
    if needed > free:
        raise CannotContinue(f"The export needs {needed:,} bytes in {output}, and {free:,} are free.")
    if (checkpoint / ADAPTER_CONFIG).exists():
        config = json.loads((checkpoint / ADAPTER_CONFIG).read_bytes())
        if config["revision"] is None:  # A folder, which may have moved since the save.
            config["base_model_name_or_path"] = str(base)
        (output / ADAPTER_CONFIG).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
        _write_weights(checkpoint, weights, output / "adapter_model.safetensors")
    else:
        _export_model(checkpoint, weights, output, file_bytes)
        copy_base_files(base, output)


def _bytes(tensors: Iterable[TensorStorageMetadata]) -> int:
    return sum(tensor.size.numel() * tensor.properties.dtype.itemsize for tensor in tensors)


def _export_model(checkpoint: Path, weights: Weights, output: Path, file_bytes: int) -> None:
    parts: list[Weights] = [{}]
    for name, weight in weights.items():
        if parts[-1] and _bytes([*parts[-1].values(), weight]) > file_bytes:
            parts.append({})
        parts[-1][name] = weight
    if len(parts) == 1:
        _write_weights(checkpoint, weights, output / "model.safetensors")
        return
    file_of: dict[str, str] = {}
    for number, part in enumerate(parts, start=1):
        file = output / f"model-{number:05d}-of-{len(parts):05d}.safetensors"
        _write_weights(checkpoint, part, file)
        file_of |= dict.fromkeys(part, file.name)
    index = {"metadata": {"total_size": _bytes(weights.values())}, "weight_map": file_of}
    (output / "model.safetensors.index.json").write_text(json.dumps(index, indent=2), encoding="utf-8")


def _write_weights(checkpoint: Path, weights: Weights, file: Path) -> None:
    tensors = {name: torch.empty(saved.size, dtype=saved.properties.dtype) for name, saved in weights.items()}
    load({WEIGHTS + name: tensor for name, tensor in tensors.items()}, checkpoint)
    save_file(tensors, file, metadata={"format": "pt"})


def copy_base_files(base: Path, output: Path) -> None:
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
