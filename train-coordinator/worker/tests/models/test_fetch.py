import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import tadka_worker
from tadka_worker.models.convert import model_gguf
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import Fetched, fetch, fetch_adapter, pin
from tadka_worker.models.folders import require_fit

COMMIT = "0123456789" * 4


class EmptyHub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(404)


@pytest.fixture
def command(tmp_path):
    """Runs the command with a cache of its own, against a Hub that has nothing."""
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        environment = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
            "PYTHONPATH": os.pathsep.join([str(Path(tadka_worker.__file__).parents[1]), *sys.path]),
        }

        def run(*words, python_options=()):
            line = [sys.executable, *python_options, "-m", "tadka_worker.models", *words]
            return subprocess.run(line, env=environment, capture_output=True, text=True, check=False)

        yield run
        hub.shutdown()


def test_a_converted_model_is_found_without_the_hub_or_pytorch(tmp_path, model, command, gguf):
    repository = tmp_path / "hub" / "models--cooks--dal"
    shutil.copytree(model, repository / "snapshots" / COMMIT)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(COMMIT)

    converted = model_gguf(repository / "snapshots" / COMMIT, "f16")

    finished = command("gguf", "cooks/dal", "--type", "f16", python_options=("-X", "importtime"))

    result = json.loads(finished.stdout)
    assert result["revision"] == COMMIT
    assert Path(result["path"]) == converted
    assert converted.read_bytes().startswith(b"GGUF")
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "tadka_worker.models.convert" in imported
    assert "torch" not in imported


def test_a_model_that_cannot_be_had_is_one_line(command):
    finished = command("fetch", "cooks/nothing")

    assert (finished.returncode, finished.stdout) == (1, "")
    [line] = finished.stderr.splitlines()
    assert line.startswith("The model cooks/nothing cannot be had: the Hub answered 404")


def test_a_check_refuses_only_what_it_is_sure_of(model, command, amend, gguf):
    amend(model / "config.json", model_type="gemma", architectures=["GemmaForCausalLM"], max_position_embeddings=2048)
    assert command("check", "--converted", str(model)).returncode == 0
    require_fit(model, trained=True, tokens=None)
    amend(model / "config.json", model_type="vit", architectures=["ViTModel"])

    assert "there is no such folder" in command("check", str(model / "gone")).stderr
    assert "is a ViTModel" in command("check", "--converted", str(model)).stderr
    with pytest.raises(ModelError, match="It is a vit model"):
        require_fit(model, trained=True, tokens=None)
    assert "Set slotTokens to 2048" in command("check", "--tokens=4096", str(model)).stderr
    assert command("check", str(model)).returncode == 0
    assert command("check", "--converted", "cooks/nothing").returncode == 0


def test_an_adapter_is_fetched_without_its_other_files_or_named_when_absent(tmp_path, command, monkeypatch):
    def download(repository, allow_patterns, **_):
        assert repository == "cooks/lora"
        assert allow_patterns == ["adapter_config.json", "adapter_model.safetensors"]
        return tmp_path / COMMIT

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)

    assert fetch_adapter("cooks/lora") == Fetched(tmp_path / COMMIT, COMMIT)
    assert "cooks/nothing cannot be had: the Hub answered 404" in command("fetch-adapter", "cooks/nothing").stderr


def test_pinning_downloads_no_weights_and_names_an_absent_model(tmp_path, model, command, monkeypatch):
    def download(_, allow_patterns, local_files_only=False, **__):
        assert allow_patterns == ["config.json"]
        if local_files_only:
            raise FileNotFoundError
        return tmp_path / COMMIT

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)

    assert pin("cooks/dal").revision == COMMIT
    assert pin(str(model)) == fetch(str(model))
    assert "cooks/nothing cannot be had: the Hub answered 404" in command("pin", "cooks/nothing").stderr


def test_a_folders_revision_follows_its_files(model, amend):
    before = fetch(str(model))
    (model / "notes.txt").write_text("not a part of the model")
    assert fetch(str(model), before.revision) == before

    amend(model / "config.json", rope_theta=5)

    assert fetch(str(model)).revision != before.revision


def test_a_folder_that_is_absent_or_incomplete_is_named(model):
    with pytest.raises(ModelError, match="no such folder"):
        fetch(str(model / "nothing"))

    (model / "model.safetensors.index.json").write_text(json.dumps({"weight_map": {"a": "model-2.safetensors"}}))
    with pytest.raises(ModelError, match=r"has no model-2\.safetensors"):
        fetch(str(model))
