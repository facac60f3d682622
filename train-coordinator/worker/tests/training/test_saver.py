import errno
import json
import os
import threading

import pytest
import torch
import torch.distributed.checkpoint as dcp
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tadka_worker.checkpoints import saver as saver_module
from tadka_worker.checkpoints import writer
from tadka_worker.checkpoints.blocks import BLOCK_BYTES, BlockFile
from tadka_worker.checkpoints.reader import DamagedCheckpoint, load
from tadka_worker.checkpoints.saver import Saver, StorageFailed
from tadka_worker.checkpoints.state import Position
from tadka_worker.failures import CannotContinue
from tadka_worker.training.events import Events

from .runs import Run
from .saves import Saves

pytestmark = pytest.mark.usefixtures("group")


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(saver_module, "RETRY_PAUSES", (0, 0))


shapes = st.lists(st.sampled_from([0, 1, 3, 37]), max_size=2) | st.just([BLOCK_BYTES // 3])


@settings(derandomize=True, deadline=None, max_examples=15, database=None, suppress_health_check=list(HealthCheck))
@given(tensors=st.lists(st.tuples(shapes, st.sampled_from([torch.float32, torch.bfloat16])), min_size=1, max_size=6))
def test_any_state_is_read_back_by_stock_dcp_and_by_the_checking_reader(plans, tensors):
    plan = plans()
    state = {f"weights/{number}": torch.randn(shape).to(dtype) for number, (shape, dtype) in enumerate(tensors)}
    Saver(plan.saving, {}, Events(None)).save(state, Position(1, 1, 1, None, 2.0), wait=True)

    for read in (lambda into, folder: dcp.load(into, checkpoint_id=folder), load):
        restored = {name: torch.zeros_like(tensor) for name, tensor in state.items()}
        read(restored, Run(plan).checkpoint(1))
        torch.testing.assert_close(restored, state, rtol=0, atol=0)


def test_a_checkpoint_that_stock_dcp_wrote_is_read(tmp_path):
    dcp.save({"weights": torch.arange(5.0)}, checkpoint_id=tmp_path)
    load(state := {"weights": torch.zeros(5)}, tmp_path)

    assert state["weights"].tolist() == [0, 1, 2, 3, 4]


def test_the_marker_lists_every_file_with_its_size(plans):
    saves = Saves(plans())
    saves.save(1)

    folder = saves.checkpoint(1)
    receipt = json.loads((folder / "written.json").read_text())
    assert json.loads((folder / "committed.json").read_text())["receipt"] == receipt
    assert {file["name"]: file["bytes"] for file in receipt["files"]} == {
        name: (folder / name).stat().st_size
        for name in [".metadata", "__0_0.distcp", "__0_1.distcp", "adapter_config.json", "blocks.json"]
    }


@pytest.mark.parametrize("place", [0, BLOCK_BYTES + 5, -1])
def test_a_flipped_byte_anywhere_in_a_shard_is_refused_and_noted(plans, place):
    saves = Saves(plans(), values=BLOCK_BYTES // 5)
    saves.save(1)
    content = bytearray((shard := saves.checkpoint(1) / "__0_1.distcp").read_bytes())
    content[place] ^= 1
    shard.write_bytes(content)

    with pytest.raises(DamagedCheckpoint):
        load(saves.state, saves.checkpoint(1))
    assert (saves.checkpoint(1) / "damage.txt").read_text() == "__0_1.distcp does not match its hash"


def test_the_last_and_the_best_are_kept_and_nothing_else_is_left(plans):
    saves = Saves(plans())
    for step, loss in {1: 3.0, 2: 1.0, 3: None, 4: 2.0, 9: 2.5}.items():
        saves.save(step, loss=loss)

    assert saves.committed() == [2, 4, 9]
    assert len(list(saves.plan.saving.folder.iterdir())) == 3


def test_a_retired_checkpoint_gives_its_files_unless_someone_linked_them(plans, tmp_path):
    saves = Saves(plans(), keep=1)
    saves.save(1)
    (tmp_path / "copy").hardlink_to(saves.checkpoint(1) / "__0_0.distcp")
    copied = (tmp_path / "copy").read_bytes()
    with (saves.checkpoint(1) / "__0_1.distcp").open("ab") as first:
        first.write(bytes(99))
        first.flush()
        saves.save(2)
        saves.save(3)
        assert os.path.samestat(os.fstat(first.fileno()), (saves.checkpoint(3) / "__0_1.distcp").stat())

    assert saves.committed() == [3]
    assert (tmp_path / "copy").read_bytes() == copied


@pytest.mark.parametrize("asynchronous", [False, True])
def test_a_full_disk_ends_the_job_and_leaves_the_only_good_checkpoint(plans, monkeypatch, asynchronous):
    saves = Saves(plans(asynchronous=asynchronous), keep=1)
    saves.save(1)
    saves.save(2)
    monkeypatch.setattr(os, "pwritev", failing(os.pwritev, errno.ENOSPC, calls={2}))

    with pytest.raises(CannotContinue, match=r"Rank 0 could not write a checkpoint .*No space left on device"):
        saves.save(3, wait=False)
        saves.saver.wait()
    assert saves.committed() == [2]


def failing(call, code, calls):
    made = []

    def sometimes(*arguments):
        made.append(arguments)
        if len(made) in calls:
            raise OSError(code, os.strerror(code))
        return call(*arguments)

    return sometimes


@pytest.mark.parametrize(("call", "nth"), [("pwritev", 2), *(("fsync", nth) for nth in range(1, 13))])
def test_a_passing_error_at_any_point_is_tried_again(plans, monkeypatch, call, nth):
    saves = Saves(plans(), keep=1)
    saves.save(1)
    saves.save(2)
    monkeypatch.setattr(os, call, failing(getattr(os, call), errno.ESTALE, calls={nth}))
    saves.save(3)

    assert saves.committed() == [3]
    assert "Stale" in saves.events("saveRetried")[0]["cause"]


def test_a_folder_that_refuses_direct_io_gets_the_cache(plans, monkeypatch):
    saves = Saves(plans())
    monkeypatch.setattr(os, "pwritev", failing(os.pwritev, errno.EINVAL, calls={1}))
    saves.save(1)

    assert saves.committed() == [1]
    assert not saves.events("committed")[0]["directIo"]


@pytest.mark.parametrize("direct_is_slow", [False, True])
def test_the_faster_way_is_found_in_the_first_save_and_kept(plans, monkeypatch, direct_is_slow):
    ways, now = [], [0.0]

    def write(file, block, content):
        ways.append(file.direct)
        now[0] += 10 if file.direct == direct_is_slow else 1
        real_write(file, block, content)

    real_write = BlockFile.write
    monkeypatch.setattr(BlockFile, "write", write)
    monkeypatch.setattr(BlockFile, "use_direct_io", lambda file, wanted: setattr(file, "direct", wanted))
    monkeypatch.setattr(writer, "TRIAL_BLOCKS", 1)
    monkeypatch.setattr(writer.time, "perf_counter", lambda: now[0])
    saves = Saves(plans(), values=BLOCK_BYTES // 5)
    saves.save(1)
    saves.save(2)

    assert ways == [True, False] + [not direct_is_slow] * 6


def test_a_background_save_holds_the_state_of_its_own_step(plans):
    saves = Saves(plans(asynchronous=True), values=2_000_000)
    for step in (1, 2):
        saves.save(step, wait=False)
    saves.state["a"].fill_(7)
    saves.saver.wait()

    assert saves.committed() == [1, 2]


@pytest.fixture
def hung(monkeypatch):
    """Holds a drain between its shards and their sync, until it is set."""
    released, sync = threading.Event(), BlockFile.sync
    monkeypatch.setattr(BlockFile, "sync", lambda file: released.wait() and sync(file))
    yield released
    released.set()


def test_training_goes_on_while_a_drain_hangs_and_nothing_is_committed_before_it_ends(plans, tmp_path, hung):
    saves = Saves(plans(), local_folder=tmp_path)
    saves.save(1, wait=False)
    saves.save(2, wait=False)
    assert saves.committed() == []

    hung.set()
    saves.save(9)
    assert saves.committed() == [1, 9]
    assert [event["step"] for event in saves.events("saveLeftOut")] == [2]


def test_a_shared_folder_that_vanishes_in_a_drain_costs_a_restart_and_is_not_made_again(plans, tmp_path, hung):
    saves = Saves(plans(), local_folder=tmp_path)
    saves.save(1, wait=False)
    away = saves.plan.saving.folder.rename(tmp_path / "unmounted")
    hung.set()

    with pytest.raises(StorageFailed, match="No such file or directory"):
        saves.saver.wait()
    assert not saves.plan.saving.folder.exists()
    assert not list(away.glob("*/committed.json"))


def test_a_local_copy_that_goes_bad_is_not_committed(plans, tmp_path, monkeypatch):
    saves = Saves(plans(), local_folder=tmp_path)
    monkeypatch.setattr(BlockFile, "read", lambda file, block, content: content[1:])
    saves.save(1, wait=False)

    with pytest.raises(StorageFailed, match="does not match its hash"):
        saves.saver.wait()
    assert saves.committed() == []
