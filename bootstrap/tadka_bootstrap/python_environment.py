"""The environment that the worker runs in: PyTorch, Transformers, PEFT and the rest."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
from pathlib import Path

from tadka_bootstrap import conda, pypi_tools
from tadka_bootstrap.places import WORKER, cache, locked, setting
from tadka_bootstrap.steps import SetupFailed, output_of, run, step

UV_VERSION = "0.13.15"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)


def uv() -> str:
    if found := setting("TADKA_UV") or shutil.which("uv"):
        return found
    if not pypi_tools.has_pip() and shutil.which("micromamba"):
        return str(conda.install("uv", "uv", "Install it with pipx install uv, or set TADKA_UV.") / "bin/uv")
    return str(pypi_tools.install("uv", UV_VERSION) / "bin/uv")


def variables() -> dict[str, str]:
    """What any process that runs the worker needs to know."""
    return {
        "TADKA_PYTHON": setting("TADKA_PYTHON") or str(_folder() / "bin/python"),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(WORKER), setting("PYTHONPATH")])),
        "HF_HUB_CACHE": setting("HF_HUB_CACHE") or str(cache() / "models"),
        "UV_CACHE_DIR": setting("UV_CACHE_DIR") or str(cache() / "uv"),
    }


def prepare(with_checks: bool = False) -> dict[str, str]:
    if setting("TADKA_PYTHON"):
        if not output_of([variables()["TADKA_PYTHON"], "--version"]):
            raise SetupFailed("TADKA_PYTHON names no Python that runs. Unset it to have an environment made.")
    else:
        with locked("python"):
            _install(["--extra", "checks"] if with_checks else [])
    return variables()


def _folder() -> Path:
    return cache() / "python"


def _install(extras: list[str]) -> None:
    requirements = WORKER / "pyproject.toml"
    backend = setting("TADKA_TORCH_BACKEND")
    options = ["--torch-backend", backend] if backend else []
    wanted = hashlib.sha256(requirements.read_bytes() + repr(options).encode()).hexdigest()[:16]
    base_mark = _folder() / f".installed-{wanted}"
    mark = _folder() / f".installed-{wanted}-checks" if extras else base_mark
    python = _folder() / "bin/python"
    if mark.exists() and python.exists():
        return
    installer = uv()
    with step("Making the Python environment"):
        if not (base_mark.exists() and python.exists()):
            run(
                "python",
                [installer, "venv", "--clear", "--no-project", "--python", _interpreter(), _folder()],
                variables(),
            )
        run(
            "python",
            [installer, "pip", "install", "--python", python, *options, "-r", requirements, *extras],
            variables(),
        )
    base_mark.touch()
    mark.touch()


def _interpreter() -> str | Path:
    if OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        return sys.executable
    return conda.install("python", "python=3.12", "Run ./tadka with Python 3.11 to 3.14 first on PATH.") / "bin/python"
