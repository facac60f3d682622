"""When the engine is built: now for `./tadka engine`, and otherwise in the background once a demo has ended."""

from __future__ import annotations

import argparse
import fcntl
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tadka_bootstrap import engine, engine_build, processors, steps
from tadka_bootstrap.engine_build import Build, Postponed
from tadka_bootstrap.places import cache, is_locked, open_lock
from tadka_bootstrap.steps import SetupFailed, say

FOREGROUND_LOCK, BACKGROUND_LOCK = "engine-foreground", "engine-background"
LOWEST_PRIORITY = 19
# The largest of llama.cpp's files take about this much to compile.
BYTES_A_JOB = 2 * 2**30


def main(arguments: Sequence[str]) -> int:
    description = "Get the fastest llama-server for this machine now, building it if need be."
    parser = argparse.ArgumentParser(prog="./tadka engine", description=description)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    options = parser.parse_args(arguments)

    with held_back():
        engine.forget_failures()
        try:
            engine.llama_server()
        except SetupFailed:
            # Where conda-forge has none, a build is the only way to one.
            if engine.found() or not engine_build.has_compiler():
                raise
        present = engine.found()
        if build := present.successor if present else Build.for_this_machine():
            build.make(_jobs(processors.cores()))
    chosen = engine.found()
    if chosen is None:
        raise SetupFailed("The llama-server that was built does not start.")
    result = {"program": chosen.program, "reason": chosen.reason}
    print(json.dumps(result) if options.json else f"{chosen.program}: {chosen.reason}")
    return 0


@contextmanager
def held_back() -> Iterator[None]:
    """The background build stops and waits meanwhile. The lock passes to a program that takes this process over."""
    with open_lock(FOREGROUND_LOCK) as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        os.set_inheritable(lock.fileno(), True)
        yield


def start_in_background() -> None:
    present = engine.found()
    if not (engine.builds_unasked() and present and present.successor) or is_locked(BACKGROUND_LOCK):
        return
    log = cache() / "logs" / "engine-background.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        builder = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=Path(__file__).parents[1],
            env={**os.environ, "TADKA_CACHE": str(cache())},
            start_new_session=True,
        )
    say(
        f"After the demo, process {builder.pid} builds a faster engine for this {present.successor.target}, at the "
        "lowest priority. TADKA_ENGINE_BUILD=off prevents that."
    )


def _build_when_free() -> None:
    with open_lock(BACKGROUND_LOCK) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        while True:
            while is_locked(FOREGROUND_LOCK):
                time.sleep(1)
            present = engine.found()
            if not (present and present.successor):
                return
            with suppress(Postponed):
                present.successor.make(_jobs(processors.cores() // 2), lambda: is_locked(FOREGROUND_LOCK))
                return


def _jobs(cores: int) -> int:
    """Half the memory is left to the models."""
    return max(1, min(cores, processors.memory_bytes() // 2 // BYTES_A_JOB))


def _lower_priority() -> None:
    os.nice(LOWEST_PRIORITY)
    # Linux can share the CPU between sessions first, and a process's own priority then counts only within its session.
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(LOWEST_PRIORITY))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _lower_priority()
    try:
        _build_when_free()
    except SetupFailed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit("The build was stopped. The next one carries on from here.")
    finally:
        steps.abandon()
