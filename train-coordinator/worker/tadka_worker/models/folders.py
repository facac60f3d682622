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
FAMILIES = ("llama", "qwen3")
"""Those that Tadka trains, and converts for llama-server."""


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


def convertible_family(folder: Path) -> str:
    family = str(read_json(folder / "config.json").get("model_type"))
    if family not in FAMILIES:
        raise ModelError(
            f"The model in {folder} is of type {family}. Only llama and qwen3 can be converted for llama-server;"
            " serve it with vLLM"
        )
    return family


def require_fit(folder: Path, *, trained: bool, tokens: int | None) -> None:
    """Refuses only what the configuration rules out."""
    config = read_json(folder / "config.json")
    if trained and config.get("model_type", FAMILIES[0]) not in FAMILIES:
        raise ModelError(f"It is a {config['model_type']} model. Tadka trains {' and '.join(FAMILIES)}")
    longest = config.get("max_position_embeddings")
    if tokens and longest and tokens > longest and not config.get("rope_scaling"):
        raise ModelError(f"It takes {longest} tokens at most, so vLLM refuses {tokens}. Set slotTokens to {longest}")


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
    for file in _matching(folder, patterns):
        status = file.stat()
        digest.update(f"\n{file.name} {status.st_size} {status.st_mtime_ns}".encode())
    return digest.hexdigest()[:16]


def contents_hash(folder: Path) -> str:
    """The same wherever the model's files are moved or copied to. Reads them all."""
    import xxhash  # An engine's Python, which also runs this module, may lack it.

    whole = xxhash.xxh3_128()
    for file in _matching(folder, MODEL_FILES):
        whole.update(f"\n{file.name} {file.stat().st_size}\n".encode())
        with file.open("rb") as stream:
            while piece := stream.read(2**20):
                whole.update(piece)
    return whole.hexdigest()


def _matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return sorted({file for pattern in patterns for file in folder.glob(pattern)})
