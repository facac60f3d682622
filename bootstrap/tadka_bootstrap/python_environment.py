"""The environment that the worker runs in: PyTorch, Transformers, PEFT and the rest.

Each set of requirements gets an environment of its own, so that an update changes nothing under a running training.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
from pathlib import Path

from tadka_bootstrap import conda, pypi_tools
from tadka_bootstrap.places import WORKER, cache, install_setting, locked, setting
from tadka_bootstrap.steps import SetupFailed, in_use, output_of, run, step

UV_VERSION = "0.13.15"
KEPT_ENVIRONMENTS = 2
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
NVIDIA_DRIVER = Path("/proc/driver/nvidia/version")
OLDEST_DRIVER_FOR_PYPI = 580  # Its PyTorch is built for CUDA 13.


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
        "PYTHONPATH": python_path(WORKER),
        "HF_HUB_CACHE": setting("HF_HUB_CACHE") or str(cache() / "models"),
        "UV_CACHE_DIR": setting("UV_CACHE_DIR") or str(cache() / "uv"),
        # uv installs no bytecode, so where this is set every start would compile PyTorch anew.
        "PYTHONDONTWRITEBYTECODE": "",
    }


def python_path(worker: Path) -> str:
    return os.pathsep.join(filter(None, [str(worker), setting("PYTHONPATH")]))


def prepare(with_checks: bool = False) -> dict[str, str]:
    if setting("TADKA_PYTHON"):
        if not output_of([variables()["TADKA_PYTHON"], "--version"]):
            raise SetupFailed("TADKA_PYTHON names no Python that runs. Unset it to have an environment made.")
    else:
        with locked("python"):
            _install(["--extra", "checks"] if with_checks else [])
    return variables()


def for_a_slowed_folder() -> dict[str, str]:
    """The view needs only the FUSE binding, so nobody has to install PyTorch for it."""
    version = re.findall(r'"mfusepy==([^"]+)"', (WORKER / "pyproject.toml").read_text())[0]
    return {"TADKA_FUSE_BINDING": str(pypi_tools.install("mfusepy", version))}


def _backend_options() -> list[str]:
    backend = install_setting("TADKA_TORCH_BACKEND") or backend_for(NVIDIA_DRIVER)
    return ["--torch-backend", backend] if backend else []


def backend_for(driver_file: Path) -> str | None:
    """PyPI's own build suits a new driver and none. For an old one, uv picks a build from PyTorch's index."""
    version = re.search(r" (\d+)\.\d+", driver_file.read_text()) if driver_file.exists() else None
    return "auto" if version and int(version[1]) < OLDEST_DRIVER_FOR_PYPI else None


def _wanted() -> str:
    requirements = (WORKER / "pyproject.toml").read_bytes()
    return hashlib.sha256(requirements + repr(_backend_options()).encode()).hexdigest()[:16]


def _folder() -> Path:
    """An environment is known by the mark inside it, since its folder can never be renamed."""
    marks = sorted(cache().glob(f"python*/.installed-{_wanted()}"))
    return marks[0].parent if marks else cache() / f"python-{_wanted()}"


def _install(extras: list[str]) -> None:
    folder = _folder()
    base_mark = folder / f".installed-{_wanted()}"
    mark = folder / f"{base_mark.name}-checks" if extras else base_mark
    python = folder / "bin/python"
    if mark.exists() and python.exists():
        return
    installer = uv()
    with step("Making the Python environment"):
        if not (base_mark.exists() and python.exists()):
            if base_mark.exists() and in_use(folder):
                raise SetupFailed(f"The Python of {folder} is gone, and it must be made again. Run ./tadka down first.")
            interpreter = _interpreter()
            run("python", [installer, "venv", "--clear", "--no-project", "--python", interpreter, folder], variables())
        options = [*_backend_options(), "-r", str(WORKER / "pyproject.toml"), *extras]
        run("python", [installer, "pip", "install", "--python", python, *options], variables())
    base_mark.touch()
    mark.touch()
    _drop_old_environments()


def _drop_old_environments() -> None:
    marks = sorted(cache().glob("python*/.installed-*"), key=lambda mark: mark.stat().st_mtime, reverse=True)
    for old in list(dict.fromkeys(mark.parent for mark in marks))[KEPT_ENVIRONMENTS:]:
        if not in_use(old):
            # The marks go first, so that what an interruption leaves is not taken for whole.
            for mark in old.glob(".installed-*"):
                mark.unlink()
            shutil.rmtree(old)


def _interpreter() -> str | Path:
    if OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        return sys.executable
    return conda.install("python", "python=3.12", "Run ./tadka with Python 3.11 to 3.14 first on PATH.") / "bin/python"
