"""The student's size and shape, known before any weight is read."""

from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from tadka_worker.failures import CannotContinue
from tadka_worker.models.folders import FAMILIES


@dataclass(frozen=True)
class Architecture:
    parameters: int
    embedding_parameters: int
    """Those of the embeddings and the head, which may be one tensor."""
    layers: int
    hidden_size: int
    intermediate_size: int
    heads: int
    key_value_heads: int
    head_size: int
    norms_heads: bool
    """Whether each head's query and key are normalised, as in Qwen3."""
    vocabulary: int
    context_length: int
    linear_names: list[str]
    """The linear layers inside the blocks. `lm_head` is outside them: vLLM refuses an adapter that touches it."""
    linear_edges: int
    """Inputs plus outputs over all those layers. A LoRA adapter has its rank times as many parameters."""

    @classmethod
    def of(cls, folder: Path) -> "Architecture":
        try:
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise CannotContinue(f"The student's config.json cannot be used: {error}") from error
        if config.model_type not in FAMILIES:
            raise CannotContinue(f"The student is a {config.model_type} model. Tadka trains {' and '.join(FAMILIES)}.")
        if getattr(config, "use_sliding_window", False):
            raise CannotContinue("The student has sliding-window attention, which Tadka does not train.")
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(config)
        blocks = model.get_submodule("model.layers")
        linear = {name: layer for name, layer in blocks.named_modules() if isinstance(layer, torch.nn.Linear)}
        return cls(
            parameters=sum(parameter.numel() for parameter in model.parameters()),
            embedding_parameters=config.vocab_size * config.hidden_size * (1 if config.tie_word_embeddings else 2),
            layers=config.num_hidden_layers,
            hidden_size=config.hidden_size,
            intermediate_size=config.intermediate_size,
            heads=config.num_attention_heads,
            key_value_heads=config.num_key_value_heads,
            head_size=config.head_dim,
            norms_heads=hasattr(blocks.get_submodule("0.self_attn"), "q_norm"),
            vocabulary=config.vocab_size,
            context_length=config.max_position_embeddings,
            linear_names=sorted({name.rpartition(".")[2] for name in linear}),
            linear_edges=sum(layer.in_features + layer.out_features for layer in linear.values()),
        )
