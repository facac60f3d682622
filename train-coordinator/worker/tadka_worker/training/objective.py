"""What a training minimises, and the usual choice: the answers' cross-entropy."""

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

import torch

from tadka_worker.training.batches import shuffled
from tadka_worker.training.examples import Example
from tadka_worker.training.packing import Batch, Share
from tadka_worker.training.student import Student


class Counted(Protocol):
    @property
    def row_ids(self) -> list[str]: ...
    @property
    def tokens(self) -> int: ...


OwnBatch = TypeVar("OwnBatch", bound=Counted)


class Objective(Protocol[OwnBatch]):
    rows: int
    follows: Sequence[bool]
    held_out: OwnBatch

    def batch_of(self, rows: list[int]) -> OwnBatch:
        """This rank's share of those rows."""

    def begin(self, rows: Iterator[int]) -> None:
        """Told the rows that are still to come, while the student has the weights that it started with."""

    def summed_losses(self, batch: OwnBatch, *, training: bool) -> Iterator[torch.Tensor]:
        """One for each pass. Every rank makes as many."""

    def divisor(self, batch: OwnBatch) -> int:
        """Makes the batch's mean of all the ranks' sums."""


def held_out_sample(rows: int, size: int) -> list[int]:
    """It does not depend on the run's seed, so runs on one dataset can be compared."""
    return [int(row) for row in shuffled(rows, "held-out")[:size]]


class Supervised:
    def __init__(
        self, student: Student, share: Share, train: Sequence[Example], held_out: Sequence[Example], sample: int
    ) -> None:
        self._student = student
        self._share = share
        self._train = train
        self.rows = len(train)
        self.follows: Sequence[bool] = ()
        self.held_out = share.of([held_out[row] for row in held_out_sample(len(held_out), sample)])

    def batch_of(self, rows: list[int]) -> Batch:
        return self._share.of([self._train[row] for row in rows])

    def begin(self, rows: Iterator[int]) -> None:
        pass

    def summed_losses(self, batch: Batch, *, training: bool) -> Iterator[torch.Tensor]:
        return (self._student.summed_loss(pack, training=training) for pack in batch.packs)

    def divisor(self, batch: Batch) -> int:
        """Every answer token of the batch weighs the same, however it is split."""
        return batch.answer_tokens
