import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from tadka_bootstrap import builds, conda, converter, engine, jdk, main, postgresql, python_environment, steps
from tadka_bootstrap.main import unicode_locale
from tadka_bootstrap.places import ROOT
from tadka_bootstrap.steps import SetupFailed


@pytest.fixture(autouse=True)
def own_places(tmp_path, monkeypatch):
    monkeypatch.setenv("TADKA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TADKA_HOME", str(tmp_path / "home"))
    for name in ("JAVA_HOME", "POSTGRESQL", "PYTHON", "TORCH_BACKEND", "LLAMA_SERVER", "DATABASE_URL", "ARTIFACTS"):
        monkeypatch.delenv(f"TADKA_{name}", raising=False)
    monkeypatch.setattr(steps, "_abandoned", threading.Event())


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def program(path, script):
    write(path, f"#!/bin/sh\n{script}\n").chmod(0o755)
    return path


def a_jdk(folder, version):
    write(folder / "release", f'IMPLEMENTOR="x"\nJAVA_VERSION="{version}"\n')
    write(folder / "bin/javac")
    return folder


def test_an_older_default_java_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(a_jdk(tmp_path / "jvm/17", "17.0.15")))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(jdk, "USUAL_PLACES", [(str(tmp_path / "jvm"), "*")])
    (a_jdk(tmp_path / "jvm/25-runtime", "25.0.1") / "bin/javac").unlink()
    wanted = a_jdk(tmp_path / "jvm/25-whole", "25.0.1")

    assert jdk.java_home() == wanted


def test_a_wrong_setting_gets_one_line(tmp_path):
    environment = {**os.environ, "TADKA_JAVA_HOME": str(a_jdk(tmp_path / "17", "17.0.15"))}
    link = tmp_path / "a link"
    link.symlink_to(ROOT / "tadka")

    result = subprocess.run([link, "status"], env=environment, capture_output=True, text=True)

    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "is no JDK 25" in result.stderr


def test_a_failed_install_says_how_else_to_get_it_and_is_not_taken_for_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(program(tmp_path / "bin/micromamba", "echo nothing provides it; exit 1").parent))

    with pytest.raises(SetupFailed, match=r"^[^\n]*apt install soup$"):
        conda.install("soup", "soup=1", "apt install soup")
    assert conda.installed("soup") is None


def test_existing_data_gets_its_own_postgresql_version_or_none(tmp_path, monkeypatch):
    fifteen = program(tmp_path / "15/postgres", "echo 'postgres (PostgreSQL) 15.4'").parent
    monkeypatch.setattr(postgresql, "_installed", lambda: [fifteen])
    monkeypatch.setenv("PATH", str(program(tmp_path / "bin/micromamba", "exit 1").parent))
    assert postgresql.programs() == fifteen

    write(tmp_path / "home/postgresql/PG_VERSION", "17\n")
    with pytest.raises(SetupFailed, match="postgresql-17"):
        postgresql.programs()


def test_only_what_goes_into_the_jars_causes_a_rebuild(tmp_path):
    write(tmp_path / "pom.xml")
    write(tmp_path / "libs/diet/pom.xml")
    source = write(tmp_path / "libs/diet/src/main/resources/fish.txt", "cod")
    before = builds.fingerprint(tmp_path)

    write(tmp_path / "libs/diet/src/test/FishTest.java")
    assert builds.fingerprint(tmp_path) == before
    source.write_text("eel")
    assert builds.fingerprint(tmp_path) != before


