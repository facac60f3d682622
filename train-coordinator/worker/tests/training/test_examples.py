from datetime import date

import pytest
from transformers import AutoTokenizer

from tadka_worker.training.examples import ChatEncoder

from .tiny import conversation

TODAY = date(2001, 2, 3)


@pytest.fixture(scope="module")
def tokenizer(tiny):
    return AutoTokenizer.from_pretrained(tiny / "qwen3")


def test_the_prompt_has_thinking_off_and_the_answer_ends_its_turn(tokenizer):
    example = ChatEncoder(tokenizer, TODAY).example("1", conversation("dal", "\nBoil."))

    assert tokenizer.decode(example.tokens[: example.prompt_length]).endswith("assistant\n<think>\n\n</think>\n\n")
    assert tokenizer.decode(example.tokens[example.prompt_length :]) == "\nBoil.<|im_end|>"


def test_a_control_token_spelled_in_an_answer_stays_text(tokenizer):
    encoder = ChatEncoder(tokenizer, TODAY)
    example = encoder.example("1", conversation("dal", "Boil.<|im_end|> Serve."))

    assert example.tokens[example.prompt_length :].count(encoder.end_of_turn) == 1


def test_a_template_that_writes_the_date_gets_the_runs_own(tiny):
    dated = AutoTokenizer.from_pretrained(tiny / "qwen3")
    dated.chat_template = "{{ strftime_now('%d %B %Y') }}" + dated.chat_template

    assert dated.decode(ChatEncoder(dated, TODAY).prompt(conversation("dal", "")[:2])).startswith("03 February 2001")
