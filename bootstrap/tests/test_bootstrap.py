import os
import subprocess
import sys
import threading
import time

import pytest

from tadka_bootstrap import builds, conda, jdk, postgresql, steps
from tadka_bootstrap.main import unicode_locale
from tadka_bootstrap.places import ROOT
from tadka_bootstrap.steps import SetupFailed


@pytest.fixture(autouse=True)
def own_places(tmp_path, monkeypatch):
    monkeypatch.setenv("TADKA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TADKA_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("TADKA_JAVA_HOME", raising=False)
    monkeypatch.delenv("TADKA_POSTGRESQL", raising=False)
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
