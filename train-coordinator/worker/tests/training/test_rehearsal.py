import json
from dataclasses import replace

import pytest

from tadka_worker.failures import CannotContinue
from tadka_worker.training import rehearsal_files
from tadka_worker.training.rehearsal import rehearse_in

from .runs import LORA, Run


@pytest.fixture
def miniature(tiny, tmp_path):
    rehearsal_files.write(tiny / "qwen3", tmp_path / "miniature")
    return tmp_path / "miniature"


@pytest.mark.parametrize("lora", [LORA, None], ids=["lora", "full"])
def test_it_steps_saves_and_restores_and_leaves_nothing_staged(group, plans, miniature, tmp_path, lora):
    staging = tmp_path / "nvme"
    plan = plans("qwen3", lora=lora, asynchronous=True, dataset_folder=miniature / "dataset", staging_folder=staging)

    rehearse_in(group, plan, miniature)

    assert Run(plan).each_step("step") == [1, 2, 2]
    found = {event["subject"]: event["detail"] for event in Run(plan).events("rehearsed")}
    assert list(found) == ["memory", "download", "checkpoints"]
    assert found["download"] == "tiny/qwen3 is there"
    assert list(staging.iterdir()) == []


def test_it_refuses_a_student_that_will_not_fit_although_its_miniature_does(group, plans, miniature):
    config = miniature / "original/config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"hidden_size": 2**20, "intermediate_size": 2**20}))

    with pytest.raises(CannotContinue, match=r"Training needs .* GiB of memory"):
        rehearse_in(group, plans("qwen3", dataset_folder=miniature / "dataset"), miniature)


def test_an_unfinished_download_is_not_taken_for_the_student(train, plans, tiny, tmp_path):
    (tmp_path / "begun").mkdir()
    plan = replace(plans(steps=1), model=str(tiny / "llama"), model_folder=tmp_path / "begun")

    assert len(train(plan).losses) == 1
