import hashlib
import json
from pathlib import Path

import pytest
import torch
from torch.distributed.checkpoint.state_dict_loader import load

from tadka_worker.checkpoints.saver import Saver
from tadka_worker.checkpoints.state import Position
from tadka_worker.failures import CannotContinue
from tadka_worker.training.events import Events

pytestmark = pytest.mark.usefixtures("group")


def save_steps(plan, *steps):
    saver = Saver(plan.saving, {"adapter_config.json": "{}"}, Events(None))
    for step in steps:
        state = {name: torch.rand(100_000) for name in "abcd"}
        saver.save(state, Position(step, steps[-1], 1, None, 2.0), wait=step == steps[-1])


@pytest.mark.parametrize("asynchronous", [False, True])
def test_the_receipt_has_the_size_and_hash_of_every_file(plans, asynchronous):
    plan = plans(asynchronous=asynchronous)
    save_steps(plan, 1, 2)

    folder = plan.saving.folder / "step-00000001"
    listed = json.loads((folder / "written.json").read_text())["files"]
    contents = {file.name: file.read_bytes() for file in folder.iterdir() if file.name != "written.json"}
    assert sorted(contents) == [".metadata", "__0_0.distcp", "__0_1.distcp", "adapter_config.json"]
    assert {file["name"]: (file["bytes"], file["sha256"]) for file in listed} == {
        name: (len(content), hashlib.sha256(content).hexdigest()) for name, content in contents.items()
    }


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's always-full device")
@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("asynchronous", [False, True])
@pytest.mark.parametrize("shard", ["__0_0.distcp", "__0_1.distcp"])
def test_a_full_disk_in_either_writer_thread_fails_the_save(plans, shard, asynchronous):
    plan = plans(asynchronous=asynchronous)
    folder = plan.saving.folder / "step-00000001"
    folder.mkdir()
    (folder / shard).symlink_to("/dev/full")

    with pytest.raises(CannotContinue, match=r"Rank 0 could not write a checkpoint .*No space left on device"):
        save_steps(plan, 1, 2)
    assert not (folder / ".metadata").exists()
    assert not (folder / "written.json").exists()


def test_a_background_save_holds_the_state_of_its_own_step(plans):
    plan = plans(asynchronous=True)
    saver, state = Saver(plan.saving, {}, Events(None)), {"weights": torch.ones(5_000_000)}
    for step in (1, 2):
        saver.save(state, Position(step, 3, 1, None, 2.0), wait=False)
        state["weights"] += 1
    saver.wait()
    for step in (1, 2):
        load(state, checkpoint_id=plan.saving.folder / f"step-{step:08d}")
        assert state["weights"].unique().tolist() == [step]
