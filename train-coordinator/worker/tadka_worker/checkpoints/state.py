"""What a checkpoint holds: the trained weights, Adam's moments, and the position in the run."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import torch
from torch.distributed.checkpoint.state_dict_loader import load

RECEIPT = "written.json"
WEIGHTS = "weights/"
MOMENTS = ("exp_avg", "exp_avg_sq")


@dataclass(frozen=True)
class Position:
    """The step also fixes the learning rate, the random state and the place in the data."""

    step: int
    total_steps: int
    ranks: int
    held_out_loss: float | None
    held_out_loss_before: float

    def to_json(self) -> dict[str, object]:
        return {
            "step": self.step,
            "totalSteps": self.total_steps,
            "ranks": self.ranks,
            "heldOutLoss": self.held_out_loss,
            "heldOutLossBefore": self.held_out_loss_before,
        }


def read_position(checkpoint: Path) -> Position:
    saved = json.loads((checkpoint / RECEIPT).read_text(encoding="utf-8"))
    return Position(
        saved["step"], saved["totalSteps"], saved["ranks"], saved["heldOutLoss"], saved["heldOutLossBefore"]
    )


def state_of(weights: Mapping[str, torch.Tensor], optimizer: torch.optim.Optimizer) -> dict[str, torch.Tensor]:
    """The live tensors, not copies. No key depends on the number of ranks."""
    state = {WEIGHTS + name: weight.detach() for name, weight in weights.items()}
    for name, weight in weights.items():
        state |= {f"{moment}/{name}": optimizer.state[weight][moment] for moment in MOMENTS}
    return state


def restore(checkpoint: Path, weights: Mapping[str, torch.Tensor], optimizer: torch.optim.Optimizer, step: int) -> None:
    # DCP fills only what it is given. A new optimizer has no state yet, and would be "restored" to nothing in silence.
    for weight in weights.values():
        optimizer.state[weight] = {moment: torch.zeros_like(weight) for moment in MOMENTS}
        optimizer.state[weight]["step"] = torch.tensor(float(step), device=weight.device)
    load(state_of(weights, optimizer), checkpoint_id=checkpoint)
