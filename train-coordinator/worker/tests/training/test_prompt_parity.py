"""A model must be asked in the very tokens that it was taught with. A real llama-server says what it would read."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from datetime import date

import pytest
from transformers import AutoTokenizer

from tadka_worker.models import miniature
from tadka_worker.models.convert import model_gguf
from tadka_worker.models.fetch import ALL_BUT_WEIGHTS, fetch, pin
from tadka_worker.training.examples import ChatEncoder

from .tiny import conversation

REQUESTS = [
    "a vegan Punjabi curry with chickpeas and spinach, no coconut",
    "Scale this to 12:\n\n1. Soak 250 g of dal.\n\n2. Fry 1½ tsp  jeera at 180 °C.\n",
    " crème brûlée, but I don't eat eggs 🥚 पनीर",
]


@contextmanager
def llama_server(model_file):
    """Gives a function that posts to the server."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(path, body):
        with direct.open(f"http://127.0.0.1:{port}{path}", json.dumps(body).encode(), timeout=120) as reply:
            return json.load(reply)

    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "512", "--jinja", "--no-warmup"]
    with subprocess.Popen([os.environ["TADKA_LLAMA_SERVER"], "--model", model_file, *options]) as server:
        try:
            deadline = time.monotonic() + 300
            while not is_ready(post):
                assert server.poll() is None and time.monotonic() < deadline, "llama-server did not start"
                time.sleep(0.1)
            yield post
        finally:
            server.kill()


def is_ready(post):
    try:
        post("/tokenize", {"content": ""})
    except OSError:
        return False
    return True


@pytest.mark.skipif("TADKA_LLAMA_SERVER" not in os.environ, reason="run with ./tadka test")
@pytest.mark.parametrize(
    "model", ["qwen3", pytest.param("HuggingFaceTB/SmolLM2-135M-Instruct", marks=pytest.mark.long)]
)
def test_the_engine_reads_the_token_ids_that_training_wrote(model, tiny, tmp_path, monkeypatch):
    if model == "qwen3":
        monkeypatch.setenv("TADKA_CACHE", str(tmp_path))
    folder = tiny / model if model == "qwen3" else fetch(model).path

    assert_asked_as_taught(folder)


def assert_asked_as_taught(folder):
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(folder), date.today())

    with llama_server(model_gguf(folder, "Q8_0")) as post:
        for request in REQUESTS:
            messages = conversation(request, "Boil.")
            asked = {"messages": messages[:-1], "chat_template_kwargs": {"enable_thinking": False}}
            prompt = post("/apply-template", asked)["prompt"]
            served = post("/tokenize", {"content": prompt, "add_special": True})["tokens"]

            example = encoder.example("1", messages)
            assert example.tokens[: example.prompt_length] == served


@pytest.mark.long
@pytest.mark.skipif("TADKA_LLAMA_SERVER" not in os.environ, reason="run with ./tadka test")
@pytest.mark.parametrize("model", ["ibm-granite/granite-4.0-350m", "HuggingFaceTB/SmolLM3-3B"])
def test_a_rehearsals_miniature_is_served_and_asked_as_it_would_be_taught(model, tmp_path, monkeypatch):
    monkeypatch.setenv("TADKA_CACHE", str(tmp_path))
    miniature.write(pin(model, files=ALL_BUT_WEIGHTS).path, tmp_path)

    assert_asked_as_taught(tmp_path / "model")
