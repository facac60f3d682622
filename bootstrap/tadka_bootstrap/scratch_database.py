"""A real PostgreSQL server that lasts as long as the tests."""

from __future__ import annotations

import os
import secrets
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tadka_bootstrap.steps import output_of, run


@contextmanager
def scratch_database(programs: Path) -> Iterator[str]:
    """Yields its address, in the form of TADKA_DATABASE_URL."""
    # PostgreSQL refuses to run as root. In a user namespace of its own it is nobody, and still owns its files.
    as_user = ["unshare", "--user"] if os.geteuid() == 0 else []
    password = secrets.token_hex(16)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="tadka-test-") as scratch:
        data, password_file = Path(scratch, "data"), Path(scratch, "password")
        password_file.write_text(password)
        options = ["--username=tadka", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        run("test-database", [*as_user, programs / "initdb", *options, f"--pwfile={password_file}", data])
        settings = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c max_connections=200"
        control: list[str | Path] = [*as_user, programs / "pg_ctl", "--pgdata", data, "--wait"]
        try:
            run("test-database", [*control, "--log", Path(scratch, "log"), "-o", settings, "start"])
            yield f"postgresql://tadka:{password}@127.0.0.1:{port}/postgres"
        finally:
            output_of([*control, "--mode=immediate", "stop"])
