"""Against a Hub on loopback, through the Hub's own client."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import tadka_worker

COMMIT = "ab" * 20
INDEX = {"weight_map": {"a": "model-1.safetensors", "b": "model-2.safetensors"}}
FILES = {
    "config.json": b'{"model_type": "llama"}',
    "tokenizer_config.json": b"{}",
    "model.safetensors.index.json": json.dumps(INDEX).encode(),
    "model-1.safetensors": b"1" * 20_000_000,
    "model-2.safetensors": b"2" * 10_000_000,
    "training.log": b"not a part of the model",
}


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        name = self.path.partition("?")[0].rpartition("/")[2]
        if "/tree/" in self.path:
            tree = [{"type": "file", "path": path, "size": len(FILES[path]), "oid": oid(path)} for path in FILES]
            return self.reply(200, json.dumps(tree).encode())
        if self.path.startswith("/api/"):
            siblings = [{"rfilename": path} for path in FILES]
            return self.reply(200, json.dumps({"id": "cooks/dal", "sha": COMMIT, "siblings": siblings}).encode())
        if name in self.server.refused:
            return self.reply(400, b"")
        if self.command == "GET":
            self.server.sent.append(name)
        return self.reply(200, FILES[name], ETag=oid(name))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "X-Repo-Commit": COMMIT, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


def oid(name):
    return hashlib.sha1(FILES[name]).hexdigest()


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.sent, server.refused = [], set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def models(hub, tmp_path):
    """Runs the package from its bundle, as a host does."""
    worker = {**os.environ, "PYTHONPATH": str(Path(tadka_worker.__file__).parents[1])}
    command = [sys.executable, "-m", "tadka_worker.models"]
    bundle = json.loads(subprocess.check_output([*command, "bundle"], env=worker))["zip"]
    (tmp_path / "worker.zip").write_bytes(base64.b64decode(bundle))
    environment = os.environ | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path / "theirs"),
        "HF_HUB_CACHE": str(tmp_path / "ours"),
        "HF_HUB_OFFLINE": "0",
        "PYTHONPATH": os.pathsep.join([str(tmp_path / "worker.zip"), str(tmp_path / "site")]),
    }
    return lambda *words: subprocess.run([*command, *words], env=environment, capture_output=True, text=True)


def test_a_download_shows_its_progress_and_goes_on_from_the_files_that_it_has(hub, models):
    hub.refused.add("model-2.safetensors")
    broken = models("fetch", "cooks/dal")
    assert broken.returncode == 1
    assert "Downloading cooks/dal: 0.00 of 0.03 GB" in broken.stderr
    hub.refused.clear()

    resumed = models("fetch", "cooks/dal")

    assert "Downloading cooks/dal: 0.02 of 0.03 GB" in resumed.stderr
    assert Path(json.loads(resumed.stdout)["path"], "model-2.safetensors").stat().st_size == 10_000_000
    assert sorted(hub.sent) == sorted(set(FILES) - {"training.log"})


def test_the_users_own_hub_cache_is_used_where_it_has_the_model(hub, models, tmp_path):
    assert models("fetch", "cooks/dal").returncode == 0
    shutil.move(tmp_path / "ours", tmp_path / "theirs/hub")
    hub.sent.clear()

    found = json.loads(models("fetch", "cooks/dal", f"--revision={COMMIT}").stdout)

    assert found["path"].startswith(str(tmp_path / "theirs/hub"))
    assert hub.sent == []


def test_a_vllm_that_lacks_its_loader_or_is_too_old_is_refused_with_the_cure(models, tmp_path):
    assert models("engine", "fastsafetensors").returncode == 0
    (tmp_path / "site/vllm").mkdir(parents=True)
    (tmp_path / "site/vllm-0.20.1.dist-info").mkdir()
    (tmp_path / "site/vllm-0.20.1.dist-info/METADATA").write_text("Name: vllm\nVersion: 0.20.1+nv26.5\n")

    assert "Add the package runai-model-streamer" in models("engine", "runai_streamer").stderr
    assert "needs vLLM 0.22 or later, and this is 0.20.1+nv26.5" in models("engine", "auto", "--kv-cache").stderr
    assert models("engine", "auto").returncode == 0
