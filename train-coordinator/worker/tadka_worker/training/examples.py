"""Dataset rows as token ids, laid out exactly as the serving engine will see them."""

import json
import re
from dataclasses import dataclass
from datetime import date

from transformers import PreTrainedTokenizerBase

from tadka_worker.failures import CannotContinue

Message = dict[str, str]
CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


@dataclass(frozen=True)
class Example:
    """`tokens` is the prompt, then the answer, then the end-of-turn token. Only the last two carry loss."""

    row_id: str
    tokens: list[int]
    prompt_length: int

    @property
    def answer_length(self) -> int:
        return len(self.tokens) - self.prompt_length


class ChatEncoder:
    """Applies the model's own chat template, with thinking off. One that writes the date is given `today`."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, today: date) -> None:
        if not tokenizer.chat_template:
            raise CannotContinue("The student has no chat template. Choose an instruction-tuned model.")
        self._tokenizer = tokenizer
        # Transformers gives a template its own clock, and takes no other.
        self._template = CLOCK.sub(lambda call: json.dumps(today.strftime(call[2])), tokenizer.get_chat_template())
        self.end_of_turn = self._find_end_of_turn()

    def prompt(self, messages: list[Message]) -> list[int]:
        return self._encode(self.render(messages, add_generation_prompt=True))

    def example(self, row_id: str, messages: list[Message]) -> Example:
        # The two halves are tokenized apart, as at serving time: together, a token could span the boundary.
        prompt = self.prompt(messages[:-1])
        answer = self._encode(messages[-1]["content"], as_plain_text=True)
        return Example(row_id, [*prompt, *answer, self.end_of_turn], len(prompt))

    def _find_end_of_turn(self) -> int:
        """The first control token that the template puts after an answer. It is not always the tokenizer's EOS."""
        answer = "the-end-of-the-answer"
        turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": answer}]
        closing = self._encode(self.render(turns, add_generation_prompt=False).rpartition(answer)[2])
        control_tokens = self._tokenizer.added_tokens_decoder
        for token in closing:
            if token in control_tokens:
                return token
        raise CannotContinue("The student's chat template ends an answer with no end-of-turn token.")

    def render(self, messages: list[Message], *, add_generation_prompt: bool) -> str:
        return str(
            self._tokenizer.apply_chat_template(
                messages,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                enable_thinking=False,
                chat_template=self._template,
            )
        )

    def _encode(self, text: str, *, as_plain_text: bool = False) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=as_plain_text))
