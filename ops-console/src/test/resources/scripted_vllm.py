"""Takes vLLM's place as a process, so that a test can make it hang or crash: `scripted_vllm.py FOLDER serve ...`

It notes each start in FOLDER/starts, and refuses to start on a port for which there is a file FOLDER/refuse-PORT.
"""

import argparse
import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("folder", type=Path)
parser.add_argument("--served-model-name")
parser.add_argument("--host")
parser.add_argument("--port", type=int)
options, _ = parser.parse_known_args()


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
        self.send_response(200 if self.headers["Authorization"] == f"Bearer {os.environ['VLLM_API_KEY']}" else 401)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


if (options.folder / f"refuse-{options.port}").exists():
    sys.exit("CUDA out of memory")
start = {"pid": os.getpid(), "connection": os.environ.get("SSH_CONNECTION", ""), "words": sys.argv[2:]}
with (options.folder / "starts").open("a") as starts:
    print(json.dumps(start), file=starts)
ThreadingHTTPServer((options.host, options.port), Engine).serve_forever()
