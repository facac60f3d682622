import json
import tracemalloc
from datetime import date

import pytest
from transformers import AutoTokenizer

from tadka_worker.failures import CannotContinue
from tadka_worker.training.examples import ChatEncoder
from tadka_worker.training.rows import Rows

from .tiny import conversation


@pytest.fixture
def rows_of(tiny, tmp_path, group):
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(tiny / "qwen3"), date.today())

    def read(content, max_tokens=100):
        (tmp_path / "train.jsonl").write_text(content)
        return Rows(tmp_path / "train.jsonl", encoder, max_tokens, group)

    return read


def line(answer, **fields):
    return json.dumps({**fields, "messages": conversation("dal", answer)}, ensure_ascii=False)


def test_rows_that_are_too_long_are_left_out_whole(rows_of):
    content = "\r\n".join([line("दाल", id="short"), line("x" * 200, id="long"), "", line("Boil.")])

    rows = rows_of(content)
    assert ([example.row_id for example in rows], rows.too_long) == (["short", "4"], 1)
    with pytest.raises(CannotContinue, match=r"No row of train.jsonl fits settings.maxTokens \(10\)"):
        rows_of(content, max_tokens=10)


def test_the_rows_stay_on_disk(rows_of):
    content = "\n".join([line("Boil the dal. " * 20)] * 500)
    rows_of(line("Boil."))
    tracemalloc.start()
    rows = rows_of(content, max_tokens=500)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert len(rows) == 500
    assert held < len(content) / 4


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "train.jsonl has no rows"),
        ("\n{", "Line 2 of train.jsonl is not a row"),
        ('{"messages": [null]}', "Line 1 of train.jsonl is not a row"),
        (json.dumps({"messages": conversation("dal", "Boil.")[:2]}), "not a request followed by an answer"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(rows_of, content, message):
    with pytest.raises(CannotContinue, match=message):
        rows_of(content)
