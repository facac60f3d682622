"""A drain to a real mount that stops answering, or whose server dies."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tadka_worker.checkpoints.saver import StorageFailed

from .saves import Saves

pytestmark = [
    pytest.mark.long,
    pytest.mark.usefixtures("group"),
    pytest.mark.skipif(not (shutil.which("fusermount3") and os.access("/dev/fuse", os.W_OK)), reason="needs FUSE 3"),
]


@pytest.fixture
def server(tmp_path):
    for name in ("disk", "shared", "nvme"):
        (tmp_path / name).mkdir()
    view = [sys.executable, "-m", "tadka_worker.storage.slowed_folder", tmp_path / "disk", tmp_path / "shared"]
    with subprocess.Popen([*view, "4e6", "0", os.devnull], stdin=subprocess.PIPE) as process:
        try:
            until(lambda: process.poll() is not None or (tmp_path / "shared").is_mount())
            assert process.poll() is None
            yield process
        finally:
            process.kill()
            subprocess.run(["fusermount3", "-uz", tmp_path / "shared"], check=False)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def draining(plans, server, tmp_path):
    """Step 1 is committed, and the server is stopped in the middle of step 2's drain."""
    saves = Saves(plans(), values=1_000_000, folder=tmp_path / "shared", local_folder=tmp_path / "nvme")
    saves.save(1)
    saves.save(2, wait=False)
    until(lambda: any(file.stat().st_size for file in (tmp_path / "disk").glob("step-00000002/*")))
    server.send_signal(signal.SIGSTOP)
    return saves


def test_training_goes_on_through_a_hang_and_the_drain_ends_after_it(draining, server):
    draining.save(3, wait=False)
    server.send_signal(signal.SIGCONT)
    draining.saver.wait()

    assert draining.committed() == [1, 2]
    assert [event["step"] for event in draining.events("saveLeftOut")] == [3]


def test_a_mount_that_dies_fails_the_drain_and_leaves_the_checkpoint_before(draining, server, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    # Its helper would unmount it, and a network file system whose server has died stays mounted.
    for helper in Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split():
        os.kill(int(helper), signal.SIGKILL)
    server.kill()

    with pytest.raises(StorageFailed, match="not connected"):
        draining.saver.wait()
    assert [marker.parent.name for marker in (tmp_path / "disk").glob("*/committed.json")] == ["step-00000001"]
