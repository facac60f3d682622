"""Going on from a tuned model, and preference tuning."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from transformers import AutoTokenizer

from tadka_worker.checkpoints.export import export
from tadka_worker.failures import CannotContinue
from tadka_worker.training.batches import Batches
from tadka_worker.training.examples import ChatEncoder
from tadka_worker.training.plan import Lora, Preference
from tadka_worker.training.rows import Pairs

from .runs import LORA, Plans, Run, under_torchrun

METHODS = {"lora": LORA, "full": None}
PLAIN_DPO = Preference(beta=0.1, supervised_weight=0.0)
TRL = "trl==1.20.0"


@pytest.fixture(scope="module")
def tuned(train, tiny, tmp_path_factory):
    """For each method, a supervised run and what it exported."""
    scratch = tmp_path_factory.mktemp("tuned")
    runs = {method: train(Plans(tiny, scratch)(lora=lora)) for method, lora in METHODS.items()}
    for method, run in runs.items():
        export(run.checkpoint(6), run.plan.model_folder, scratch / method)
    return {method: (run, scratch / method) for method, run in runs.items()}


def preferring(plans, tuned, method, preference=PLAIN_DPO, **changes):
    return plans(lora=METHODS[method], start_folder=tuned[method][1], preference=preference, **changes)


@pytest.mark.parametrize("method", METHODS)
def test_a_training_goes_on_where_another_ended(train, plans, tuned, method):
    earlier, folder = tuned[method]
    run = train(plans(lora=METHODS[method], start_folder=folder, steps=1))
    assert run.held_out_losses[0] == pytest.approx(earlier.held_out_losses[-1], abs=1e-6)


def test_an_adapter_of_another_rank_is_refused_with_the_cure(train, plans, tuned):
    with pytest.raises(CannotContinue, match="rank 4 and alpha 8"):
        train(plans(lora=Lora(8, 16, 0.0), start_folder=tuned["lora"][1]))


@pytest.mark.parametrize("method", METHODS)
def test_preference_tuning_starts_level_learns_and_resumes_exactly(train, plans, tuned, method):
    run = train(preferring(plans, tuned, method))
    before, *_, after = run.held_out_losses
    assert [before, run.losses[0]] == pytest.approx([0.693147] * 2, abs=1e-5)
    assert after < 0.6

    resumed = train(preferring(plans, tuned, method, resume_from=run.checkpoint(3)))
    assert resumed.losses == run.losses[3:]


@pytest.mark.long
def test_two_ranks_prefer_what_one_does(train, plans, tuned):
    mixed = Preference(beta=0.1, supervised_weight=0.5)
    ones = [train(preferring(plans, tuned, method, mixed)) for method in METHODS]
    twos = [Run(preferring(plans, tuned, method, mixed)) for method in METHODS]
    under_torchrun([run.plan for run in twos], plans.scratch, ranks=2)
    for one, two in zip(ones, twos, strict=True):
        assert two.losses == pytest.approx(one.losses, abs=1e-4)
        assert two.each_step("gradientNorm") == pytest.approx(one.each_step("gradientNorm"), rel=1e-3)


@pytest.mark.long
@pytest.mark.parametrize("supervised_weight", [0.0, 0.5])
def test_each_steps_loss_is_trls(train, plans, tuned, tmp_path, supervised_weight):
    """Each step takes all eleven pairs, so the two need not agree on their order."""
    plan = preferring(plans, tuned, "full", Preference(0.2, supervised_weight), batch_size=11, steps=4)
    plan = replace(plan, schedule="constant", warmup_fraction=0.0, weight_decay=0.0, learning_rate=1e-3)
    ours = train(plan)

    peers = Path(os.environ["TADKA_CACHE"], "tools", TRL.replace("==", "-"))
    install = [os.environ["TADKA_UV"], "pip", "install", "-q", "-p", sys.executable, "--no-deps", f"--target={peers}"]
    subprocess.run([*install, TRL], check=True)
    script = [sys.executable, Path(__file__).with_name("trl_losses.py")]
    given = [plan.start_folder, plan.dataset_folder / "pairs-train.jsonl", str(supervised_weight), tmp_path]
    subprocess.run([*script, *given], check=True, env={"PYTHONPATH": str(peers), "HOME": str(tmp_path)})

    assert ours.losses == pytest.approx(json.loads((tmp_path / "losses.json").read_text()), abs=1e-3)
    assert ours.losses[-1] < ours.losses[0] - 0.1


def test_pairs_with_one_id_stay_together_in_every_epoch(group, tiny, tmp_path):
    ids = ["a", "a", "b", "b", "c", "c", "d", "d"]
    turn = {"role": "assistant", "content": "dal"}
    pair = {"prompt": [{"role": "user", "content": "cook"}], "chosen": [turn], "rejected": [turn]}
    (tmp_path / "pairs.jsonl").write_text("".join(json.dumps({"id": each, **pair}) + "\n" for each in ids))
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(tiny / "llama"), date.today())
    pairs = Pairs(tmp_path / "pairs.jsonl", encoder, 100, group)

    batches = Batches(len(pairs), 2, 0, lambda rows: "".join(ids[row] for row in rows), pairs.follows)

    first, second = ([batches[step] for step in range(start, start + 4)] for start in (0, 4))
    assert sorted(first) == sorted(second) == ["aa", "bb", "cc", "dd"]
    assert first != second
