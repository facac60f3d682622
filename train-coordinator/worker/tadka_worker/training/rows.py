"""A dataset's file as a sequence of examples. A row is read and tokenised when a step needs it."""

import json
from abc import abstractmethod
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, overload

import numpy as np
import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training.examples import ChatEncoder, Example, Message
from tadka_worker.training.group import Group

Item = TypeVar("Item")


class TokenisedLines(Sequence[Item]):
    """Leaves out rows over `max_tokens`: a cut row would teach the model an answer that never ends.

    All ranks make theirs together, each measuring a share of the rows. Only each row's place stays in memory.
    `follows` marks the rows that have the id of the row before them.
    """

    def __init__(self, file: Path, encoder: ChatEncoder, max_tokens: int, group: Group) -> None:
        self._file = file
        self._encoder = encoder
        places, own_lengths, id_runs = array("q"), array("i"), array("i")
        with file.open("rb") as lines:
            start, last_id = 0, None
            for number, line in enumerate(lines, start=1):
                if line.strip():
                    row_id, chats = self._parse(line, number)
                    mine = len(own_lengths) % group.size == group.rank
                    own_lengths.append(max(len(encoder.example(row_id, chat).tokens) for chat in chats) if mine else 0)
                    places.extend((start, number))
                    id_runs.append(id_runs[-1] if row_id == last_id else number)
                    last_id = row_id
                start += len(line)
        if not places:
            raise CannotContinue(f"The dataset's {file.name} has no rows. Generate more rows, or change the split.")
        lengths = group.total(torch.frombuffer(own_lengths, dtype=torch.int32))
        fits = lengths <= max_tokens
        if not fits.any():
            raise CannotContinue(
                f"No row of {file.name} fits settings.maxTokens ({max_tokens}). "
                f"The shortest has {int(lengths.min())} tokens."
            )
        self._places = torch.frombuffer(places, dtype=torch.int64).view(-1, 2)[fits].numpy()
        self.follows: list[bool] = (np.diff(np.asarray(id_runs)[fits.numpy()], prepend=0) == 0).tolist()
        self.too_long = len(lengths) - len(self)
        self.longest = int(lengths[fits].max())

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        start, number = self._places[index].tolist()
        with self._file.open("rb") as lines:
            lines.seek(start)
            return self._read(lines.readline(), number)

    def _read(self, line: bytes, number: int) -> Item:
        row_id, chats = self._parse(line, number)
        return self._item([self._encoder.example(row_id, chat) for chat in chats])

    def _parse(self, line: bytes, number: int) -> tuple[str, list[list[Message]]]:
        try:
            row = json.loads(line)
            chats = [[{"role": turn["role"], "content": turn["content"]} for turn in chat] for chat in self._chats(row)]
        except (ValueError, KeyError, TypeError) as error:
            raise CannotContinue(f"Line {number} of {self._file.name} is not a row of chat messages.") from error
        for chat in chats:
            all_text = all(isinstance(turn["content"], str) for turn in chat)
            if not all_text or len(chat) < 2 or chat[-1]["role"] != "assistant":
                raise CannotContinue(f"Line {number} of {self._file.name} is not a request followed by an answer.")
        return str(row.get("id", number)), chats

    @abstractmethod
    def _chats(self, row: Any) -> list[Any]: ...

    @abstractmethod
    def _item(self, examples: list[Example]) -> Item: ...


class Rows(TokenisedLines[Example]):
    def _chats(self, row: Any) -> list[Any]:
        return [row["messages"]]

    def _item(self, examples: list[Example]) -> Example:
        return examples[0]


class Pair(NamedTuple):
    chosen: Example
    rejected: Example


class Pairs(TokenisedLines[Pair]):
    def _chats(self, row: Any) -> list[Any]:
        return [row["prompt"] + row["chosen"], row["prompt"] + row["rejected"]]

    def _item(self, examples: list[Example]) -> Pair:
        return Pair(*examples)
