"""What a model's folder holds."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tadka_worker.models.errors import ModelError

# Repositories also hold ONNX exports, training logs and the same weights in other formats.
MODEL_FILES = (
    "config.json",
    "generation_config.json",
    "model*.safetensors",
    "model.safetensors.index.json",
    "tokenizer.json",
    "tokenizer.model",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
    "vocab.json",
    "merges.txt",
)
PACKED_FAMILIES = ("llama", "qwen3")
"""Those for which training has a forward pass of its own."""


def read_json(file: Path) -> dict[str, Any]:
    try:
        content = json.loads(file.read_bytes())
    except FileNotFoundError:
        raise ModelError(f"{file.parent} has no {file.name}") from None
    except ValueError as error:
        raise ModelError(f"{file} is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise ModelError(f"{file} does not hold a JSON object")
    return content


def require_fit(folder: Path, *, trained: bool, tokens: int | None) -> None:
    """Refuses only what the configuration rules out."""
    config = read_json(folder / "config.json")
    if trained and (family := config.get("model_type")):
        require_trainable(family)
    longest = config.get("max_position_embeddings")
    if tokens and longest and tokens > longest and not config.get("rope_scaling"):
        raise ModelError(f"It takes {longest} tokens at most, so vLLM refuses {tokens}. Set slotTokens to {longest}")


def require_trainable(family: str) -> None:
    # Asking Transformers takes seconds, which the usual students are spared.
    if family not in PACKED_FAMILIES:
        from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

        if family not in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES:
            raise ModelError(
                f"It is a {family} model. Tadka trains only what Transformers knows as a causal language model"
            )


def tensor_shapes(files: Iterable[Path]) -> dict[str, list[int]]:
    """Reads only the headers, and fails for a file that is damaged or cut short."""
    from safetensors import SafetensorError, safe_open

    shapes: dict[str, list[int]] = {}
    for file in files:
        try:
            with safe_open(file, "numpy") as tensors:
                shapes |= {name: tensors.get_slice(name).get_shape() for name in list(tensors.keys())}
        except SafetensorError as error:
            raise ModelError(f"{file} is not a safetensors file, or is cut short: {error}") from None
    return shapes


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    if index.is_file():
        return [folder / name for name in sorted(set(read_json(index).get("weight_map", {}).values()))]
    return [folder / "model.safetensors"]


def missing_files(folder: Path) -> list[str]:
    needed = [folder / "config.json", folder / "tokenizer_config.json", *weight_files(folder)]
    return [file.name for file in needed if not file.is_file()]


def fingerprint(folder: Path, patterns: Iterable[str] = MODEL_FILES) -> str:
    """Changes when any of the files is replaced or written to, and reads none of them."""
    digest = hashlib.sha256(bytes(folder.resolve()))
    for file in model_files(folder, patterns):
        status = file.stat()
        digest.update(f"\n{file.name} {status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()[:16]


def contents_hash(folder: Path) -> str:
    """The same wherever the model's files are moved or copied to. Reads them all."""
    import xxhash  # An engine's Python, which also runs this module, may lack it.

    whole = xxhash.xxh3_128()
    for file in model_files(folder):
        whole.update(f"\n{file.name} {file.stat().st_size}\n".encode())
        with file.open("rb") as stream:
            while piece := stream.read(2**20):
                whole.update(piece)
    return whole.hexdigest()


def model_files(folder: Path, patterns: Iterable[str] = MODEL_FILES) -> list[Path]:
    return sorted({file for pattern in patterns for file in folder.glob(pattern)})
