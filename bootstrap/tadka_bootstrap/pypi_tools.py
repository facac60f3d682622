"""Small tools from PyPI that are needed before any environment exists."""

from __future__ import annotations

import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tadka_bootstrap.places import cache, locked
from tadka_bootstrap.steps import SetupFailed, run, step


def has_pip() -> bool:
    return find_spec("pip") is not None or find_spec("ensurepip") is not None


def folder_of(name: str, version: str) -> Path:
    return cache() / "tools" / f"{name}-{version}"


def install(name: str, version: str) -> Path:
    """Returns the folder that holds the package, with its programs in `bin`."""
    folder = folder_of(name, version)
    with locked(name):
        if folder.exists():
            return folder
        if not has_pip():
            raise SetupFailed(
                "This Python has no pip: sudo apt install python3-venv (or put uv and micromamba on PATH)"
            )
        folder.parent.mkdir(parents=True, exist_ok=True)
        with step(f"Getting {name}"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            python: str | Path = sys.executable
            if find_spec("pip") is None:
                run(name, [python, "-m", "venv", Path(scratch, "venv")])
                python = Path(scratch, "venv/bin/python")
            target = Path(scratch, "target")
            run(name, [python, "-m", "pip", "install", "--no-cache-dir", "--target", target, f"{name}=={version}"])
            shutil.move(str(target), folder)
    return folder
