"""A tiny model with random weights, of a real model's family and with its tokenizer, and an adapter for it."""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from transformers import AutoConfig, AutoModelForCausalLM

from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import ALL_BUT_WEIGHTS

LAYERS, HIDDEN, HEADS, RANK = 2, 128, 2, 8


def write(original: Path, folder: Path) -> None:
    """Makes `folder/model` and `folder/adapter`. The size of a head is kept, since it selects the kernels."""
    torch.manual_seed(0)
    try:
        config = AutoConfig.from_pretrained(original, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise ModelError(f"Its config.json cannot be used: {error}") from error
    _shrink(config)
    vars(config).pop("quantization_config", None)
    model = AutoModelForCausalLM.from_config(config).to(torch.bfloat16)
    model.save_pretrained(folder / "model")
    for name in ALL_BUT_WEIGHTS:
        if name != "config.json" and (original / name).is_file():
            shutil.copyfile(original / name, folder / "model" / name)
    _write_adapter(model, folder / "adapter")


def _shrink(config: Any) -> None:
    layers, kinds = config.num_hidden_layers, list(getattr(config, "layer_types", None) or [])
    # A layer of each kind, if there are two.
    chosen = [0, next((index for index, kind in enumerate(kinds) if kind != kinds[0]), 1)]
    for name, value in list(vars(config).items()):
        if isinstance(value, list) and len(value) == layers > LAYERS and not name.endswith(("token_id", "_limit")):
            setattr(config, name, [value[index] for index in chosen])
    # A family without head_dim divides its width among the heads.
    hidden = HIDDEN if getattr(config, "head_dim", None) else HEADS * (config.hidden_size // config.num_attention_heads)
    config.update(
        {
            "num_hidden_layers": LAYERS,
            "hidden_size": hidden,
            "intermediate_size": HIDDEN,
            "num_attention_heads": HEADS,
            "num_key_value_heads": 1,
        }
    )
    if getattr(config, "shared_intermediate_size", None):
        config.shared_intermediate_size = HIDDEN  # llama.cpp has one size for both.
    if hasattr(config, "mamba_n_heads") and hasattr(config, "mamba_expand"):
        config.mamba_n_heads = config.mamba_expand * hidden // config.mamba_d_head


def _write_adapter(model: torch.nn.Module, folder: Path) -> None:
    """In PEFT's format, and without PEFT, which an engine's Python lacks."""
    layers = {
        name: layer
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear) and name.endswith(("o_proj", "down_proj", "w2"))
    }
    weights = {}
    for name, layer in layers.items():
        weights[f"base_model.model.{name}.lora_A.weight"] = torch.randn(RANK, layer.in_features) / 10
        weights[f"base_model.model.{name}.lora_B.weight"] = torch.randn(layer.out_features, RANK) / 10
    folder.mkdir()
    save_file(weights, folder / "adapter_model.safetensors", metadata={"format": "pt"})
    modules = sorted({name.rpartition(".")[2] for name in layers})
    config = {"peft_type": "LORA", "task_type": "CAUSAL_LM", "r": RANK, "lora_alpha": RANK, "target_modules": modules}
    (folder / "adapter_config.json").write_text(json.dumps(config), encoding="utf-8")
