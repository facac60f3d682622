"""How many steps a run has, and the learning rate of each. There is no state here to save."""

import math
from dataclasses import dataclass
from fractions import Fraction

from tadka_worker.training.plan import Plan

# Decay ends at a tenth of the peak, so that the last steps of a short run still teach.
FINAL_SHARE = 0.1


@dataclass(frozen=True)
class Schedule:
    shape: str
    peak: float
    total_steps: int
    warmup_steps: int

    @classmethod
    def of(cls, plan: Plan, rows: int) -> "Schedule":
        total_steps = plan.steps or math.ceil(Fraction(str(plan.epochs)) * rows / plan.batch_size)
        return cls(plan.schedule, plan.learning_rate, total_steps, round(plan.warmup_fraction * total_steps))

    def learning_rate(self, step: int) -> float:
        """Steps count from 1."""
        if step <= self.warmup_steps:
            return self.peak * step / (self.warmup_steps + 1)
        done = (step - self.warmup_steps - 1) / max(self.total_steps - self.warmup_steps - 1, 1)
        left = {"cosine": (1 + math.cos(math.pi * done)) / 2, "linear": 1 - done, "constant": 1.0}[self.shape]
        return self.peak * (FINAL_SHARE + (1 - FINAL_SHARE) * left)
