"""The memory and the disk that a run will take, from the student's shape."""

from dataclasses import dataclass

import torch

from tadka_worker.training.any_family import kept_by_each_block
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.kernels import logit_rows
from tadka_worker.training.plan import Plan
from tadka_worker.training.student import Precision

FP32 = 4
SAVED_PER_WEIGHT = 3  # The weight and Adam's two moments.
# Both are fitted to peaks measured on a CPU: what the allocator cannot reuse, and the libraries' own buffers.
ALLOCATOR_SLACK = 1.15
BUFFERS = 64 * 2**20
# Fitted likewise. Transformers and PEFT free many tensors between those they keep, and a CPU's heap keeps the holes.
PADDED_CPU_SLACK = 2.1
# For a family whose pass cannot be traced. Transformers' Llama keeps less than twice what the packed pass does.
UNTRACED = 2


@dataclass(frozen=True)
class Pass:
    """The largest one that a rank will make."""

    tokens: int
    longest_row: int
    on_gpu: bool


@dataclass(frozen=True)
class Footprint:
    """Bytes that one rank needs, but for `checkpoint`, which is one whole save. Only `activations` is an estimate."""

    weights: int
    optimizer: int
    activations: int
    save_copy: int
    loading: int
    checkpoint: int

    @classmethod
    def of(cls, plan: Plan, model: Architecture, ranks: int, precision: Precision, largest: Pass) -> "Footprint":
        value, state = precision.passes.itemsize, precision.state.itemsize
        trained = plan.lora.rank * model.linear_edges if plan.lora else model.parameters
        frozen = model.parameters * value if plan.lora else 0
        held = trained if plan.lora else trained // ranks
        # A pass in bf16 on weights in fp32 works on a copy, which it keeps for the backward pass.
        lowered = held * value if value < state else 0
        slack = ALLOCATOR_SLACK if model.packed or largest.on_gpu else PADDED_CPU_SLACK
        copies_to_memory = plan.saving.asynchronous and not plan.saving.local_folder
        return cls(
            weights=frozen + held * state + lowered,
            optimizer=3 * held * state,  # The gradient and Adam's two moments.
            activations=round(slack * _of_a_pass(plan, model, ranks, value, largest)) + BUFFERS,
            save_copy=held * SAVED_PER_WEIGHT * state if copies_to_memory else 0,
            loading=frozen or model.parameters * state,  # A rank reads the whole model before it keeps its shard.
            checkpoint=trained * SAVED_PER_WEIGHT * state,
        )

    @property
    def total(self) -> int:
        return self.weights + self.optimizer + self.activations + self.save_copy


def _of_a_pass(plan: Plan, model: Architecture, ranks: int, value: int, largest: Pass) -> int:
    blocks = _kept_by_the_blocks(plan, model, value, largest)
    block = max(blocks)
    kept = block + model.layers * model.hidden_size * value if plan.activation_checkpointing else sum(blocks)
    if model.whole_logits:
        # Those that the cap keeps, and in fp32 the scored ones, their logarithms and the gradient.
        logits = largest.tokens * model.vocabulary * (2 * value + 3 * FP32)
    else:
        logits = min(largest.tokens, logit_rows(model.vocabulary)) * model.vocabulary * (FP32 + value % FP32)
    activations = largest.tokens * (kept + 2 * block) + logits  # The backward pass has gradients in hand too.
    if plan.lora:
        return activations
    # The embeddings and the head get a whole gradient in every pass. Sharded, they are gathered too, and at the
    # pass's end that gradient is laid out in fp32 for the exchange.
    ends = model.embedding_parameters
    if ranks == 1:
        return activations + model.vocabulary * model.hidden_size * value
    return max(activations + 2 * ends * value, ends * (value + FP32 + FP32 // ranks))


def _kept_by_the_blocks(plan: Plan, model: Architecture, value: int, largest: Pass) -> list[int]:
    if model.packed:
        return [_kept_by_a_block(plan, model, value, largest)] * model.layers
    # The product over all experts can be traced only in bf16.
    traced_in = torch.float32 if value == FP32 and not model.has_experts else torch.bfloat16
    traced = kept_by_each_block(model.config, traced_in, largest.longest_row)
    if traced is None:
        return [UNTRACED * _kept_by_a_block(plan, model, value, largest)] * model.layers
    # PEFT keeps a copy of an adapted layer's input where it casts or thins it.
    copied = value if plan.lora and value < FP32 else 0
    if plan.lora and plan.lora.dropout:
        copied = value + (1 if largest.on_gpu else FP32)
    more = copied * model.linear_inputs // model.layers + _scores(model, value, largest)
    return [block * value // traced_in.itemsize + more for block in traced]


def _kept_by_a_block(plan: Plan, model: Architecture, value: int, largest: Pass) -> int:
    """The bytes that one block keeps of each token for the backward pass."""
    hidden, inner = model.hidden_size, model.intermediate_size
    queries, keys = model.heads * model.head_size, model.key_value_heads * model.head_size
    norms = value * (2 * hidden + (queries + keys if model.norms_heads else 0))
    attention_and_mlp = value * (2 * queries + 2 * keys + 3 * inner)
    inputs = value * (2 * hidden + queries + inner)
    # With dropout each linear layer keeps a thinned copy of its input, and the mask.
    mask = 1 if largest.on_gpu else value
    dropout = (value + mask) * (5 * hidden + queries + inner) if plan.lora and plan.lora.dropout else 0
    return norms + attention_and_mlp + inputs + dropout + _scores(model, value, largest)


def _scores(model: Architecture, value: int, largest: Pass) -> int:
    """No fused kernel of CUDA takes shared key heads in fp32, so every head's scores for the whole row are kept."""
    unfused = largest.on_gpu and value == FP32 and model.key_value_heads < model.heads
    return FP32 * model.heads * largest.longest_row if unfused else 0
