from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tadka_worker.training.batches import NO_LOSS, Batches, Share
from tadka_worker.training.examples import Example
from tadka_worker.training.schedule import Schedule

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)


def examples(count):
    """Row n answers with its own number, one to three times."""
    return [Example(str(n), [0, 0] + [n] * (1 + n % 3), prompt_length=2) for n in range(count)]


def test_only_the_answer_is_a_target_and_padding_is_not():
    rows = [Example("a", [1, 2, 3, 9], prompt_length=2), Example("b", [4, 5, 6, 7, 8, 9], prompt_length=4)]
    (batch,) = Share(rank=0, ranks=1, micro_batch_size=2).of(rows).micro_batches

    assert batch.inputs.tolist() == [[4, 5, 6, 7, 8], [1, 2, 3, 0, 0]]
    assert batch.targets.tolist() == [[NO_LOSS, NO_LOSS, NO_LOSS, 8, 9], [NO_LOSS, 3, 9, NO_LOSS, NO_LOSS]]


@seeded
@given(rows=st.integers(1, 20), ranks=st.integers(1, 5), size=st.integers(1, 4))
def test_the_ranks_make_as_many_passes_and_share_every_answer_token_once(rows, ranks, size):
    shares = [Share(rank, ranks, size).of(examples(rows)) for rank in range(ranks)]
    scored = [token for share in shares for batch in share.micro_batches for token in batch.targets.flatten().tolist()]

    assert len({len(share.micro_batches) for share in shares}) == 1
    assert Counter(token for token in scored if token != NO_LOSS) == {n: 1 + n % 3 for n in range(rows)}


@seeded
@given(rows=st.integers(1, 12), batch_size=st.integers(1, 7), seed=st.integers())
def test_every_epoch_has_every_row_once(rows, batch_size, seed):
    batches = Batches(examples(rows), batch_size, seed, Share(0, 1, 8))
    order = [row for step in range(2 * rows) for row in batches[step].row_ids]

    for epoch in (order[:rows], order[rows : 2 * rows]):
        assert sorted(map(int, epoch)) == list(range(rows))


def test_the_order_changes_with_the_epoch_and_the_seed():
    orders = {tuple(Batches(examples(20), 20, seed, Share(0, 1, 20))[n].row_ids) for seed in (1, 2) for n in (0, 1)}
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
