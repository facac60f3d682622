"""Runs set-up steps: says what is happening, keeps their output in a log, and leaves none running."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from pathlib import Path

from tadka_bootstrap.places import cache

STARTED = time.time()
TAIL_LINES = 15

_children: set[subprocess.Popen[bytes]] = set()
_children_lock = threading.Lock()
_abandoned = threading.Event()


class SetupFailed(Exception):
    """Something is missing or broke. The message says what to do about it."""


def say(message: str) -> None:
    minutes, seconds = divmod(int(time.time() - STARTED), 60)
    sys.stderr.write(f"[{minutes:2d}:{seconds:02d}] {message}\n")


@contextmanager
def step(doing: str) -> Iterator[None]:
    say(doing)
    began = time.monotonic()
    yield
    say(f"{doing}: done in {time.monotonic() - began:.0f} s")


def run(
    log_name: str, command: Sequence[str | Path], env: Mapping[str, str] | None = None, cwd: Path | None = None
) -> None:
    log = cache() / "logs" / f"{log_name}.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output, _children_lock:
        if _abandoned.is_set():
            raise SetupFailed("Set-up was stopped.")
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            start_new_session=True,
        )
        _children.add(child)
    status = child.wait()
    with _children_lock:
        _children.discard(child)
    if status != 0:
        tail = "\n".join(log.read_text(errors="replace").splitlines()[-TAIL_LINES:])
        raise SetupFailed(f"{tail}\n{Path(command[0]).name} ended with status {status}. All its output is in {log}")


def output_of(command: Sequence[str | Path]) -> str:
    """What a quick probe prints, or nothing if it cannot be run."""
    try:
        probe = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return probe.stdout if probe.returncode == 0 else ""


def processes() -> str:
    """Each process's command and environment. Empty if they cannot be listed."""
    return output_of(["ps", "axeww"])


def in_use(path: Path, listed: str | None = None) -> bool:
    """Whether a process's command or environment names the file, or something in the folder. True if unknown."""
    listed = processes() if listed is None else listed
    name = str(path) if path.is_file() else f"{path}/"
    # ps writes a question mark for each byte that its locale cannot show.
    spellings = {name, "".join(chr(byte) if byte < 128 else "?" for byte in os.fsencode(name))}
    return not listed or any(spelling in listed for spelling in spellings)


def abandon() -> None:
    """Ends every step that is still running."""
    with _children_lock:
        _abandoned.set()
        for child in _children:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)


def is_abandoned() -> bool:
    return _abandoned.is_set()


def together(*tasks: Callable[[], Mapping[str, str]]) -> dict[str, str]:
    """Runs tasks side by side and merges the variables they return. The first failure ends the rest."""
    merged: dict[str, str] = {}
    with ThreadPoolExecutor(len(tasks)) as pool:
        try:
            for finished in as_completed([pool.submit(task) for task in tasks]):
                merged.update(finished.result())
        except BaseException:
            abandon()
            raise
    return merged
