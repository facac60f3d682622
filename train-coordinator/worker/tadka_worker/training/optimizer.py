"""AdamW on this rank's part of the trained weights. Its moments have the weights' own precision."""

from collections.abc import Callable, Mapping

import torch

from tadka_worker.checkpoints.snapshot import State, own_part
from tadka_worker.checkpoints.state import MOMENTS, WEIGHTS
from tadka_worker.failures import CannotContinue

# A bf16 update is worked out in fp32, on several temporary copies of what is updated. So it takes a slice at a time.
SLICE = 2**20
# The moments are rounded to the nearest bf16, which would undo the usual decay of 0.1% a step.
BF16_BETAS = (0.9, 0.99)


class Optimizer:
    def __init__(self, weights: Mapping[str, torch.Tensor], weight_decay: float) -> None:
        self._weights = weights
        self._weight_decay = weight_decay
        self._in_bf16 = any(weight.dtype == torch.bfloat16 for weight in weights.values())
        self._moments = {
            f"{moment}/{name}": torch.zeros_like(weight) for name, weight in weights.items() for moment in MOMENTS
        }
        self._adam: torch.optim.Optimizer | None = None

    def state(self) -> State:
        """The live tensors, not copies. No key depends on the number of ranks."""
        return {WEIGHTS + name: weight.detach() for name, weight in self._weights.items()} | self._moments

    def update(self, step: int, learning_rate: float) -> None:
        """Uses up the gradients. Rounding draws on PyTorch's random state, which the trainer seeds for each step."""
        adam = self._adam = self._adam or self._begin(step)
        (group,) = adam.param_groups
        group["lr"] = torch.tensor(learning_rate) if self._in_bf16 else learning_rate
        gradients = [
            part for weight in self._weights.values() if weight.grad is not None for part in self._parts(weight.grad)
        ]
        for part, gradient in zip(group["params"], gradients, strict=True):
            part.grad = gradient
        # Compiling would need a C++ compiler on every node, and round differently from one machine to the next.
        with torch.compiler.set_stance("force_eager"):
            adam.step()
        adam.zero_grad()
        for weight in self._weights.values():
            weight.grad = None

    def _begin(self, step: int) -> torch.optim.Optimizer:
        """Waits for the first update, since FSDP may move a shard in its first pass."""
        state = {
            part: {
                **dict(zip(MOMENTS, moments, strict=True)),
                "step": torch.tensor(step - 1.0, device="cpu" if self._in_bf16 else part.device),
            }
            for name, weight in self._weights.items()
            for part, *moments in zip(
                self._parts(weight),
                *(self._parts(self._moments[f"{moment}/{name}"]) for moment in MOMENTS),
                strict=True,
            )
        }
        if self._in_bf16:
            adam = stochastic_adamw()(
                list(state), betas=BF16_BETAS, weight_decay=self._weight_decay, bf16_stochastic_round=True
            )
        else:
            adam = torch.optim.AdamW(list(state), weight_decay=self._weight_decay, fused=True)
        adam.state.update(state)
        return adam

    def _parts(self, tensor: torch.Tensor) -> tuple[torch.Tensor, ...]:
        own = own_part(tensor.detach())
        return torch.split(own.view(-1), SLICE) if self._in_bf16 else (own,)


def stochastic_adamw() -> Callable[..., torch.optim.Optimizer]:
    """Most updates are smaller than bf16's spacing, so rounding to the nearest would lose them."""
    try:
        from torchao.optim import _AdamW  # No other run needs it, and an operator's own Python may lack it.
    except ImportError as error:
        raise CannotContinue(f"A full fine-tune in bf16 needs the torchao package on every node: {error}.") from error
    adamw: Callable[..., torch.optim.Optimizer] = _AdamW
    return adamw
