"""Finds or fetches the PostgreSQL server."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from tadka_bootstrap import conda
from tadka_bootstrap.places import home, setting
from tadka_bootstrap.steps import SetupFailed, output_of

VERSION = 17


def programs() -> Path:
    """The folder with `initdb` and `postgres`, in the version that this home's data needs."""
    recorded = home() / "postgresql/PG_VERSION"
    needed = int(recorded.read_text()) if recorded.exists() else None
    if chosen := setting("TADKA_POSTGRESQL"):
        if not (Path(chosen) / "initdb").exists():
            raise SetupFailed(f"TADKA_POSTGRESQL={chosen} must be the folder that holds initdb and postgres.")
        return Path(chosen)
    wanted = needed or VERSION
    if prefix := conda.installed(f"postgresql-{wanted}"):
        return prefix / "bin"
    on_machine = {_major_version(folder): folder for folder in _installed()}
    if wanted in on_machine:
        return on_machine[wanted]
    try:
        advice = f"Install it (sudo apt install postgresql-{wanted}) or set TADKA_DATABASE_URL."
        return conda.install(f"postgresql-{wanted}", f"postgresql={wanted}", advice) / "bin"
    except SetupFailed:
        # A new home can start on any version; data that exists opens only with its own.
        if needed is None and any(on_machine):
            return on_machine[max(on_machine)]
        raise


def _installed() -> Iterator[Path]:
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    for pattern in ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql@*/bin"):
        yield from Path("/").glob(pattern)


def _major_version(folder: Path) -> int:
    match = re.search(r"\(PostgreSQL\) (\d+)", output_of([folder / "postgres", "--version"]))
    return int(match[1]) if match else 0
