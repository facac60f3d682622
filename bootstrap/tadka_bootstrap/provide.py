"""Sets up one thing for Java tests that `./tadka test` did not start, and prints the value of its variable."""

from __future__ import annotations

import shlex
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack

from tadka_bootstrap import checks, engine, postgresql
from tadka_bootstrap.places import cache, locked
from tadka_bootstrap.scratch_database import scratch_database
from tadka_bootstrap.steps import SetupFailed


def main(variable: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as servers:
        tools: dict[str, Callable[[], object]] = {
            "TADKA_CACHE": cache,
            "TADKA_CHROMIUM": checks.chromium,
            "TADKA_LLAMA_SERVER": engine.llama_server,
            "TADKA_POSTGRESQL": postgresql.programs,
            "TADKA_PYTHON": _python,
            "TADKA_SCRATCH_DATABASE_URL": lambda: servers.enter_context(scratch_database(postgresql.programs())),
        }
        print(tools[variable](), flush=True)
        # The input closes when the tests' JVM ends, even if it is killed.
        sys.stdin.read()


def _python() -> str:
    """A JVM cannot add to its own environment, so a script gives the worker its variables."""
    worker = {name: shlex.quote(value) for name, value in checks.worker().items()}
    script = cache() / "tests-python"
    with locked("tests-python"):
        draft = script.with_suffix(".new")
        draft.write_text(
            "#!/bin/sh\n"
            f'export PYTHONPATH="${{PYTHONPATH:+$PYTHONPATH:}}"{worker["PYTHONPATH"]}\n'
            f'[ -n "$HF_HUB_CACHE" ] || export HF_HUB_CACHE={worker["HF_HUB_CACHE"]}\n'
            f"export TADKA_CONVERTER={worker['TADKA_CONVERTER']}\n"
            f'exec {worker["TADKA_PYTHON"]} "$@"\n'
        )
        draft.chmod(0o755)
        draft.replace(script)
    return str(script)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except SetupFailed as failure:
        sys.exit(str(failure))
