"""The student's size and shape, known before any weight is read."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from tadka_worker.failures import CannotContinue
from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import PACKED_FAMILIES, require_trainable
from tadka_worker.training.any_family import blocks_of

# The layers to which both engines apply an adapter. Routers, experts and recurrent layers are not among them.
ATTENTION_LAYERS = {"q_proj", "k_proj", "v_proj", "qkv_proj", "o_proj"}
MLP_LAYERS = {"gate_proj", "up_proj", "gate_up_proj", "down_proj", "input_linear", "output_linear", "w1", "w2", "w3"}
LOGIT_CAPS = ("final_logit_softcapping", "logits_soft_cap", "output_logit_soft_cap")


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
    """The layers that an adapter changes. `lm_head` is not one: vLLM refuses an adapter that touches it."""
    linear_edges: int
    """Inputs plus outputs over all those layers. A LoRA adapter has its rank times as many parameters."""
    linear_inputs: int
    packed: bool
    """Whether the pass in `decoder` is exactly this model's. Otherwise it is Transformers' own, on padded rows."""
    has_experts: bool
    whole_logits: bool
    """Whether the head has a bias or a cap, so that Transformers makes all of a pass's logits at once."""
    config: Any = field(repr=False)

    @classmethod
    def of(cls, folder: Path) -> "Architecture":
        try:
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
            require_trainable(config.model_type)
        except (OSError, ValueError, ModelError) as error:
            raise CannotContinue(f"The student's config.json cannot be used: {error}") from error
        if config.is_encoder_decoder or config.get_text_config() is not config:
            raise CannotContinue(
                f"The student is a {config.model_type} model, which has an encoder. Tadka trains models of text alone."
            )
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(config)
        blocks, head = blocks_of(model), model.get_output_embeddings()
        has_experts = any("experts" in name for name, _ in blocks.named_parameters())
        linear = _adaptable(blocks, has_experts)
        heads = getattr(config, "num_attention_heads", 1)
        settings = config.to_dict()
        inner = settings.get("intermediate_size")
        return cls(
            parameters=sum(parameter.numel() for parameter in model.parameters()),
            embedding_parameters=sum(weight.numel() for weight in {model.get_input_embeddings().weight, head.weight}),
            layers=len(blocks),
            hidden_size=config.hidden_size,
            intermediate_size=inner if isinstance(inner, int) else 4 * config.hidden_size,
            heads=heads,
            key_value_heads=getattr(config, "num_key_value_heads", None) or heads,
            head_size=getattr(config, "head_dim", None) or config.hidden_size // heads,
            norms_heads=any(name.endswith(".q_norm") for name, _ in blocks.named_modules()),
            vocabulary=config.vocab_size,
            context_length=getattr(config, "max_position_embeddings", None) or sys.maxsize,
            linear_names=sorted({name.rpartition(".")[2] for name in linear}),
            linear_edges=sum(layer.in_features + layer.out_features for layer in linear.values()),
            linear_inputs=sum(layer.in_features for layer in linear.values()),
            packed=config.model_type in PACKED_FAMILIES and not getattr(config, "use_sliding_window", False),
            has_experts=has_experts,
            whole_logits=head.bias is not None or any(settings.get(name) for name in LOGIT_CAPS),
            config=config,
        )

    def require_method(self, *, lora: bool) -> None:
        family = self.config.model_type
        if lora and not self.linear_names:
            raise CannotContinue(
                f"A {family} model has no layer that both engines can adapt. Train it with method: full."
            )
        # That would need a loss that balances the experts, and their weights laid out again as they were published.
        if not lora and self.has_experts:
            raise CannotContinue(f"A {family} model has experts, which Tadka does not train. Use method: lora.")


def _adaptable(blocks: torch.nn.Module, has_experts: bool) -> dict[str, torch.nn.Linear]:
    linear = {name: layer for name, layer in blocks.named_modules() if isinstance(layer, torch.nn.Linear)}
    # Where there are experts, PEFT takes the names of an MLP's layers for theirs.
    names = ATTENTION_LAYERS if has_experts else ATTENTION_LAYERS | MLP_LAYERS
    if any(name.endswith(".kv_b_proj") for name in linear):
        names = names - {"q_proj"}  # In latent attention, llama.cpp passes over an adapter of the queries.
    return {name: layer for name, layer in linear.items() if name.rpartition(".")[2] in names}
