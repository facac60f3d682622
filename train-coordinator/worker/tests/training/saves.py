from dataclasses import replace

import torch

from tadka_worker.checkpoints.reader import load
from tadka_worker.checkpoints.saver import Saver
from tadka_worker.checkpoints.state import Position
from tadka_worker.training.events import Events

from .runs import Run


class Saves(Run):
    """A saver of one state, in which every value is the number of the step."""

    def __init__(self, plan, values=100_000, **saving):
        super().__init__(replace(plan, saving=replace(plan.saving, **saving)))
        self.state = {name: torch.zeros(values) for name in "abcd"}
        self.saver = Saver(
            self.plan.saving, {"adapter_config.json": "{}"}, Events(plan.attempt_folder / "events.jsonl")
        )

    def save(self, step, *, wait=True, loss=None):
        for tensor in self.state.values():
            tensor.fill_(step)
        self.saver.save(self.state, Position(step, 9, 1, loss, 2.0), wait=wait)

    def committed(self):
        """Each checkpoint's step, once it has been read back and holds that step."""
        steps = sorted(int(marker.parent.name[5:]) for marker in self.plan.saving.folder.glob("step-*/committed.json"))
        for step in steps:
            state = {name: torch.empty_like(tensor) for name, tensor in self.state.items()}
            load(state, self.checkpoint(step))
            assert all(bool((tensor == step).all()) for tensor in state.values())
        return steps
