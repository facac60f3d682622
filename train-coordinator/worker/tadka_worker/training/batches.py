"""Which rows make each step. It follows from the seed and the step alone, so any number of ranks can resume it."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import DataLoader, Dataset

AnyBatch = TypeVar("AnyBatch")


class Batches(Dataset[AnyBatch]):
    """An endless run of epochs, each shuffled afresh, cut into batches. Item n is the batch after n finished steps."""

    def __init__(
        self,
        rows: int,
        batch_size: int,
        seed: int,
        batch_of: Callable[[list[int]], AnyBatch],
        follows: Sequence[bool] = (),
    ) -> None:
        """`follows` marks the rows that stay behind the row before them."""
        self._rows = rows
        self._follows = follows
        self._batch_size = batch_size
        self._seed = seed
        self._batch_of = batch_of
        self._epoch = -1
        self._order = shuffled(0, "")

    def __getitem__(self, index: int) -> AnyBatch:
        return self._batch_of(self.rows_of(index))

    def rows_of(self, index: int) -> list[int]:
        first = index * self._batch_size
        return [self._sample(offset) for offset in range(first, first + self._batch_size)]

    def between(self, steps_done: int, total_steps: int, workers: int) -> Iterator[AnyBatch]:
        steps = range(steps_done, total_steps)
        return iter(DataLoader(self, batch_size=None, sampler=steps, num_workers=workers))

    def _sample(self, offset: int) -> int:
        epoch, position = divmod(offset, self._rows)
        if epoch != self._epoch:
            self._epoch, self._order = epoch, shuffled(self._rows, f"{self._seed}/epoch/{epoch}", self._follows)
        return int(self._order[position])


def shuffled(count: int, seed: str, follows: Sequence[bool] = ()) -> NDArray[np.intp]:
    # Python promises the same random() for a seed in every version, and does not promise the same shuffle().
    draws = random.Random(seed)
    keys = np.fromiter((draws.random() for _ in range(count)), float, count)
    for row in np.flatnonzero(follows):
        keys[row] = keys[row - 1]
    return keys.argsort(kind="stable")
