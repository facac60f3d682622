"""Choosing and building llama-server, with scripts for the compiler's tools and a real engine for what they make."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tadka_bootstrap import conda, engine, engine_build, engine_proof, engine_schedule, main, processors, steps
from tadka_bootstrap.engine_build import Build
from tadka_bootstrap.places import ROOT, is_locked
from tadka_bootstrap.steps import SetupFailed

REAL_ENGINE = os.environ.get("TADKA_LLAMA_SERVER")
needs_an_engine = pytest.mark.skipif(not REAL_ENGINE, reason="run with ./tadka test")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Mac's engine is never built")

WORKS = f'exec "{REAL_ENGINE}" "$@"'
CRASHES = '[ "$1" = --version ] && echo version || kill -ILL $$'
SEES_A_GPU = "echo 'Available devices:'; echo '  CUDA0: NVIDIA H100 80GB HBM3 (81079 MiB, 80552 MiB free)'"
SEES_NO_GPU = "echo 'Available devices:'; echo '  BLAS: MKL (0 MiB, 0 MiB free)'"


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
    path.chmod(0o755)
    return path


def until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Machine:
    """Has conda-forge's general engine, a compiler and the sources. Its ninja waits for as long as `slow` exists."""

    def __init__(self, folder):
        self.folder, self.tools, self.slow = folder, folder / "bin", folder / "slow"
        self.general = program(folder / "cache/tools" / engine.GENERAL / "bin/llama-server", SEES_NO_GPU)
        (self.general.parents[1] / conda.WHOLE_MARK).touch()
        program(self.tools / "c++", "")
        program(self.tools / "cmake", "")
        waiting = f"echo $$ >> {folder}/compiles; while [ -e {self.slow} ]; do sleep 0.05; done"
        program(self.tools / "ninja", f'{waiting}; mkdir -p "$2/bin"; cp {folder}/made "$2/bin/llama-server"')

    def makes(self, script):
        program(self.folder / "made", script)
        build = Build.for_this_machine()
        (build.folder / "work/source").mkdir(parents=True, exist_ok=True)
        return build

    def compiles(self):
        file = self.folder / "compiles"
        return [int(pid) for pid in file.read_text().split()] if file.exists() else []

    def has_an_nvidia_gpu(self, conda_forge_gives):
        program(self.tools / "nvidia-smi", "echo 9.0")
        package = program(self.folder / "package", conda_forge_gives or "")
        install = f'while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2/bin"; cp {package} "$2/bin/llama-server"'
        answer = install if conda_forge_gives else "echo nothing provides it; exit 1"
        program(self.tools / "micromamba", f'echo "$@" >> {self.folder}/asked; {answer}')


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("TADKA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    for name in ("TADKA_LLAMA_SERVER", "TADKA_ENGINE_BUILD", "CI", "CXX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(steps, "_abandoned", threading.Event())
    monkeypatch.setattr(engine_build, "USUAL_NVCC", "nvcc")
    return Machine(tmp_path)


@pytest.fixture
def builders(monkeypatch):
    """The background processes that a test starts."""
    started = []

    class Watched(subprocess.Popen):
        def __init__(self, command, **options):
            super().__init__(command, **options)
            if command[-1] == engine_schedule.__name__:
                started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    yield started
    for builder in started:
        with suppress(ProcessLookupError):
            os.killpg(builder.pid, signal.SIGKILL)
        builder.wait()


def test_the_users_own_comes_before_all_others_and_nothing_is_built(machine, builders):
    machine.has_an_nvidia_gpu(conda_forge_gives=SEES_A_GPU)
    own = program(machine.tools / "llama-server", SEES_NO_GPU)

    engine_schedule.start_in_background()

    assert engine.llama_server() == str(own)
    assert not builders
    assert engine.description()["TADKA_ENGINE_REASON"].endswith("PATH; it cannot use this machine's NVIDIA GPU")


def test_with_no_compiler_the_general_engine_stays(machine, builders):
    (machine.tools / "c++").unlink()

    engine_schedule.start_in_background()

    assert engine.llama_server() == str(machine.general)
    assert not builders
    assert "no C++ compiler" in engine.description()["TADKA_ENGINE_REASON"]


def test_a_general_engine_that_uses_a_gpu_is_not_replaced_by_one_for_the_cpu(machine):
    program(machine.general, SEES_A_GPU.replace("CUDA0", "Vulkan0"))

    assert engine.found().successor is None
    assert engine.description()["TADKA_ENGINE_GPUS"] == "NVIDIA H100 80GB HBM3"


@needs_an_engine
def test_an_nvidia_gpu_gets_the_cuda_package_for_as_long_as_it_is_there(machine):
    machine.has_an_nvidia_gpu(f'if [ "$1" = --list-devices ]; then {SEES_A_GPU}; else {WORKS}; fi')

    chosen = Path(engine.llama_server())

    assert chosen.parents[1].name == engine.FOR_CUDA
    assert f"llama.cpp={engine.LLAMA_CPP_VERSION}=cuda*" in (machine.folder / "asked").read_text()
    program(chosen, SEES_NO_GPU)
    assert Path(engine.llama_server()).resolve() == machine.general


@pytest.mark.parametrize(
    "package",
    [None, SEES_NO_GPU, f'[ "$1" = --list-devices ] || kill -ABRT $$; {SEES_A_GPU}'],
    ids=["none", "blind", "crashing"],
)
def test_a_cuda_package_that_does_not_fit_is_asked_for_once(machine, package):
    machine.has_an_nvidia_gpu(package)

    for _ in range(2):
        assert Path(engine.llama_server()).resolve() == machine.general
    assert len((machine.folder / "asked").read_text().splitlines()) == 1


def test_a_build_for_the_gpu_that_fails_gives_way_to_one_for_the_cpu(machine):
    machine.has_an_nvidia_gpu(None)
    program(machine.tools / "nvcc", "")
    build = machine.makes(SEES_NO_GPU)
    assert "-DCMAKE_CUDA_ARCHITECTURES=90-real" in build.options

    with pytest.raises(SetupFailed, match="finds no GPU"):
        build.make(1)

    assert engine.found().successor.target == "CPU"


@needs_an_engine
def test_the_path_that_running_services_hold_leads_to_the_build_once_it_is_done(machine, capsys):
    held = Path(engine.llama_server())
    assert held.resolve() == machine.general
    machine.makes(WORKS)

    for _ in range(2):
        assert engine_schedule.main(["--json"]) == 0
        assert json.loads(capsys.readouterr().out) == {"program": str(held), "reason": "built for this CPU"}

    assert WORKS in held.read_text()
    assert len(machine.compiles()) == 1
    assert [file.name for file in held.parent.iterdir()] == ["llama-server"]


def test_a_build_that_cannot_compute_is_not_adopted_nor_tried_again_unasked(machine, builders):
    held = Path(engine.llama_server())

    with pytest.raises(SetupFailed, match=f"could not run a model here .status -{signal.SIGILL}"):
        machine.makes(CRASHES).make(1)
    engine_schedule.start_in_background()

    assert held.resolve() == machine.general
    assert "could not run a model" in engine.found().reason
    assert not builders
    engine.forget_failures()
    assert engine.found().successor


@needs_an_engine
def test_the_background_build_makes_way_for_every_demo_and_carries_on_after_a_kill(machine, builders):
    build = machine.makes(WORKS)
    machine.slow.touch()
    with engine_schedule.held_back():
        engine_schedule.start_in_background()
        until(lambda: is_locked(engine_schedule.BACKGROUND_LOCK))
        engine_schedule.start_in_background()
        assert (len(builders), machine.compiles()) == (1, [])

    until(machine.compiles)
    assert os.getpriority(os.PRIO_PROCESS, machine.compiles()[0]) == engine_schedule.LOWEST_PRIORITY
    with engine_schedule.held_back():
        until(lambda: not Path(f"/proc/{machine.compiles()[0]}").exists())
    until(lambda: len(machine.compiles()) == 2)

    os.killpg(builders[0].pid, signal.SIGKILL)
    until(lambda: not is_locked(engine_build.LOCK) and not is_locked(engine_schedule.BACKGROUND_LOCK))
    assert not build.is_done()
    machine.slow.unlink()
    engine_schedule.start_in_background()
    assert builders[1].wait(300) == 0
    assert engine.found().reason == "built for this CPU"


def test_a_demo_holds_the_build_back_after_java_has_taken_its_process_over(machine):
    java = program(machine.folder / "jdk/bin/java", "echo running; read end")
    launcher = f"""
from tadka_bootstrap import builds, main
main._java = lambda command: {{"JAVA_HOME": "{java.parents[1]}", "TADKA_BUILD": "/build"}}
main._needs, builds.jar = lambda *_: [], lambda *_: "jar"
main.main(["demo"])"""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "bootstrap"), "TADKA_ENGINE_BUILD": "off"}
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", launcher], env=environment, stdin=pipe, stdout=pipe) as demo:
        assert demo.stdout.readline() == b"running\n"
        assert is_locked(engine_schedule.FOREGROUND_LOCK)
    assert not is_locked(engine_schedule.FOREGROUND_LOCK)


