"""A PEFT LoRA adapter, as a GGUF file."""

import math
import re
from pathlib import Path
from typing import Any

import gguf

from tadka_worker.models.architecture import Architecture
from tadka_worker.models.cache import derived
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.models.folders import fingerprint, read_json, weight_files
from tadka_worker.models.tensors import StoredTensor, stored_tensors
from tadka_worker.models.writer import PlannedTensor, write_gguf

_CONFIG = "adapter_config.json"
_WEIGHTS = "adapter_model.safetensors"
_FACTOR = re.compile(r"base_model\.model\.(?P<layer>model\.layers\..+)\.lora_(?P<factor>[AB])\.weight")
_UNSERVABLE = ("use_dora", "rank_pattern", "alpha_pattern", "modules_to_save")


def adapter_gguf(folder: Path, base_model: str | None = None) -> Path:
    config = read_json(folder / _CONFIG)
    if not (folder / _WEIGHTS).is_file():
        raise ModelError(f"{folder} has no {_WEIGHTS}")
    if base_model is not None:
        base = fetch(base_model).path
    elif config.get("base_model_name_or_path"):
        base = fetch(config["base_model_name_or_path"], config.get("revision")).path
    else:
        raise ModelError(f"The adapter in {folder} does not name its base model; give it with --base")
    name = f"adapter-{fingerprint(folder, (_CONFIG, _WEIGHTS))}-{fingerprint(base)}"
    return derived(name, lambda file: _convert(folder, config, base, file))


def _convert(folder: Path, config: dict[str, Any], base: Path, file: Path) -> None:
    architecture = Architecture.of(base)
    header = gguf.GGUFWriter(None, architecture.family)
    header.add_type(gguf.GGUFType.ADAPTER)
    header.add_string(gguf.Keys.Adapter.TYPE, "lora")
    header.add_float32(gguf.Keys.Adapter.LORA_ALPHA, _alpha(folder, config))
    layers = stored_tensors(weight_files(base))
    factors = stored_tensors([folder / _WEIGHTS])
    write_gguf(file, header, [_plan(name, stored, layers, architecture) for name, stored in factors.items()])


def _alpha(folder: Path, config: dict[str, Any]) -> float:
    if config.get("peft_type") != "LORA" or not config.get("r") or not config.get("lora_alpha"):
        raise ModelError(f"{folder / _CONFIG} does not describe a LoRA adapter with r and lora_alpha")
    for setting in _UNSERVABLE:
        if config.get(setting):
            raise ModelError(f"The adapter in {folder} sets {setting}, which llama-server cannot serve")
    # llama.cpp always scales by alpha / r; rank-stabilised LoRA scales by alpha / sqrt(r).
    return float(config["lora_alpha"]) * (math.sqrt(config["r"]) if config.get("use_rslora") else 1)


def _plan(
    name: str, stored: StoredTensor, layers: dict[str, StoredTensor], architecture: Architecture
) -> PlannedTensor:
    """A is rank x inputs and B is outputs x rank, so only B has rows that belong to heads."""
    parts = _FACTOR.fullmatch(name)
    if parts is None:
        raise ModelError(f"The adapter holds {name}; only LoRA factors of the model's inner layers can be served")
    layer, is_b = f"{parts['layer']}.weight", parts["factor"] == "B"
    shared_axis = 0 if is_b else -1
    if layer not in layers or layers[layer].shape[shared_axis] != stored.shape[shared_axis]:
        raise ModelError(f"The adapter was trained on another model: {name} does not fit this one")
    target = architecture.gguf_name(layer)
    if is_b:
        return PlannedTensor(
            f"{target}.lora_b", stored, interleaved_head_size=architecture.interleaved_head_size(target)
        )
    return PlannedTensor(f"{target}.lora_a", stored)
