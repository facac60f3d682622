"""`profile` and `flip` on real commands. Only what holds on a busy machine too is asserted."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tadka_bootstrap.places import ROOT

needs_fuse = pytest.mark.skipif(
    not (shutil.which("fusermount3") and os.access("/dev/fuse", os.W_OK)), reason="needs FUSE 3"
)
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def tadka(tmp_path):
    def start(*words):
        environment = os.environ | {"TADKA_HOME": str(tmp_path / "home")}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([ROOT / "tadka", *words], env=environment, **streams)

    return start


def result_of(process):
    output, complaints = process.communicate()
    assert process.returncode == 0, complaints
    return json.loads(output)


def views_of(folder):
    return [line for line in Path("/proc/mounts").read_text().splitlines() if f"tadka:{folder.name} " in line]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_script_is_cut_into_its_programs_and_drawn(tadka, tmp_path):
    script = "timeout 3 sha256sum /dev/zero; sleep 5 # <b>"

    phases = result_of(tadka("profile", "--json", "--html", tmp_path / "page.html", "--", "sh", "-c", script))["phases"]

    assert (phases[0]["name"], phases[-1]["name"], phases[-1]["bottleneck"]) == ("sha256sum", "sleep", "waiting")
    page = (tmp_path / "page.html").read_text()
    assert page.count("<svg") == 3 and "# &lt;b&gt;" in page


def test_a_process_that_is_running_can_be_watched(tadka):
    with subprocess.Popen(["sleep", "600"]) as sleeper:
        try:
            (phase,) = result_of(tadka("profile", "--json", "--pid", str(sleeper.pid), "--seconds", "1"))["phases"]
        finally:
            sleeper.kill()

    assert (phase["name"], phase["bottleneck"]) == ("sleep", "waiting")


@needs_fuse
def test_no_point_of_a_flip_is_faster_than_its_bandwidth_allows(tadka, tmp_path):
    folder = tmp_path / "it's a folder"
    folder.mkdir()
    (folder / "in").write_bytes(os.urandom(4_000_000))
    script = "cp {}/in {}/out && sleep 0.3"

    curve = result_of(tadka("flip", "--json", "--rounds=1", "--no-latency", "--dir", folder, "--", "sh", "-c", script))

    assert (folder / "out").read_bytes() == (folder / "in").read_bytes()
    assert (curve["readBytes"], curve["writtenBytes"]) == (4_000_000, 4_000_000)
    slowed = [point for point in curve["points"] if point["bytesPerSecond"]]
    assert slowed and all(point["seconds"] >= 0.3 + 0.8 * 8e6 / point["bytesPerSecond"] for point in slowed)
    assert curve["takesOverBytesPerSecond"] or "view's own cost" in " ".join(curve["notes"])


@needs_fuse
def test_a_flip_that_is_killed_leaves_no_mount(tadka, tmp_path):
    folder = tmp_path / f"killed-{os.getpid()}"
    folder.mkdir()
    with tadka("flip", "--dir", folder, "--", "sh", "-c", "cd {} && sleep 5") as flip:
        until(lambda: views_of(folder))
        flip.kill()

    until(lambda: not views_of(folder))
