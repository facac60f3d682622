"""What a checkpoint holds: the trained weights, Adam's moments, and the position in the run."""

import json
from dataclasses import dataclass
from pathlib import Path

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
