"""The shape of a Llama or Qwen3 model, in llama.cpp's terms."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import convertible_family, read_json
from tadka_worker.models.tensors import Floats

_FAMILIES = {"llama": gguf.MODEL_ARCH.LLAMA, "qwen3": gguf.MODEL_ARCH.QWEN3}


@dataclass(frozen=True)
class Architecture:
    family: str
    layers: int
    width: int
    feed_forward_width: int
    heads: int
    key_value_heads: int
    head_size: int
    context_tokens: int
    vocabulary_size: int
    norm_epsilon: float
    rope: dict[str, Any]
    tensor_names: gguf.TensorNameMap

    @staticmethod
    def of(folder: Path) -> "Architecture":
        config = read_json(folder / "config.json")
        family = convertible_family(folder)
        try:
            return Architecture(
                family=family,
                layers=config["num_hidden_layers"],
                width=config["hidden_size"],
                feed_forward_width=config["intermediate_size"],
                heads=config["num_attention_heads"],
                key_value_heads=config.get("num_key_value_heads") or config["num_attention_heads"],
                head_size=config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"],
                context_tokens=config["max_position_embeddings"],
                vocabulary_size=config["vocab_size"],
                norm_epsilon=config["rms_norm_eps"],
                rope=_rope(config),
                tensor_names=gguf.get_tensor_name_map(_FAMILIES[family], config["num_hidden_layers"]),
            )
        except KeyError as missing:
            raise ModelError(f"{folder / 'config.json'} has no {missing}") from None

    def gguf_name(self, name: str) -> str:
        translated = self.tensor_names.get_name(name, try_suffixes=(".weight",))
        if translated is None:
            raise ModelError(f"The tensor {name} has no place in llama-server's {self.family} model")
        return translated

    def interleaved_head_size(self, gguf_name: str) -> int | None:
        """Transformers rotates a head's first half against its second; llama.cpp's Llama rotates neighbouring rows."""
        rotated = gguf_name.endswith((".attn_q.weight", ".attn_k.weight"))
        return self.head_size if rotated and self.family == "llama" else None

    def describe(self, writer: gguf.GGUFWriter) -> None:
        writer.add_block_count(self.layers)
        writer.add_embedding_length(self.width)
        writer.add_feed_forward_length(self.feed_forward_width)
        writer.add_head_count(self.heads)
        writer.add_head_count_kv(self.key_value_heads)
        writer.add_key_length(self.head_size)
        writer.add_value_length(self.head_size)
        writer.add_rope_dimension_count(self.head_size)
        writer.add_rope_freq_base(self.rope["rope_theta"])
        writer.add_context_length(self.context_tokens)
        writer.add_vocab_size(self.vocabulary_size)
        writer.add_layer_norm_rms_eps(self.norm_epsilon)

    def rope_divisors(self) -> Floats | None:
        """Llama 3.1 and later slow their long wavelengths by a factor, keep the short ones, and blend in between."""
        if self.rope["rope_type"] != "llama3":
            return None
        wavelengths = 2 * math.pi * self.rope["rope_theta"] ** (np.arange(0, self.head_size, 2) / self.head_size)
        turns = self.rope["original_max_position_embeddings"] / wavelengths
        low, high = self.rope["low_freq_factor"], self.rope["high_freq_factor"]
        kept = np.clip((turns - low) / (high - low), 0, 1)
        return np.asarray(1 / (kept + (1 - kept) / self.rope["factor"]), np.float32)


def _rope(config: dict[str, Any]) -> dict[str, Any]:
    """Transformers 5 keeps in one object what earlier versions kept in two fields."""
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    rope = {"rope_theta": config.get("rope_theta", 10_000), "rope_type": given.get("type", "default"), **given}
    if rope["rope_type"] != "default" and (rope["rope_type"], config["model_type"]) != ("llama3", "llama"):
        raise ModelError(f"RoPE scaling of type {rope['rope_type']} cannot be converted for llama-server; use vLLM")
    return rope
