"""Takes vLLM's place as a process, so that a test can make it hang or crash: `scripted_vllm.py FOLDER serve ...`

It notes each start in FOLDER/starts, and refuses to start on a port for which there is a file FOLDER/refuse-PORT.
While there is a file FOLDER/stubborn, it starts deaf to SIGTERM. As in vLLM, the key covers only /v1, and each
--middleware is an ASGI class that is imported by name.
"""

import argparse
import asyncio
import importlib
import json
import os
import signal
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("folder", type=Path)
parser.add_argument("--served-model-name")
parser.add_argument("--host")
parser.add_argument("--port", type=int)
parser.add_argument("--middleware", action="append", default=[])
options, _ = parser.parse_known_args()


def status_of(path, authorization):
    sent = []

    async def app(scope, receive, send):
        refused = path.startswith("/v1") and authorization != f"Bearer {os.environ['VLLM_API_KEY']}"
        await send({"status": 401 if refused else 200})

    async def note(message):
        sent.append(message)

    for name in options.middleware:
        module, kind = name.rsplit(".", 1)
        app = getattr(importlib.import_module(module), kind)(app)
    headers = [(b"authorization", authorization.encode())] if authorization else []
    asyncio.run(app({"type": "http", "path": path, "headers": headers}, None, note))
    return sent[0]["status"]


class Engine(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply("application/json", json.dumps({"data": [{"id": options.served_model_name}]}))

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        chunk = {
            "choices": [{"index": 0, "delta": {"content": "Dal"}, "finish_reason": "length"}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1},
        }
        self.reply("text/event-stream", f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n")

    def reply(self, kind, body):
        self.send_response(status_of(self.path, self.headers.get("Authorization", "")))
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


if (options.folder / f"refuse-{options.port}").exists():
    sys.exit("CUDA out of memory")
if (options.folder / "stubborn").exists():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
start = {"pid": os.getpid(), "connection": os.environ.get("SSH_CONNECTION", ""), "words": sys.argv[2:]}
with (options.folder / "starts").open("a") as starts:
    print(json.dumps(start), file=starts)
ThreadingHTTPServer((options.host, options.port), Engine).serve_forever()