def test_sources_are_read_again_only_after_a_change_even_one_that_keeps_size_and_time(tmp_path, monkeypatch):
    monkeypatch.setattr(builds, "SETTLED_NANOSECONDS", 0)
    root = tmp_path / "checkout"
    write(root / "pom.xml")
    write(root / "cli/pom.xml")
    source = write(root / "cli/src/main/resources/fish.txt", "cod")
    time.sleep(0.05)
    before, written = builds.fingerprint(root), source.stat()

    with monkeypatch.context() as unreadable:
        unreadable.delattr(Path, "read_bytes")
        assert builds.fingerprint(root) == before
    source.write_text("eel")
    os.utime(source, ns=(written.st_atime_ns, written.st_mtime_ns))
    assert builds.fingerprint(root) != before


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A checkout of a jar and a worker, and a uv that makes an environment of one file."""
    root = tmp_path / "checkout"
    worker = root / "train-coordinator/worker"
    write(root / "pom.xml")
    write(root / "target/dist/tadka-cli-1.jar")
    write(worker / "pyproject.toml", "torch 1")
    write(worker / "tadka_worker/training.py", "the first worker")
    monkeypatch.setattr(builds, "ROOT", root)
    monkeypatch.setattr(builds, "WORKER", worker)
    monkeypatch.setattr(python_environment, "WORKER", worker)
    venv = 'for last; do :; done; rm -rf "$last"; mkdir -p "$last/bin"; touch "$last/bin/python"'
    uv = program(tmp_path / "uv", f'echo "$@" >> "$0.calls"; if [ "$1" = venv ]; then {venv}; fi')
    monkeypatch.setenv("TADKA_UV", str(uv))
    return root


def environment_given_to(command, checkout, monkeypatch):
    def hand_over(_program, _line, environment):
        raise SystemExit(environment)

    monkeypatch.setattr(jdk, "java_home", lambda: Path("/jdk"))
    monkeypatch.setattr(postgresql, "programs", lambda: Path("/postgresql"))
    monkeypatch.setattr(engine, "llama_server", lambda: "/llama-server")
    monkeypatch.setenv("TADKA_CONVERTER", str(write(checkout.parent / "converter" / converter.SCRIPT).parent))
    monkeypatch.setattr(builds, "jar", lambda build, artifact: build / artifact)
    monkeypatch.setattr(os, "execvpe", hand_over)
    builds.keep(builds.fingerprint(checkout))
    with pytest.raises(SystemExit) as handed:
        main._hand_over(command)
    return handed.value.code


@pytest.mark.parametrize("command", ["up", "demo", "backup", "doctor", "runs"])
def test_with_a_remote_install_nothing_but_java_is_set_up(command, checkout, monkeypatch, tmp_path):
    def refuse(*_):
        raise AssertionError("a remote install needs none of this")

    monkeypatch.setenv("TADKA_URL", "http://127.0.0.1:1")
    monkeypatch.setenv("TADKA_HOME", str(tmp_path / "no home"))
    monkeypatch.setattr(main.cache_users, "record", refuse)

    environment = environment_given_to([command], checkout, monkeypatch)

    needs = {"TADKA_POSTGRESQL", "TADKA_LLAMA_SERVER", "TADKA_PYTHON"}
    assert all(environment.get(name) == os.environ.get(name) for name in needs)
    assert not (tmp_path / "no home").exists()


def test_neither_a_benchmark_nor_a_test_reaches_a_remote_install(monkeypatch, capsys):
    monkeypatch.setenv("TADKA_URL", "http://127.0.0.1:1")
    monkeypatch.setattr(main.signal, "signal", lambda *_: None)
    monkeypatch.setattr(steps, "abandon", lambda: None)
    monkeypatch.setitem(main.FROM_SOURCES, "test", lambda _: int("TADKA_URL" in os.environ))

    assert main.main(["bench", "faults"]) == 1
    assert "TADKA_URL is set" in capsys.readouterr().err
    assert main.main(["test"]) == 0


def test_an_update_of_the_checkout_leaves_a_running_install_its_worker(checkout, monkeypatch):
    def training(environment):
        return (Path(environment["PYTHONPATH"].split(os.pathsep)[0]) / "tadka_worker/training.py").read_text()

    running = environment_given_to(["up"], checkout, monkeypatch)
    write(builds.WORKER / "tadka_worker/__pycache__/training.pyc")
    assert environment_given_to(["up"], checkout, monkeypatch)["TADKA_BUILD"] == running["TADKA_BUILD"]

    write(builds.WORKER / "tadka_worker/training.py", "the second worker")
    updated = environment_given_to(["up"], checkout, monkeypatch)

    assert (training(running), training(updated)) == ("the first worker", "the second worker")


def test_new_requirements_never_clear_an_environment_in_use(checkout):
    def python_for(requirements):
        write(builds.WORKER / "pyproject.toml", requirements)
        time.sleep(0.02)  # environments are ordered by the time of their marks
        return Path(python_environment.prepare()["TADKA_PYTHON"])

    in_use = python_for("torch 1")
    library = write(in_use.parents[1] / "lib/torch.py")
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, env={**os.environ, "TADKA_PYTHON": str(in_use)}):
        idle, previous, newest = python_for("torch 2"), python_for("torch 3"), python_for("torch 4")

    assert [each.exists() for each in (library, idle, previous, newest)] == [True, False, True, True]


def test_the_released_environment_is_used_where_it_lies(checkout, tmp_path):
    wanted = hashlib.sha256(b"torch 1[]").hexdigest()[:16]
    write(tmp_path / f"cache/python/.installed-{wanted}")
    python = write(tmp_path / "cache/python/bin/python")

    assert python_environment.prepare()["TADKA_PYTHON"] == str(python)
    assert not (tmp_path / "uv.calls").exists()


def test_what_the_home_remembers_holds_in_a_shell_that_does_not_repeat_it(checkout, tmp_path, monkeypatch):
    remembered = {"TADKA_TORCH_BACKEND": "cu130", "TADKA_ARTIFACTS": "disk", "TADKA_DATABASE_URL": "postgresql://a"}
    write(tmp_path / "home/settings.json", json.dumps(remembered))

    assert "TADKA_POSTGRESQL" not in environment_given_to(["up"], checkout, monkeypatch)
    assert "--torch-backend cu130" in (tmp_path / "uv.calls").read_text()
    assert environment_given_to(["bench", "storage"], checkout, monkeypatch)["TADKA_ARTIFACTS"] == str(
        tmp_path / "home/disk"
    )
    monkeypatch.setenv("TADKA_DATABASE_URL", "postgresql://b")
    assert "TADKA_POSTGRESQL" in environment_given_to(["up"], checkout, monkeypatch)


def test_only_the_pinned_engine_is_used_or_fetched(tmp_path, monkeypatch):
    asked = tmp_path / "asked"
    micromamba = f'echo "$@" > {asked}; while [ "$1" != --prefix ]; do shift; done; /bin/mkdir -p "$2"'
    monkeypatch.setenv("PATH", str(program(tmp_path / "bin/micromamba", micromamba).parent))
    earlier = write(tmp_path / "cache/tools/llama.cpp" / conda.WHOLE_MARK).parent
    record = write(earlier / "conda-meta/llama.cpp-1-cpu_0.json")

    assert engine.found() is None
    assert not engine.llama_server().startswith(f"{earlier}/")
    assert f"llama.cpp={engine.LLAMA_CPP_VERSION}" in asked.read_text()

    shutil.rmtree(tmp_path / "cache/tools" / engine.GENERAL)
    record.rename(record.with_name(f"llama.cpp-{engine.LLAMA_CPP_VERSION}-cpu_0.json"))
    assert engine.found().program == str(earlier / "bin/llama-server")


def test_a_failed_step_ends_the_steps_beside_it(tmp_path):
    started = tmp_path / "started"
    sleeper = f"import os, time; open({str(started)!r}, 'w').write(str(os.getpid())); time.sleep(600)"

    def fail_once_the_other_runs():
        while not (started.exists() and started.read_text()):
            time.sleep(0.05)
        raise SetupFailed("no onions")

    with pytest.raises(SetupFailed, match="no onions"):
        steps.together(lambda: steps.run("sleeper", [sys.executable, "-c", sleeper]), fail_once_the_other_runs)
    with pytest.raises(ProcessLookupError):
        os.kill(int(started.read_text()), 0)


@pytest.mark.parametrize(
    ("environment", "replaced"),
    [({}, True), ({"LANG": "POSIX"}, True), ({"LC_ALL": "C", "LANG": "fr_FR.UTF-8"}, True), ({"LANG": "fr_FR"}, False)],
)
def test_only_a_locale_that_cannot_spell_a_file_name_is_replaced(environment, replaced):
    assert unicode_locale(environment).get("LC_ALL", "").endswith("UTF-8") == replaced


def test_a_driver_that_is_too_old_for_pypis_pytorch_gets_a_build_of_its_own(tmp_path):
    driver = tmp_path / "version"
    assert python_environment.backend_for(driver) is None
    driver.write_text("NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.15  Tue Mar  5 22:23:56 UTC 2024")
    assert python_environment.backend_for(driver) == "auto"
    driver.write_text("NVRM version: NVIDIA UNIX Open Kernel Module for aarch64  580.142  Release Build")
    assert python_environment.backend_for(driver) is None
