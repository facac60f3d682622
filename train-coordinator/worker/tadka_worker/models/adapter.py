"""A PEFT LoRA adapter, as a GGUF file."""

import json
import math
import re
import tempfile
from pathlib import Path
from typing import Any

from tadka_worker.models import converter
from tadka_worker.models.cache import derived
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.models.folders import fingerprint, read_json, tensor_shapes, weight_files

_CONFIG = "adapter_config.json"
_WEIGHTS = "adapter_model.safetensors"
_FACTOR = re.compile(r"base_model\.model\.(?P<layer>.+\.\d+\..+)\.lora_(?P<factor>[AB])\.weight")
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
    alpha = _alpha(folder, config)
    converter.require_convertible(base)
    layers = tensor_shapes(weight_files(base))
    for name, shape in tensor_shapes([folder / _WEIGHTS]).items():
        _require_fit(name, shape, layers)
    with (
        converter.explained(f"the adapter in {folder}"),
        converter.without_its_code(base) as model,
        tempfile.TemporaryDirectory() as adapter,
    ):
        Path(adapter, _CONFIG).write_text(json.dumps(config | {"lora_alpha": alpha}), encoding="utf-8")
        Path(adapter, _WEIGHTS).symlink_to((folder / _WEIGHTS).absolute())
        converter.run_adapter_script(f"--base={model}", "--outtype=f32", f"--outfile={file}", adapter)


def _alpha(folder: Path, config: dict[str, Any]) -> float:
    if config.get("peft_type") != "LORA" or not config.get("r") or not config.get("lora_alpha"):
        raise ModelError(f"{folder / _CONFIG} does not describe a LoRA adapter with r and lora_alpha")
    for setting in _UNSERVABLE:
        if config.get(setting):
            raise ModelError(f"The adapter in {folder} sets {setting}, which llama-server cannot serve")
    # llama.cpp always scales by alpha / r; rank-stabilised LoRA scales by alpha / sqrt(r).
    return float(config["lora_alpha"]) * (math.sqrt(config["r"]) if config.get("use_rslora") else 1)


def _require_fit(name: str, shape: list[int], layers: dict[str, list[int]]) -> None:
    """A is rank x inputs and B is outputs x rank. The converter compares neither with the model."""
    parts = _FACTOR.fullmatch(name)
    if parts is None:
        raise ModelError(f"The adapter holds {name}; only LoRA factors of the model's inner layers can be served")
    layer, shared_axis = f"{parts['layer']}.weight", 0 if parts["factor"] == "B" else -1
    if layer not in layers or layers[layer][shared_axis] != shape[shared_axis]:
        raise ModelError(f"The adapter was trained on another model: {name} does not fit this one")
