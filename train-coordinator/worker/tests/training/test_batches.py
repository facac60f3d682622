from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tadka_worker.training.batches import Batches, shuffled
from tadka_worker.training.examples import Example
from tadka_worker.training.packing import Share
from tadka_worker.training.schedule import Schedule

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)


def examples(count):
    """Row n answers with its own number, one to three times."""
    return [Example(str(n), [0, 0] + [n] * (1 + n % 3), prompt_length=2) for n in range(count)]


def test_a_shared_beginning_is_there_once_and_only_answers_are_targets():
    rows = [Example("a", [1, 2, 3, 4, 9], prompt_length=4), Example("b", [1, 2, 6, 7, 8, 9], prompt_length=4)]
    (pack,) = Share(rank=0, ranks=1, pass_rows=2, pass_tokens=11).of(rows).packs

    assert pack.tokens.tolist() == [1, 2, 3, 4, 6, 7, 8]
    assert pack.positions.tolist() == [0, 1, 2, 3, 2, 3, 4]
    assert (pack.tokens[pack.scored].tolist(), pack.targets.tolist()) == ([4, 7, 8], [9, 8, 9])


few_tokens = st.lists(st.integers(0, 1), min_size=1, max_size=5)


@seeded
@given(
    rows=st.lists(st.tuples(few_tokens, few_tokens), min_size=1, max_size=20),
    ranks=st.integers(1, 5),
    pass_rows=st.integers(1, 6),
    pass_tokens=st.integers(10, 30),
)
def test_the_ranks_make_as_many_passes_and_score_each_answer_token_once_after_its_own_row(
    rows, ranks, pass_rows, pass_tokens
):
    given_rows = [Example("", prompt + answer, len(prompt)) for prompt, answer in rows]
    shares = [Share(rank, ranks, pass_rows, pass_tokens).of(given_rows) for rank in range(ranks)]

    seen = Counter()
    for pack in (pack for share in shares for pack in share.packs):
        assert len(pack.rows) <= pass_rows and sum(map(len, pack.rows)) <= pass_tokens
        for index, target in zip(pack.scored.tolist(), pack.targets.tolist(), strict=True):
            (row,) = [row for row in pack.rows if index in row]
            seen[(*pack.tokens[row[: pack.positions[index] + 1]].tolist(), target)] += 1
    assert len({len(share.packs) for share in shares}) == 1
    assert seen == Counter((*prompt, *answer[: n + 1]) for prompt, answer in rows for n in range(len(answer)))


def test_the_order_is_the_one_that_released_checkpoints_were_trained_in():
    assert shuffled(10, "7/epoch/0").tolist() == [5, 9, 3, 6, 2, 8, 0, 7, 4, 1]


@seeded
@given(rows=st.integers(1, 12), batch_size=st.integers(1, 7), seed=st.integers())
def test_every_epoch_has_every_row_once(rows, batch_size, seed):
    batches = Batches(rows, batch_size, seed, list)
    order = [row for step in range(2 * rows) for row in batches[step]]

    for epoch in (order[:rows], order[rows : 2 * rows]):
        assert sorted(epoch) == list(range(rows))


def test_the_order_changes_with_the_epoch_and_the_seed():
    orders = {tuple(Batches(20, 20, seed, list)[n]) for seed in (1, 2) for n in (0, 1)}
    assert len(orders) == 4


@pytest.mark.parametrize(
    ("shape", "rates"),
    [
        ("constant", [0.5, 1, 1, 1, 1]),
        ("linear", [0.5, 1, 0.7, 0.4, 0.1]),
        ("cosine", [0.5, 1, 0.775, 0.325, 0.1]),
    ],
)
def test_the_rate_warms_up_and_decays_to_a_tenth(shape, rates):
    schedule = Schedule(shape, peak=1.0, total_steps=5, warmup_steps=1)
    assert [schedule.learning_rate(step) for step in range(1, 6)] == pytest.approx(rates)
