"""The pass over a pack of rows for any family, through Transformers' own forward pass."""

import logging
from typing import Any

import torch
from torch import nn
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM

from tadka_worker.failures import CannotContinue
from tadka_worker.training.kernels import summed_cross_entropy
from tadka_worker.training.packing import Pack

# Large enough that a cap on the logits bends them, and a hundredth is above the rounding of bf16.
PROBE_SIZE, PROBE_TOLERANCE = 1000.0, 0.01


def blocks_of(model: Any) -> nn.ModuleList:
    lists = [module for module in model.base_model.modules() if isinstance(module, nn.ModuleList)]
    if not lists:
        raise CannotContinue(
            f"The student is a {model.config.model_type} model, in which Tadka finds no list of layers."
        )
    return max(lists, key=lambda blocks: sum(weight.numel() for weight in blocks.parameters()))


class PaddedAnswerLoss(nn.Module):
    """The summed cross-entropy of a pack's answers.

    The rows lie side by side, since a recurrent layer would carry one row's state into the next. They are padded at
    their ends, which no token before can see, and so need no mask.
    """

    def __init__(self, model: Any, *, recompute: bool) -> None:
        super().__init__()
        self.model = model
        self.blocks = list(blocks_of(model))
        self._logit_scale = _logit_scale(model)
        if recompute:
            if not model.supports_gradient_checkpointing:
                raise CannotContinue(
                    f"A {model.config.model_type} model cannot be trained with activationCheckpointing."
                )
            model.activation_checkpointing_enable({"use_reentrant": False})

    def forward(self, pack: Pack) -> torch.Tensor:
        tokens = pad_sequence([pack.tokens[row] for row in pack.rows], batch_first=True)
        if self._logit_scale is None:
            logits = _of_scored(self.model(input_ids=tokens, use_cache=False).logits, pack)
            return functional.cross_entropy(logits.float(), pack.targets, reduction="sum")
        hidden = _of_scored(self.model.base_model(input_ids=tokens, use_cache=False).last_hidden_state, pack)
        return summed_cross_entropy(hidden * self._logit_scale, self.model.get_output_embeddings().weight, pack.targets)


def _of_scored(padded: torch.Tensor, pack: Pack) -> torch.Tensor:
    places = torch.arange(padded.shape[0] * padded.shape[1], device=padded.device).view(padded.shape[:2])
    own = [
        row_places[shared : len(row)] for row_places, row, shared in zip(places, pack.rows, pack.shared, strict=True)
    ]
    return padded.flatten(0, 1).index_select(0, torch.cat(own)[pack.scored])


def _logit_scale(model: Any) -> float | None:
    """What the head's product is multiplied by, or None if more than that is done to it.

    Each family has a name of its own for a scale or a cap, so the model is tried on a made-up hidden state.
    """
    head = model.get_output_embeddings()
    if type(head) is not nn.Linear or head.bias is not None:
        return None
    draws = torch.Generator().manual_seed(0)
    hidden = (PROBE_SIZE * torch.randn(1, 1, head.in_features, generator=draws)).to(head.weight.dtype)

    def replace(_module: nn.Module, _inputs: object, output: Any) -> None:
        output.last_hidden_state = hidden

    was_training = model.training
    with torch.no_grad(), model.base_model.register_forward_hook(replace):
        logits = model.eval()(input_ids=torch.zeros(1, 1, dtype=torch.long), use_cache=False).logits.double()
        plain = head(hidden).double()
    model.train(was_training)
    if logits.shape != plain.shape:
        return None
    scale = (logits * plain).sum() / plain.square().sum()
    return float(scale) if (logits - scale * plain).norm() < PROBE_TOLERANCE * logits.norm() else None


def kept_by_each_block(config: Any, dtype: torch.dtype, row_tokens: int) -> list[int] | None:
    """The bytes that each block keeps of a token for the backward pass, when all its weights are trained.

    They are counted in a pass over tensors that have shapes and no values. None for a family whose pass reads values.
    """
    kept: list[dict[int, torch.UntypedStorage]] = [{}]
    weights: set[int] = set()

    def note(saved: torch.Tensor) -> None:
        storage = saved.untyped_storage()
        if storage._cdata not in weights:
            kept[-1][storage._cdata] = storage

    logging.disable(logging.ERROR)  # PyTorch would print the stack of a failure that is expected.
    try:
        with FakeTensorMode(allow_non_fake_inputs=True), torch.enable_grad():
            model = AutoModelForCausalLM.from_config(config, dtype=dtype)
            weights.update(weight.untyped_storage()._cdata for weight in model.parameters())
            for block in blocks_of(model)[1:]:
                block.register_forward_pre_hook(lambda *_: kept.append({}))
            with torch.autograd.graph.saved_tensors_hooks(note, lambda _: torch.empty(0)):
                model.train().base_model(input_ids=torch.zeros(1, row_tokens, dtype=torch.long), use_cache=False)
    except RuntimeError:
        return None
    finally:
        logging.disable(logging.NOTSET)
    return [sum(storage.nbytes() for storage in block.values()) // row_tokens for block in kept]
