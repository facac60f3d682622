"""One repository on loopback, behind the routes that the Hub's client calls to publish over LFS."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class LocalHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Routes)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.private = None
        self.files = {}
        self.large = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()

    def environment(self, home):
        hub = {"HF_ENDPOINT": self.address, "HF_TOKEN": "hf_test", "HF_HOME": str(home), "HF_HUB_DISABLE_XET": "1"}
        return {**os.environ, **hub, "HF_HUB_OFFLINE": "0", "PYTHONPATH": str(Path(__file__).parents[2])}

    def answer(self, path, body):
        if path.endswith("/repos/create"):
            asked = json.loads(body)
            if self.private is None:
                self.private = asked.get("private") is True or asked.get("visibility") == "private"
            return {"url": f"{self.address}/cook/model"}
        if "/tree/" in path:
            return [{"type": "file", "path": name, "size": len(data), "oid": "0"} for name, data in self.files.items()]
        if "/preupload/" in path:
            paths = [file["path"] for file in json.loads(body)["files"]]
            modes = {path: "lfs" if path.endswith((".gguf", ".safetensors")) else "regular" for path in paths}
            return {
                "files": [{"path": path, "uploadMode": mode, "shouldIgnore": False} for path, mode in modes.items()]
            }
        if path.endswith("/objects/batch"):
            objects = json.loads(body)["objects"]
            links = [{"upload": {"href": f"{self.address}/large/{each['oid']}"}} for each in objects]
            return {"objects": [{**each, "actions": link} for each, link in zip(objects, links, strict=True)]}
        if path.startswith("/large/"):
            self.large[path.removeprefix("/large/")] = body
        elif "/commit/" in path:
            self.commit([json.loads(line) for line in body.splitlines()])
            return {"commitUrl": f"{self.address}/cook/model/commit/1", "commitOid": "1"}
        return {"id": "cook/model", "private": self.private}

    def commit(self, operations):
        for kind, value in ((each["key"], each["value"]) for each in operations):
            if kind == "file":
                self.files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                self.files[value["path"]] = self.large[value["oid"]]
            elif kind == "deletedFile":
                del self.files[value["path"]]


class Routes(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = json.dumps(self.server.answer(self.path.partition("?")[0], body)).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_POST = do_PUT = do_GET

    def log_message(self, *line):
        pass
