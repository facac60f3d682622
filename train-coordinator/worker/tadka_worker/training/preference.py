"""Direct preference optimisation (Rafailov et al., 2023), against the weights that the training started with."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch.nn import functional

from tadka_worker.training.group import Group
from tadka_worker.training.objective import held_out_sample
from tadka_worker.training.packing import Pack
from tadka_worker.training.plan import Preference
from tadka_worker.training.rows import Pair
from tadka_worker.training.student import Student


@dataclass(frozen=True)
class PackedPair:
    """`place` is the pair's among the training's and then the held-out ones. A rank that has none left gets None."""

    place: int | None
    chosen: Pack
    rejected: Pack


@dataclass(frozen=True)
class PairBatch:
    """One rank's share of a batch. The ids and counts are of the whole batch."""

    pairs: list[PackedPair]
    row_ids: list[str]
    tokens: int
    chosen_tokens: int


class Preferring:
    """The start's likelihoods are worked out beforehand, so no second model is kept in memory."""

    def __init__(
        self,
        student: Student,
        group: Group,
        settings: Preference,
        train: Sequence[Pair],
        follows: Sequence[bool],
        held_out: Sequence[Pair],
        sample: int,
        progressed: Callable[[], None],
    ) -> None:
        self._student = student
        self._group = group
        self._settings = settings
        self._progressed = progressed
        self._train = train
        self._held_out = [held_out[row] for row in held_out_sample(len(held_out), sample)]
        self.rows = len(train)
        # In one batch, two pairs that mirror each other cancel in all but what their requests teach.
        self.follows: Sequence[bool] = follows
        self._held_out_places = list(range(self.rows, self.rows + len(self._held_out)))
        self.held_out = self.batch_of(self._held_out_places)
        self._margins_at_start = torch.zeros(0)

    def batch_of(self, rows: list[int]) -> PairBatch:
        pairs = [self._train[row] if row < self.rows else self._held_out[row - self.rows] for row in rows]
        rank, ranks = self._group.rank, self._group.size
        mine = [
            PackedPair(place, Pack.of([pair.chosen]), Pack.of([pair.rejected]))
            for place, pair in zip(rows[rank::ranks], pairs[rank::ranks], strict=True)
        ]
        # Sharded ranks exchange weights in every pass, so all make as many passes.
        idle = [PackedPair(None, Pack.of([]), Pack.of([]))] * (math.ceil(len(rows) / ranks) - len(mine))
        return PairBatch(
            mine + idle,
            row_ids=[pair.chosen.row_id for pair in pairs],
            tokens=sum(len(example.tokens) for pair in pairs for example in pair),
            chosen_tokens=sum(pair.chosen.answer_length for pair in pairs),
        )

    def begin(self, rows: Iterator[int]) -> None:
        places, ranks = sorted({*rows, *self._held_out_places}), self._group.size
        margins = torch.zeros(self.rows + len(self._held_out), device=self._group.device)
        for first in range(0, len(places), ranks):
            (pair,) = self.batch_of(places[first : first + ranks]).pairs
            chosen, rejected = self._surprisals(pair, training=False)
            if pair.place is not None:
                margins[pair.place] = rejected - chosen
            self._progressed()
        self._margins_at_start = self._group.total(margins)

    def summed_losses(self, batch: PairBatch, *, training: bool) -> Iterator[torch.Tensor]:
        # The supervised term is a mean over tokens, and the other over pairs.
        of_a_token = self._settings.supervised_weight * len(batch.row_ids) / batch.chosen_tokens
        for pair in batch.pairs:
            chosen, rejected = self._surprisals(pair, training=training)
            if pair.place is None:
                yield 0 * (chosen + rejected)
            else:
                gained = rejected - chosen - float(self._margins_at_start[pair.place])
                yield of_a_token * chosen - functional.logsigmoid(self._settings.beta * gained)

    def divisor(self, batch: PairBatch) -> int:
        return len(batch.row_ids)

    def _surprisals(self, pair: PackedPair, *, training: bool) -> tuple[torch.Tensor, torch.Tensor]:
        loss = self._student.summed_loss
        return loss(pair.chosen, training=training), loss(pair.rejected, training=training)