@pytest.mark.parametrize(("name", "value"), [("TADKA_ENGINE_BUILD", "off"), ("CI", "true")])
def test_nothing_is_built_unasked_when_that_is_off_or_in_continuous_integration(
    machine, builders, monkeypatch, name, value
):
    monkeypatch.setenv(name, value)

    engine_schedule.start_in_background()

    assert not builders


def test_a_wrong_setting_is_named_before_the_demo_sets_anything_up(machine, monkeypatch, capsys):
    monkeypatch.setenv("TADKA_ENGINE_BUILD", "later")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(main, "_hand_over", lambda *_: pytest.fail("The set-up began."))

    assert main.main(["demo"]) == 1
    assert capsys.readouterr().err == "TADKA_ENGINE_BUILD is on or off, not later.\n"


def test_another_cpu_gets_another_build_and_another_clock_speed_does_not(machine):
    def folder(flags, speed):
        info = machine.folder / "cpuinfo"
        info.write_text(f"processor\t: 0\nmodel\t\t: 1\ncpu MHz\t\t: {speed}\nflags\t\t: {flags}\n")
        return Build(processors.cpu_features(info)).folder

    assert folder("sse3 avx2", 2000) == folder("avx2 sse3", 3100) != folder("sse3 avx2 avx512f", 2000)


@pytest.mark.parametrize(("limit", "cores"), [("max 100000", 8), ("250000 100000", 2), ("50000 100000", 1)])
def test_a_build_keeps_to_its_containers_cores(tmp_path, monkeypatch, limit, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8))
    (tmp_path / "cpu.max").write_text(f"{limit}\n")

    assert processors.cores(tmp_path / "cpu.max") == cores


def test_a_program_that_only_starts_is_not_proven(tmp_path):
    with pytest.raises(SetupFailed, match=r"status 0.: bye"):
        engine_proof.prove(program(tmp_path / "llama-server", "echo bye"))
