import json
import os
import random
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import ExitStack
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PORTS = 10


class Install:
    """A whole Tadka in a home folder of its own, driven as its operator would drive it."""

    def __init__(self, home, root=ROOT):
        self.home = home
        self.root = root
        self.port = free_ports()
        self.environment = {**os.environ, "TADKA_HOME": str(home), "TADKA_PORT": str(self.port)}
        self.environment["TADKA_ENGINE_BUILD"] = "off"

    def start(self, *arguments, **variables):
        return subprocess.Popen(
            [self.root / "tadka", *arguments],
            env={**self.environment, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A background job inherits an ignored SIGINT. A terminal's does not.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def attempt(self, *arguments):
        return subprocess.run(
            [self.root / "tadka", *arguments], env=self.environment, capture_output=True, text=True, timeout=1200
        )

    def json(self, command, *arguments):
        result = self.attempt(command, "--json", *arguments)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def http(self, service, path, body=None, token=True, method=None):
        """The status and the body. `service` is the port's offset."""
        data = None if body is None else json.dumps(body).encode()
        return self.send(service, path, data, "application/json", token, method)

    def upload(self, service, path, file_name, content, fields):
        parts = {f'name="files"; filename="{file_name}"': content} | {f'name="{name}"': fields[name] for name in fields}
        form = "".join(f"--part\r\nContent-Disposition: form-data; {head}\r\n\r\n{parts[head]}\r\n" for head in parts)
        return self.send(service, path, f"{form}--part--\r\n".encode(), "multipart/form-data; boundary=part")

    def send(self, service, path, data, content_type, token=True, method=None):
        headers = {"Content-Type": content_type}
        if token:
            headers["Authorization"] = f"Bearer {(self.home / 'token').read_text().strip()}"
        request = urllib.request.Request(f"http://127.0.0.1:{self.port + service}{path}", data, headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=600) as reply:
                return reply.status, reply.read().decode()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read().decode()

    def call(self, service, path, body=None, method=None):
        """The JSON of an answer that must be a success."""
        status, answer = self.http(service, path, body, method=method)
        assert 200 <= status < 300, answer
        return json.loads(answer)

    def get(self, service, route):
        return self.call(service, f"/api/v1{route}")

    def pid(self, name):
        status = json.loads(self.attempt("status", "--json").stdout)
        return next((part["pid"] for part in status["processes"] if part["name"] == name), None)

    def processes(self):
        """Command lines of all that inherited this home, found without Tadka's own records."""
        mark = f"TADKA_HOME={self.home}".encode()
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark in (process / "environ").read_bytes().split(b"\0") or (
                    process / "cwd"
                ).resolve().is_relative_to(self.home):
                    found.append((process / "cmdline").read_text().replace("\0", " "))
            except OSError:
                continue
        return found

    @staticmethod
    def eventually(condition):
        deadline = time.monotonic() + 600
        while not (value := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.5)
        return value


def free_ports():
    # Below the range that the kernel hands out, so that no client socket takes one meanwhile.
    while True:
        first = random.randrange(20000, 32000, PORTS)
        try:
            with ExitStack() as held:
                for port in range(first, first + PORTS):
                    held.enter_context(socket.socket()).bind(("127.0.0.1", port))
            return first
        except OSError:
            continue


@pytest.fixture
def new_install(tmp_path):
    made = []

    def make(root=ROOT):
        made.append(Install(tmp_path / f"home {len(made)}", root))
        return made[-1]

    yield make
    for install in made:
        install.attempt("down")


@pytest.fixture(scope="module")
def tadka(tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("journey") / "a home")
    yield install
    install.attempt("down")


@pytest.fixture(scope="module")
def second_tadka(tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("journey") / "a second home")
    yield install
    install.attempt("down")
