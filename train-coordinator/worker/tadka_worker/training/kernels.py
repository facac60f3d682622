"""The steps of a block whose plain forms make many passes over memory, each with its gradient written out."""

from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear
from torch import nn


def project(inputs: torch.Tensor, *layers: Any) -> tuple[torch.Tensor, ...]:
    """Applies each linear layer to the same inputs."""
    if not all(isinstance(layer, LoraLinear) and _is_plain(layer) for layer in layers):
        return tuple(layer(inputs) for layer in layers)
    down = torch.cat([layer.lora_A.default.weight * layer.scaling["default"] for layer in layers]).to(inputs.dtype)
    ups = [layer.lora_B.default.weight.to(inputs.dtype) for layer in layers]
    outputs: tuple[torch.Tensor, ...] = _apply(_Lora, [layer.base_layer.weight for layer in layers], inputs, down, *ups)
    return outputs


def _is_plain(layer: Any) -> bool:
    return layer.base_layer.bias is None and isinstance(layer.lora_dropout.default, nn.Identity)


class _Lora(torch.autograd.Function):
    """Adds each product into its result as it is made. PEFT makes each apart, scales it, and then adds it."""

    @staticmethod
    def forward(
        ctx: Any, frozen: list[torch.Tensor], inputs: torch.Tensor, down: torch.Tensor, *ups: torch.Tensor
    ) -> Any:
        narrow = inputs @ down.T
        ctx.frozen = frozen
        ctx.save_for_backward(inputs, narrow, down, *ups)
        each = zip(frozen, narrow.chunk(len(ups), 1), ups, strict=True)
        return tuple((inputs @ weight.T).addmm_(part, up.T) for weight, part, up in each)

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> Any:
        inputs, narrow, down, *ups = ctx.saved_tensors
        of_narrow = torch.cat([gradient @ up for gradient, up in zip(gradients, ups, strict=True)], 1)
        of_ups = [gradient.T @ part for gradient, part in zip(gradients, narrow.chunk(len(ups), 1), strict=True)]
        of_inputs = None
        if ctx.needs_input_grad[1]:
            of_inputs = of_narrow @ down
            for gradient, weight in zip(gradients, ctx.frozen, strict=True):
                of_inputs.addmm_(gradient, weight)
        return None, of_inputs, of_narrow.T @ inputs, *of_ups


def rms_norm(inputs: torch.Tensor, norm: Any) -> torch.Tensor:
    with torch.autocast(inputs.device.type, enabled=False):  # CUDA's would hand on fp32, and keep twice the bytes.
        return nn.functional.rms_norm(inputs, norm.weight.shape, norm.weight.to(inputs.dtype), norm.variance_epsilon)


def rotate(heads: torch.Tensor, cosine: torch.Tensor, sine: torch.Tensor) -> torch.Tensor:
    """The rotary position embedding."""
    rotated: torch.Tensor = _apply(_Rotation, heads, cosine.to(heads.dtype), sine.to(heads.dtype), 1)
    return rotated


class _Rotation(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, heads: torch.Tensor, cosine: torch.Tensor, sine: torch.Tensor, direction: int) -> Any:
        ctx.backwards = (cosine, sine, -direction)
        half = heads.shape[-1] // 2
        rotated = heads * cosine
        rotated[..., :half].addcmul_(heads[..., half:], sine[..., :half], value=-direction)
        rotated[..., half:].addcmul_(heads[..., :half], sine[..., half:], value=direction)
        return rotated

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> Any:
        return _apply(_Rotation, *gradients, *ctx.backwards), None, None, None


def logit_rows(vocabulary: int) -> int:
    """How many tokens' logits are made at once: enough for an efficient product."""
    return max(512, 2**24 // vocabulary)


def summed_cross_entropy(hidden: torch.Tensor, head: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    loss: torch.Tensor = _apply(_CrossEntropy, hidden, head, targets, torch.is_grad_enabled())
    return loss


class _CrossEntropy(torch.autograd.Function):
    """Logits are a pass's largest tensor. This makes a few tokens' at a time, takes their gradient, and drops them."""

    @staticmethod
    def forward(ctx: Any, hidden: torch.Tensor, head: torch.Tensor, targets: torch.Tensor, training: bool) -> Any:
        loss = torch.zeros((), device=hidden.device)
        of_hidden = torch.empty_like(hidden)
        of_head = torch.zeros_like(head) if training and ctx.needs_input_grad[1] else None
        size = logit_rows(len(head))
        for start in range(0, len(targets), size):
            some, wanted = hidden[start : start + size], targets[start : start + size, None]
            logits = (some @ head.T).float()
            torch.log_softmax(logits, 1, out=logits)
            of_wanted = logits.gather(1, wanted)
            loss -= of_wanted.sum()
            if training:
                of_logits = logits.exp_().scatter_(1, wanted, of_wanted.expm1()).to(head.dtype)
                of_hidden[start : start + size] = of_logits @ head
                if of_head is not None:
                    of_head.addmm_(of_logits.T, some.to(head.dtype))
        ctx.gradients = (of_hidden, of_head)
        return loss

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> Any:
        (of_hidden, of_head), ctx.gradients = ctx.gradients, None
        return of_hidden.mul_(*gradients), None if of_head is None else of_head.mul_(*gradients), None, None


def _apply(function: Any, *arguments: object) -> Any:
    """PyTorch gives `apply` no types."""
    return function.apply(*arguments)
