"""Which rows make each step. It follows from the seed and the step alone, so any number of ranks can resume it."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch.utils.data import DataLoader, Dataset

from tadka_worker.training.examples import Example

NO_LOSS = -100


@dataclass(frozen=True)
class MicroBatch:
    """Both are (rows, positions). `targets` holds the next token where it is part of the answer, else NO_LOSS."""

    inputs: torch.Tensor
    targets: torch.Tensor


@dataclass(frozen=True)
class Batch:
    """One rank's share of a batch. The ids and counts are of the whole batch."""

    micro_batches: list[MicroBatch]
    row_ids: list[str]
    tokens: int
    answer_tokens: int


@dataclass(frozen=True)
class Share:
    rank: int
    ranks: int
    micro_batch_size: int

    def of(self, examples: Sequence[Example]) -> Batch:
        # Rows of like length go together, which keeps padding low and the ranks in step.
        mine = sorted(examples, key=lambda example: -len(example.tokens))[self.rank :: self.ranks]
        # Sharded ranks exchange weights in every pass, so all make as many passes, if need be on nothing.
        passes = math.ceil(len(examples) / (self.ranks * self.micro_batch_size))
        size = self.micro_batch_size
        return Batch(
            micro_batches=[_collate(mine[index * size : (index + 1) * size]) for index in range(passes)],
            row_ids=[example.row_id for example in examples],
            tokens=sum(len(example.tokens) for example in examples),
            answer_tokens=sum(example.answer_length for example in examples),
        )


def _collate(examples: Sequence[Example]) -> MicroBatch:
    """Pads on the right, where causal attention never looks, so no attention mask is needed."""
    shape = (max(len(examples), 1), max((len(example.tokens) - 1 for example in examples), default=1))
    inputs, targets = torch.zeros(shape, dtype=torch.long), torch.full(shape, NO_LOSS)
    for row, example in enumerate(examples):
        tokens = torch.tensor(example.tokens)
        end = len(tokens) - 1
        inputs[row, :end] = tokens[:-1]
        targets[row, example.prompt_length - 1 : end] = tokens[example.prompt_length :]
    return MicroBatch(inputs, targets)


class Batches(Dataset[Batch]):
    """An endless run of epochs, each shuffled afresh, cut into batches. Item n is the batch after n finished steps."""

    def __init__(self, examples: Sequence[Example], batch_size: int, seed: int, share: Share) -> None:
        self._examples = examples
        self._batch_size = batch_size
        self._seed = seed
        self._share = share
        self._epoch = -1
        self._order: list[Example] = []

    def __getitem__(self, index: int) -> Batch:
        first = index * self._batch_size
        return self._share.of([self._sample(offset) for offset in range(first, first + self._batch_size)])

    def between(self, steps_done: int, total_steps: int, workers: int) -> Iterator[Batch]:
        steps = range(steps_done, total_steps)
        return iter(DataLoader(self, batch_size=None, sampler=steps, num_workers=workers))

    def _sample(self, offset: int) -> Example:
        epoch, position = divmod(offset, len(self._examples))
        if epoch != self._epoch:
            self._epoch, self._order = epoch, shuffled(self._examples, f"{self._seed}/epoch/{epoch}")
        return self._order[position]


def shuffled(examples: Sequence[Example], seed: str) -> list[Example]:
    # Python promises the same random() for a seed in every version, and does not promise the same shuffle().
    draws = random.Random(seed)
    return sorted(examples, key=lambda _: draws.random())
