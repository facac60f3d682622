"""Programs from conda-forge, each in a folder of its own in the cache."""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

from tadka_bootstrap import pypi_tools
from tadka_bootstrap.places import cache, locked
from tadka_bootstrap.steps import SetupFailed, run, step

RATTLER_VERSION = "0.30.0"
WHOLE_MARK = ".tadka-installed"


def installed(name: str) -> Path | None:
    prefix = cache() / "tools" / name
    return prefix if (prefix / WHOLE_MARK).exists() else None


def install(name: str, spec: str, otherwise: str) -> Path:
    """Returns the program's prefix. `otherwise` tells the user how to get it when conda-forge cannot supply it."""
    prefix = cache() / "tools" / name
    if installed(name):
        return prefix
    # One lock for all, since they share a package cache.
    with locked("conda"):
        if installed(name):
            return prefix
        shutil.rmtree(prefix, ignore_errors=True)
        try:
            with step(f"Getting {name} from conda-forge"):
                _create(name, prefix, spec)
        except SetupFailed as failure:
            raise SetupFailed(
                f"{name} could not be had from conda-forge ({_last_line(failure)}). {otherwise}"
            ) from None
        (prefix / WHOLE_MARK).touch()
    return prefix


def _create(name: str, prefix: Path, spec: str) -> None:
    packages = cache() / "conda"
    if micromamba := shutil.which("micromamba"):
        options = ["--yes", "--override-channels", "--channel", "conda-forge"]
        run(name, [micromamba, "create", *options, "--root-prefix", packages, "--prefix", prefix, spec])
    else:
        rattler = pypi_tools.install("py-rattler", RATTLER_VERSION)
        script = Path(__file__).with_name("rattler_create.py")
        environment = {"PYTHONPATH": str(rattler), "RATTLER_CACHE_DIR": str(packages)}
        run(name, [sys.executable, script, prefix, spec], environment)


def _last_line(failure: SetupFailed) -> str:
    return str(failure).splitlines()[-1]
