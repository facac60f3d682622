import json
import os
import subprocess
import threading
import time

import pytest

from tadka_bootstrap import builds, cache_users, engine, main, python_environment, steps
from tadka_bootstrap.places import ROOT

CORPUS, OTHER_CORPUS, LEXICON = "a" * 64, "b" * 64, "c" * 16
OF_THE_OTHER_HOME = {
    "models/models--org--student",
    "models/models--org--earlier-student",
    "gguf/model-student.gguf",
    "builds/1111",
    "python-theirs",
    "tools/llama-server-theirs",
    "tools/llama.cpp-stand-in",
    f"search/{CORPUS}-{LEXICON}",
}
UNUSED_MODELS = {"models/models--org--forgotten", "gguf/model-forgotten.gguf"}
UNUSED = {*UNUSED_MODELS, "uv", "builds/2222", "python-old", "tools/llama.cpp-1", f"search/{OTHER_CORPUS}-{LEXICON}"}
NEVER_PRUNED = {"tools/postgresql-16", "maven", "python-notes"}


def write(path, text="12345"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def make_older(path, days):
    os.utime(path, (time.time() - days * 24 * 3600,) * 2)


@pytest.fixture
def other_home(tmp_path):
    return tmp_path / "her hôme"


@pytest.fixture
def cache(tmp_path, other_home, monkeypatch):
    """Two days old, and shared with a home that is down and keeps its artifacts on another disk."""
    cache = tmp_path / "cache"
    monkeypatch.setenv("TADKA_CACHE", str(cache))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(steps, "_abandoned", threading.Event())
    for name in ("TADKA_PYTHON", "TADKA_LLAMA_SERVER", "TADKA_TORCH_BACKEND"):
        monkeypatch.delenv(name, raising=False)
    ours = {f"builds/{builds.fingerprint(ROOT)}", f"tools/{engine.GENERAL}", python_environment._folder().name}
    for name in OF_THE_OTHER_HOME | UNUSED | NEVER_PRUNED | ours:
        is_environment = name.startswith("python") and name not in NEVER_PRUNED
        write(cache / name if name.endswith(".gguf") else cache / name / ("pyvenv.cfg" if is_environment else "file"))
    server = cache / "tools/llama-server-theirs/llama-server"
    server.symlink_to(cache / "tools/llama.cpp-stand-in/file")
    os.link(cache / "python-theirs/pyvenv.cfg", cache / "uv/shared with an environment")
    for path in [*cache.glob("*"), *cache.glob("*/*")]:
        make_older(path, 2)

    write(other_home / "settings.json", json.dumps({"TADKA_ARTIFACTS": str(tmp_path / "disk")}))
    write(tmp_path / "disk/adapter/1/manifest.json", '{"parameters": {"baseModel": "org/earlier-student"}}')
    write(tmp_path / "disk/corpus" / CORPUS / "manifest.json", "{}")
    write(other_home / "engines/student.json", '{"choice": {"model": "org/student"}}')
    write(other_home / "engines/8087/presets.ini")
    (other_home / "engines/8087/base.gguf").symlink_to(cache / "gguf/model-student.gguf")
    monkeypatch.setenv("TADKA_HOME", str(other_home))
    programs = [cache / "builds/1111", cache / "python-theirs/bin/python", server]
    cache_users.record(dict(zip(cache_users.PROGRAMS, map(str, programs))))
    cache_users.record({})
    monkeypatch.setenv("TADKA_HOME", str(tmp_path / "home"))
    return cache


@pytest.fixture
def listed(capsys):
    def by(*arguments):
        assert main.main(["cache", "--json", *arguments]) == 0
        return {item["path"]: item for item in json.loads(capsys.readouterr().out)["items"]}

    return by


def test_each_part_is_listed_with_its_size_and_its_users(cache, listed, other_home):
    items = listed()

    assert {name for name, item in items.items() if item["usedBy"] == [str(other_home)]} == OF_THE_OTHER_HOME
    assert {name for name, item in items.items() if not item["usedBy"]} == UNUSED
    assert {items[name]["bytes"] for name in UNUSED | NEVER_PRUNED} == {5}


def test_prune_removes_just_what_its_dry_run_shows(cache, listed):
    before = listed().keys()

    assert listed("prune", "--dry-run").keys() == UNUSED
    assert all((cache / name).exists() for name in before)
    assert listed("prune").keys() == UNUSED
    assert {name for name in before if not (cache / name).exists()} == UNUSED


def test_a_running_home_that_was_never_recorded_keeps_its_build_and_every_model(cache, listed, tmp_path):
    variables = {"TADKA_HOME": str(tmp_path / "unrecorded"), "TADKA_BUILD": str(cache / "builds/2222")}
    command = ["sh", "-c", "echo; read line", cache / "builds/2222/service.jar"]
    with subprocess.Popen(command, env=os.environ | variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as up:
        up.stdout.readline()

        assert listed("prune").keys() == UNUSED - UNUSED_MODELS - {"builds/2222"}


def test_a_gguf_file_that_a_server_started_by_hand_names_is_kept(cache, listed):
    command = ["sh", "-c", "echo; read line", cache / "gguf/model-forgotten.gguf"]
    with subprocess.Popen(command, env={"PATH": os.defpath}, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()

        assert listed("prune").keys() == UNUSED - {"gguf/model-forgotten.gguf"}


def test_a_home_that_has_moved_keeps_its_models_for_a_month(cache, listed, other_home, tmp_path):
    models = {name for name in OF_THE_OTHER_HOME if name.startswith(("models", "gguf"))}
    other_home.rename(tmp_path / "moved")

    assert not models & listed("prune").keys()
    make_older(next(cache.glob("homes/*")), 31)
    assert listed("prune").keys() == models


def test_what_is_new_or_lies_behind_a_link_is_kept(cache, listed, tmp_path):
    (cache / "models").rename(tmp_path / "her own models")
    (cache / "models").symlink_to(tmp_path / "her own models")
    make_older(cache / "builds/2222", 0)

    assert listed("prune").keys() == UNUSED - {"models/models--org--forgotten", "builds/2222"}


def test_nothing_is_removed_while_a_homes_record_is_damaged(cache, capsys):
    write(next(cache.glob("homes/*")), "{")

    assert main.main(["cache", "prune"]) == 1
    assert "cannot be read" in capsys.readouterr().err
    assert all((cache / name).exists() for name in UNUSED)
