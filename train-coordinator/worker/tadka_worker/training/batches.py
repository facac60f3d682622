"""Which rows make each step. It follows from the seed and the step alone, so any number of ranks can resume it."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import DataLoader, Dataset

from tadka_worker.training.examples import Example
from tadka_worker.training.packing import Batch, Share


class Batches(Dataset[Batch]):
    """An endless run of epochs, each shuffled afresh, cut into batches. Item n is the batch after n finished steps."""

    def __init__(self, examples: Sequence[Example], batch_size: int, seed: int, share: Share) -> None:
        self._examples = examples
        self._batch_size = batch_size
        self._seed = seed
        self._share = share
        self._epoch = -1
        self._order = shuffled(0, "")

    def __getitem__(self, index: int) -> Batch:
        first = index * self._batch_size
        return self._share.of([self._sample(offset) for offset in range(first, first + self._batch_size)])

    def between(self, steps_done: int, total_steps: int, workers: int) -> Iterator[Batch]:
        steps = range(steps_done, total_steps)
        return iter(DataLoader(self, batch_size=None, sampler=steps, num_workers=workers))

    def _sample(self, offset: int) -> Example:
        epoch, position = divmod(offset, len(self._examples))
        if epoch != self._epoch:
            self._epoch, self._order = epoch, shuffled(len(self._examples), f"{self._seed}/epoch/{epoch}")
        return self._examples[int(self._order[position])]


def shuffled(count: int, seed: str) -> NDArray[np.intp]:
    # Python promises the same random() for a seed in every version, and does not promise the same shuffle().
    draws = random.Random(seed)
    return np.fromiter((draws.random() for _ in range(count)), float, count).argsort(kind="stable")
