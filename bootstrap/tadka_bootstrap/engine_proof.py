"""Proves that a llama-server computes on this machine, by having it write with a tiny model of random weights.

A build for another CPU or GPU starts and prints its version, and fails only at its first product of matrices.
"""

from __future__ import annotations

import json
import random
import re
import secrets
import socket
import struct
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Sequence
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from tadka_bootstrap.steps import SetupFailed, output_of

# At the lowest priority on a busy machine, or while a driver compiles its kernels, a start takes minutes.
PATIENCE_SECONDS = 600
WRITTEN_TOKENS = 4
WIDTH, BLOCK, ALIGNMENT = 64, 32, 32
TOKENS = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
UINT32, INT32, FLOAT32, STRING, ARRAY = 4, 5, 6, 8, 9
F32, Q8_0 = 0, 8
UNKNOWN_TOKEN, CONTROL_TOKEN, BYTE_TOKEN = 2, 3, 6


def gpus_of(program: str | Path) -> list[str]:
    """The GPUs that this llama-server would put a model on, by name."""
    listed = output_of([program, "--list-devices"])
    return re.findall(r"^\s+(?!BLAS|CPU)\w+: (.+) \([1-9]\d* MiB, \d+ MiB free\)", listed, re.MULTILINE)


def prove(program: str | Path, *, on_gpu: bool = False) -> None:
    if on_gpu and not gpus_of(program):
        raise SetupFailed(f"{program} finds no GPU that it can use.")
    with tempfile.TemporaryDirectory() as scratch, socket.socket() as free:
        model, log, key = Path(scratch, "tiny.gguf"), Path(scratch, "log"), secrets.token_hex()
        model.write_bytes(tiny_model())
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        place = ["--host", "127.0.0.1", "--port", str(port), "--api-key", key]
        command = [str(program), "--model", str(model), "--threads", "1", "--ctx-size", "256", *place]
        with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
            try:
                written = _tokens_written(server, port, key)
            finally:
                server.kill()
        if written != WRITTEN_TOKENS:
            last_words = log.read_text(errors="replace").strip().rpartition("\n")[2]
            raise SetupFailed(f"{program} could not run a model here (status {server.returncode}): {last_words}")


def _tokens_written(server: subprocess.Popen[bytes], port: int, key: str) -> int:
    # Random weights write random bytes, and the server refuses to send what is not text.
    question = {"prompt": "dal", "n_predict": WRITTEN_TOKENS, "ignore_eos": True, "grammar": "root ::= [a-z]+"}
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    request = urllib.request.Request(f"http://127.0.0.1:{port}/completion", json.dumps(question).encode(), headers)
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError, HTTPException), without_proxy.open(request, timeout=PATIENCE_SECONDS) as answer:
            return int(json.load(answer).get("tokens_predicted", 0))
        time.sleep(0.2)
    return 0


def tiny_model() -> bytes:
    """A GGUF file of one Llama block, at 8 bits as the demo's models are."""
    kinds = [UNKNOWN_TOKEN, CONTROL_TOKEN, CONTROL_TOKEN, *[BYTE_TOKEN] * 256]
    sizes = {"context_length": 256, "embedding_length": WIDTH, "feed_forward_length": WIDTH, "block_count": 1}
    fields = {
        "general.architecture": struct.pack("<I", STRING) + _text("llama"),
        **{f"llama.{name}": struct.pack("<II", UINT32, size) for name, size in sizes.items()},
        "llama.attention.head_count": struct.pack("<II", UINT32, 1),
        "llama.attention.layer_norm_rms_epsilon": struct.pack("<If", FLOAT32, 1e-5),
        "tokenizer.ggml.model": struct.pack("<I", STRING) + _text("llama"),
        "tokenizer.ggml.tokens": _array(STRING, [_text(token) for token in TOKENS]),
        "tokenizer.ggml.token_type": _array(INT32, [struct.pack("<i", kind) for kind in kinds]),
    }
    square = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]
    shapes: dict[str, tuple[int, ...]] = {
        "token_embd": (WIDTH, len(TOKENS)),
        **dict.fromkeys(["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"], (WIDTH,)),
        **{f"blk.0.{name}": (WIDTH, WIDTH) for name in square},
    }
    head = b"GGUF" + struct.pack("<IQQ", 3, len(shapes), len(fields))
    head += b"".join(_text(name) + value for name, value in fields.items())
    weights, draws = b"", random.Random(0)
    for name, shape in shapes.items():
        kind = Q8_0 if len(shape) > 1 else F32
        head += _text(f"{name}.weight") + struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape, kind, len(weights))
        if kind == Q8_0:
            blocks = [struct.pack("<e", 0.001) + draws.randbytes(BLOCK) for _ in range(WIDTH * shape[1] // BLOCK)]
            weights = _aligned(weights + b"".join(blocks))
        else:
            weights = _aligned(weights + struct.pack("<f", 1.0) * WIDTH)
    return _aligned(head) + weights


def _text(text: str) -> bytes:
    return struct.pack("<Q", len(text.encode())) + text.encode()


def _array(kind: int, items: Sequence[bytes]) -> bytes:
    return struct.pack("<IIQ", ARRAY, kind, len(items)) + b"".join(items)


def _aligned(content: bytes) -> bytes:
    return content + bytes(-len(content) % ALIGNMENT)
