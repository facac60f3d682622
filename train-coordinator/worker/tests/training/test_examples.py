import json

import pytest
from transformers import AutoTokenizer

from tadka_worker.failures import CannotContinue
from tadka_worker.training.examples import ChatEncoder, read_split

from .tiny import conversation


@pytest.fixture(scope="module")
def tokenizer(tiny):
    return AutoTokenizer.from_pretrained(tiny / "qwen3")


def test_the_prompt_has_thinking_off_and_the_answer_ends_its_turn(tokenizer):
    example = ChatEncoder(tokenizer).example("1", conversation("dal", "\nBoil."))

    assert tokenizer.decode(example.tokens[: example.prompt_length]).endswith("assistant\n<think>\n\n</think>\n\n")
    assert tokenizer.decode(example.tokens[example.prompt_length :]) == "\nBoil.<|im_end|>"


def test_a_control_token_spelled_in_an_answer_stays_text(tokenizer):
    encoder = ChatEncoder(tokenizer)
    example = encoder.example("1", conversation("dal", "Boil.<|im_end|> Serve."))

    assert example.tokens[example.prompt_length :].count(encoder.end_of_turn) == 1


def test_rows_that_are_too_long_are_left_out_whole(tokenizer, tmp_path):
    rows = [{"id": name, "messages": conversation("dal", "x" * size)} for name, size in [("short", 5), ("long", 200)]]
    file = tmp_path / "train.jsonl"
    file.write_text("\n".join(map(json.dumps, rows)))

    split = read_split(file, ChatEncoder(tokenizer), 100)
    assert ([example.row_id for example in split.examples], split.too_long) == (["short"], 1)
    with pytest.raises(CannotContinue, match=r"No row of train.jsonl fits settings.maxTokens \(10\)"):
        read_split(file, ChatEncoder(tokenizer), 10)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "train.jsonl has no rows"),
        ("\n{", "Line 2 of train.jsonl is not a row"),
        ('{"messages": [null]}', "Line 1 of train.jsonl is not a row"),
        (json.dumps({"messages": conversation("dal", "Boil.")[:2]}), "not a request followed by an answer"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(tokenizer, tmp_path, content, message):
    (tmp_path / "train.jsonl").write_text(content)
    with pytest.raises(CannotContinue, match=message):
        read_split(tmp_path / "train.jsonl", ChatEncoder(tokenizer), 100)
