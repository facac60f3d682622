"""Going on from an adapter that was trained before."""

import json
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from tadka_worker.failures import CannotContinue
from tadka_worker.training.plan import Lora


def take_adapter(weights: dict[str, nn.Parameter], folder: Path, lora: Lora) -> None:
    """A layer that the adapter leaves alone keeps its fresh weights, which change nothing."""
    try:
        config = json.loads((folder / "adapter_config.json").read_text(encoding="utf-8"))
        earlier = load_file(folder / "adapter_model.safetensors")
    except (OSError, ValueError, SafetensorError) as error:
        raise CannotContinue(f"The adapter to start from cannot be read: {error}") from error
    rank, alpha = config.get("r"), config.get("lora_alpha")
    if (rank, alpha) != (lora.rank, lora.alpha):
        raise CannotContinue(f"Set settings.lora to rank {rank} and alpha {alpha}, as in the adapter to start from.")
    if scaled := [key for key in ("use_rslora", "rank_pattern", "alpha_pattern") if config.get(key)]:
        raise CannotContinue(f"The adapter to start from has {scaled[0]}, which Tadka does not train.")
    with torch.no_grad():
        for name, tensor in earlier.items():
            if name not in weights or weights[name].shape != tensor.shape:
                raise CannotContinue(f"The adapter to start from does not fit this student: it has {name}.")
            weights[name].copy_(tensor)
