"""A step's rows as the tensors of one rank's passes: no padding, and what rows begin with alike is there once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import torch

from tadka_worker.training.examples import Example


@dataclass(frozen=True)
class Pack:
    """The rows of one pass. All the tensors are flat."""

    tokens: torch.Tensor
    positions: torch.Tensor
    """Of each token, in its row."""
    rows: list[torch.Tensor]
    """Each row as indices into `tokens`: first those it shares with the row before, then its own."""
    shared: list[int]
    scored: torch.Tensor
    """The indices of the tokens whose successor is part of an answer."""
    targets: torch.Tensor

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Pack":
        tokens: list[int] = []
        positions: list[int] = []
        rows: list[list[int]] = []
        shared, scored, targets = [], [], []
        # An empty pass still needs a token to run on.
        for example, common in _with_shared_lengths(examples or [Example("", [0, 0], prompt_length=2)]):
            own = example.tokens[common:-1]
            rows.append([*(rows[-1][:common] if rows else []), *range(len(tokens), len(tokens) + len(own))])
            shared.append(common)
            tokens += own
            positions += range(common, common + len(own))
            scored += rows[-1][example.prompt_length - 1 :]
            targets += example.tokens[example.prompt_length :]
        return cls(_ids(tokens), _ids(positions), [_ids(row) for row in rows], shared, _ids(scored), _ids(targets))

    def to(self, device: torch.device) -> "Pack":
        rows = [row.to(device) for row in self.rows]
        tokens, positions = self.tokens.to(device), self.positions.to(device)
        return Pack(tokens, positions, rows, self.shared, self.scored.to(device), self.targets.to(device))


@dataclass(frozen=True)
class Batch:
    """One rank's share of a batch. The ids and counts are of the whole batch."""

    packs: list[Pack]
    row_ids: list[str]
    tokens: int
    answer_tokens: int


@dataclass(frozen=True)
class Share:
    """A pass holds at most `pass_rows` rows, and `pass_tokens` tokens unless one row is longer."""

    rank: int
    ranks: int
    pass_rows: int
    pass_tokens: int

    def of(self, examples: Sequence[Example]) -> Batch:
        # Dealt by length, which keeps the ranks in step.
        longest_first = sorted(examples, key=lambda example: -len(example.tokens))
        of_rank = [self._passes(longest_first[rank :: self.ranks]) for rank in range(self.ranks)]
        # Sharded ranks exchange weights in every pass, so all make as many passes, if need be on nothing.
        mine = of_rank[self.rank] + [[]] * (max(map(len, of_rank)) - len(of_rank[self.rank]))
        return Batch(
            packs=[Pack.of(rows) for rows in mine],
            row_ids=[example.row_id for example in examples],
            tokens=sum(len(example.tokens) for example in examples),
            answer_tokens=sum(example.answer_length for example in examples),
        )

    def _passes(self, examples: Sequence[Example]) -> list[list[Example]]:
        passes: list[list[Example]] = []
        tokens = 0
        for example in sorted(examples, key=lambda example: example.tokens):
            tokens += len(example.tokens)  # Shared ones too, since attention keeps a copy of them for each row.
            if not passes or len(passes[-1]) == self.pass_rows or tokens > self.pass_tokens:
                passes.append([])
                tokens = len(example.tokens)
            passes[-1].append(example)
        return passes


def _with_shared_lengths(examples: Sequence[Example]) -> list[tuple[Example, int]]:
    """In the order that puts like beginnings together. Only tokens that carry no loss are shared."""
    ordered, before = [], list[int]()
    for example in sorted(examples, key=lambda example: example.tokens):
        unscored = example.tokens[: example.prompt_length - 1]
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(unscored, before, strict=False))
        ordered.append((example, sum(1 for _ in alike)))
        before = unscored
    return ordered


def _ids(values: list[int]) -> torch.Tensor:
    return torch.tensor(values, dtype=torch.long)
