"""The view passes the real folder through, and changes nothing that the same calls would spare there."""

import ctypes
import errno
import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("fusermount3") and os.access("/dev/fuse", os.W_OK)), reason="needs FUSE 3"
)

AT_FDCWD, RENAME_EXCHANGE = -100, 2


@pytest.fixture
def view(tmp_path):
    for name in ("real", "view", "blobs"):
        (tmp_path / name).mkdir()
    words = [tmp_path / "real", tmp_path / "view", "inf", "0", os.devnull]
    command = [sys.executable, "-m", "tadka_worker.storage.slowed_folder", *words]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert b"mounted" in server.stdout.readline()
        yield tmp_path / "view"
        server.communicate()
    assert not (tmp_path / "view").is_mount()


def test_appends_times_modes_and_links_reach_the_folder(view, tmp_path):
    for part in (b"dal ", b"fry"):
        with (view / "a").open("ab") as file:
            file.write(part)
    os.utime(view / "a", (1000, 2000))
    (view / "a").chmod(0o640)
    (view / "link").symlink_to(sys.executable)

    real = tmp_path / "real/a"
    assert (real.read_bytes(), real.stat().st_mtime, real.stat().st_mode & 0o777) == (b"dal fry", 2000, 0o640)
    assert (view / "link").is_symlink() and sorted(child.name for child in view.iterdir()) == ["a", "link"]


def test_an_exchange_is_refused_and_loses_no_file(view, tmp_path):
    for name in "ab":
        (view / name).write_text(name)
    libc = ctypes.CDLL(None, use_errno=True)

    assert libc.renameat2(AT_FDCWD, bytes(view / "a"), AT_FDCWD, bytes(view / "b"), RENAME_EXCHANGE) == -1
    assert [(tmp_path / "real" / name).read_text() for name in "ab"] == ["a", "b"]


def test_a_hub_models_file_is_read_through_the_view_and_never_changed(view, tmp_path):
    (tmp_path / "blobs/1f").write_text("weights")
    (tmp_path / "real/model.safetensors").symlink_to("../blobs/1f")

    assert not (view / "model.safetensors").is_symlink() and (view / "model.safetensors").read_text() == "weights"
    with pytest.raises(OSError, match=os.strerror(errno.EROFS)):
        (view / "model.safetensors").write_text("")
    assert (tmp_path / "blobs/1f").read_text() == "weights"


def test_a_file_that_is_deleted_while_open_works_on_and_frees_its_folder(view, tmp_path):
    (view / "folder").mkdir()
    with (view / "folder/a").open("w+b", buffering=0) as file:
        (view / "folder/a").unlink()
        file.write(b"dal")
        os.fsync(file.fileno())

        assert os.fstat(file.fileno()).st_size == 3
        (view / "folder").rmdir()
    assert list((tmp_path / "real").iterdir()) == []
