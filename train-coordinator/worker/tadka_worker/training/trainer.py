"""The loop: restore, step, validate, save."""

import hashlib
import math
import time
from typing import Any

import torch

from tadka_worker.checkpoints.reader import load
from tadka_worker.checkpoints.saver import Saver
from tadka_worker.checkpoints.state import Position, read_position
from tadka_worker.failures import CannotContinue
from tadka_worker.training.batches import Batches
from tadka_worker.training.events import Events
from tadka_worker.training.group import Group
from tadka_worker.training.objective import Counted, Objective
from tadka_worker.training.optimizer import Optimizer
from tadka_worker.training.plan import Plan
from tadka_worker.training.schedule import Schedule
from tadka_worker.training.student import Student


class Trainer:
    def __init__(self, plan: Plan, group: Group, events: Events, student: Student, objective: Objective[Any]) -> None:
        self._plan = plan
        self._group = group
        self._events = events
        self._student = student
        self._objective = objective
        self._schedule = Schedule.of(plan, objective.rows)
        self._batches = Batches(objective.rows, plan.batch_size, plan.seed, objective.batch_of, objective.follows)
        self._optimizer = Optimizer(student.weights, plan.weight_decay)
        self._saver = Saver(plan.saving, student.config_files, events)

    def run(self) -> None:
        steps_done, loss_before = self._begin()
        total_steps = self._schedule.total_steps
        batches = self._batches.between(steps_done, total_steps, self._plan.loader_workers)
        self._events.phase("steps")
        for step in range(steps_done + 1, total_steps + 1):
            began = time.perf_counter()
            batch = next(batches)
            fetched = time.perf_counter()
            loss, gradient_norm = self._step(step, batch)
            computed = time.perf_counter()
            self._saver.raise_if_failed()
            due = step % self._plan.saving.every_steps == 0 or step == total_steps
            stall = self._checkpoint(step, loss_before) if due else 0.0
            self._events.emit(
                "step",
                step=step,
                totalSteps=total_steps,
                loss=loss,
                gradientNorm=gradient_norm,
                learningRate=self._schedule.learning_rate(step),
                tokens=batch.tokens,
                rows=batch.row_ids,
                dataWaitSeconds=fetched - began,
                computeSeconds=computed - fetched,
                checkpointStallSeconds=stall,
            )

    def _begin(self) -> tuple[int, float]:
        """Returns the steps already done, and the held-out loss before the first of them."""
        checkpoint = self._plan.resume_from
        position = read_position(checkpoint) if checkpoint else None
        steps_left = range(position.step if position else 0, self._schedule.total_steps)
        self._objective.begin(row for step in steps_left for row in self._batches.rows_of(step))
        if checkpoint is None or position is None:
            return 0, self._validate(0)
        self._events.phase("restore")
        load(self._optimizer.state(), checkpoint)
        return position.step, position.held_out_loss_before

    def _step(self, step: int, batch: Counted) -> tuple[float, float]:
        # Dropout and rounding draw from the step's own seed, so its number is all the random state to restore.
        digest = hashlib.sha256(f"{self._plan.seed}/{step}/{self._group.rank}".encode()).digest()
        torch.manual_seed(int.from_bytes(digest[:8]))
        summed = torch.zeros((), device=self._group.device)
        divisor = self._objective.divisor(batch)
        for part in self._objective.summed_losses(batch, training=True):
            (part * (self._group.size / divisor)).backward()  # The ranks' gradients are averaged.
            summed += part.detach()
            self._events.progressed()
        self._student.average_gradients()
        gradient_norm = self._student.clip_gradients(self._plan.max_gradient_norm)
        loss = float(self._group.total(summed)) / divisor
        _require_finite("loss", loss, step)
        _require_finite("gradient", gradient_norm, step)

        self._optimizer.update(step, self._schedule.learning_rate(step))
        if self._group.device.type == "cuda":
            torch.cuda.synchronize()  # Or the update's time would be counted as the next step's wait for data.
        return loss, gradient_norm

    def _validate(self, step: int) -> float:
        self._events.phase("validate")
        summed = torch.zeros((), device=self._group.device)
        held_out = self._objective.held_out
        for part in self._objective.summed_losses(held_out, training=False):
            summed += part
            self._events.progressed()
        loss = float(self._group.total(summed)) / self._objective.divisor(held_out)
        _require_finite("held-out loss", loss, step)
        self._events.emit("validated", step=step, heldOutLoss=loss, rows=len(held_out.row_ids))
        return loss

    def _checkpoint(self, step: int, loss_before: float) -> float:
        """Returns how long the save held training up."""
        last = step == self._schedule.total_steps
        held_out_loss = self._validate(step) if last or self._plan.saving.keep_best else None
        self._events.phase("save")
        began = time.perf_counter()
        position = Position(step, self._schedule.total_steps, self._group.size, held_out_loss, loss_before)
        self._saver.save(self._optimizer.state(), position, wait=last)
        stall = time.perf_counter() - began
        if not last:
            self._events.phase("steps")
        return stall


def _require_finite(name: str, value: float, step: int) -> None:
    if not math.isfinite(value):
        advice = "Lower settings.learningRate." if step > 0 else "The student's weights are not sound."
        raise CannotContinue(f"The {name} is not finite ({value}) at step {step}. {advice}")
