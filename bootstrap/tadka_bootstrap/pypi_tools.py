"""Small tools from PyPI that are needed before any environment exists."""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable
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
        folder.parent.mkdir(parents=True, exist_ok=True)
        with step(f"Getting {name}"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            target = Path(scratch, "target")
            run(name, [*_pip(name, scratch), "install", "--no-cache-dir", "--target", target, f"{name}=={version}"])
            shutil.move(str(target), folder)
    return folder


def source_archive(name: str, version: str, sha256: str, folder: Path, uv: Callable[[], str]) -> Path:
    """Downloads a package's sources into the folder. pip refuses an archive with another hash before it opens it."""
    with step(f"Getting the sources of {name}"), tempfile.TemporaryDirectory(dir=folder) as scratch:
        wanted = Path(scratch, "requirements.txt")
        wanted.write_text(f"{name}=={version} --hash=sha256:{sha256}\n")
        options = ["--no-cache-dir", "--no-deps", "--no-binary", name, "--require-hashes"]
        pip = _pip(name, scratch) if has_pip() else [uv(), "tool", "run", "pip"]
        run(name, [*pip, "download", *options, "--dest", scratch, "-r", wanted])
        archive = next(Path(scratch).glob("*.tar.gz"))
        return archive.replace(folder / archive.name)


def _pip(log_name: str, scratch: str) -> list[str | Path]:
    if not has_pip():
        raise SetupFailed("This Python has no pip: sudo apt install python3-venv (or put uv and micromamba on PATH)")
    if find_spec("pip") is not None:
        return [sys.executable, "-m", "pip"]
    run(log_name, [sys.executable, "-m", "venv", Path(scratch, "venv")])
    return [Path(scratch, "venv/bin/python"), "-m", "pip"]
