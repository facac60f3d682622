"""Dataset rows as token ids, laid out exactly as the serving engine will see them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from transformers import PreTrainedTokenizerBase

from tadka_worker.failures import CannotContinue

Message = dict[str, str]


@dataclass(frozen=True)
class Example:
    """`tokens` is the prompt, then the answer, then the end-of-turn token. Only the last two carry loss."""

    row_id: str
    tokens: list[int]
    prompt_length: int

    @property
    def answer_length(self) -> int:
        return len(self.tokens) - self.prompt_length


@dataclass(frozen=True)
class Split:
    examples: list[Example]
    too_long: int


class ChatEncoder:
    """Applies the model's own chat template, with thinking off."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        if not tokenizer.chat_template:
            raise CannotContinue("The student has no chat template. Choose an instruction-tuned model.")
        self._tokenizer = tokenizer
        self.end_of_turn = self._find_end_of_turn()

    def prompt(self, messages: list[Message]) -> list[int]:
        return self._encode(self._render(messages, add_generation_prompt=True))

    def example(self, row_id: str, messages: list[Message]) -> Example:
        # The two halves are tokenized apart, as at serving time: together, a token could span the boundary.
        prompt = self.prompt(messages[:-1])
        answer = self._encode(messages[-1]["content"], as_plain_text=True)
        return Example(row_id, [*prompt, *answer, self.end_of_turn], len(prompt))

    def _find_end_of_turn(self) -> int:
        """The first control token that the template puts after an answer. It is not always the tokenizer's EOS."""
        answer = "the-end-of-the-answer"
        turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": answer}]
        closing = self._encode(self._render(turns, add_generation_prompt=False).rpartition(answer)[2])
        control_tokens = self._tokenizer.added_tokens_decoder
        for token in closing:
            if token in control_tokens:
                return token
        raise CannotContinue("The student's chat template ends an answer with no end-of-turn token.")

    def _render(self, messages: list[Message], *, add_generation_prompt: bool) -> str:
        return str(
            self._tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=add_generation_prompt, enable_thinking=False
            )
        )

    def _encode(self, text: str, *, as_plain_text: bool = False) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=as_plain_text))


def read_split(file: Path, encoder: ChatEncoder, max_tokens: int) -> Split:
    """Rows over `max_tokens` are left out: a cut row would teach the model an answer that never ends."""
    examples = [encoder.example(row_id, messages) for row_id, messages in _conversations(file)]
    fitting = [example for example in examples if len(example.tokens) <= max_tokens]
    if not examples:
        raise CannotContinue(f"The dataset's {file.name} has no rows. Generate more rows, or change the split.")
    if not fitting:
        shortest = min(len(example.tokens) for example in examples)
        raise CannotContinue(
            f"No row of {file.name} fits settings.maxTokens ({max_tokens}). The shortest has {shortest} tokens."
        )
    return Split(fitting, too_long=len(examples) - len(fitting))


def _conversations(file: Path) -> Iterator[tuple[str, list[Message]]]:
    with file.open("rb") as lines:
        for number, line in enumerate(lines, start=1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
                messages = [{"role": turn["role"], "content": turn["content"]} for turn in row["messages"]]
            except (ValueError, KeyError, TypeError) as error:
                raise CannotContinue(f"Line {number} of {file.name} is not a row of chat messages.") from error
            all_text = all(isinstance(turn["content"], str) for turn in messages)
            if not all_text or len(messages) < 2 or messages[-1]["role"] != "assistant":
                raise CannotContinue(f"Line {number} of {file.name} is not a request followed by an answer.")
            yield str(row.get("id", number)), messages
