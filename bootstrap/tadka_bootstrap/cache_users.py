"""The homes that share the cache, and what each needs of it."""

from __future__ import annotations

import hashlib
import json
import os
import platform
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tadka_bootstrap.places import cache, home, remembered
from tadka_bootstrap.steps import SetupFailed, output_of

# A home that is not where it was may have been moved, or lie on a disk that is not mounted.
MISSING_HOME_SECONDS = 30 * 24 * 3600
PROGRAMS = ("TADKA_START_CACHES", "TADKA_BUILD", "TADKA_PYTHON", "TADKA_LLAMA_SERVER")


@dataclass
class CacheUser:
    """`paths` lie in or under what it needs. `corpora` name its search indexes."""

    name: str
    paths: list[Path] = field(default_factory=list)
    corpora: list[str] = field(default_factory=list)
    running: bool = False


def record(started_with: Mapping[str, str]) -> None:
    """Notes that this home uses this cache. `started_with` is empty for a command that starts no service."""
    file = cache() / "homes" / f"{hashlib.sha256(os.fsencode(f'{platform.node()}:{home()}')).hexdigest()[:16]}.json"
    # A cache that is full or read-only must not keep an install from starting or stopping.
    with suppress(OSError):
        programs = [started_with[name] for name in PROGRAMS if name in started_with] or _json(file).get("programs", [])
        noted = {"home": str(home()), "machine": platform.node(), "programs": programs}
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps({**noted, "models": [str(path) for path in _models_of(home())]}), encoding="utf-8")
        draft.replace(file)


def users() -> list[CacheUser]:
    """Every home that is recorded or running, and the two that need no record: this one and the default."""
    running = set(_running_homes())
    homes: dict[Path, list[str]] = {folder: [] for folder in (home(), Path("~/.tadka").expanduser(), *running)}
    found = []
    for file in sorted(cache().glob("homes/*.json")):
        noted = _json(file)
        if not {"home", "machine", "programs", "models"} <= noted.keys():
            raise SetupFailed(f"{file} cannot be read, so what its home needs is unknown. Delete it if none is lost.")
        folder = Path(noted["home"])
        if noted["machine"] == platform.node() and os.access(folder, os.R_OK | os.X_OK):
            homes[folder] = noted["programs"]
        elif noted["machine"] != platform.node() or not _is_gone(folder):
            paths = [Path(path) for path in (*noted["programs"], *noted["models"])]
            found.append(CacheUser(f"{noted['machine']}:{folder}", paths))
        elif time.time() - file.stat().st_mtime < MISSING_HOME_SECONDS:
            found.append(CacheUser(f"{folder} (not found)", [Path(path) for path in noted["models"]]))
    for folder, programs in homes.items():
        corpora = [corpus.name for corpus in _artifacts_of(folder).glob("corpus/*")]
        found.append(CacheUser(str(folder), [*map(Path, programs), *_models_of(folder)], corpora, folder in running))
    return found


def _is_gone(folder: Path) -> bool:
    """False for one that is only closed to this user."""
    try:
        folder.stat()
    except OSError as fault:
        return not isinstance(fault, PermissionError)
    return False


def _artifacts_of(folder: Path) -> Path:
    return Path(remembered(folder).get("TADKA_ARTIFACTS") or folder / "artifacts")


def _models_of(folder: Path) -> list[Path]:
    """What its model servers last loaded or are to load, and the base of each model that it has tuned or imported."""
    names = [_json(file).get("choice", {}).get("model") for file in folder.glob("engines/*.json")]
    for kind in ("adapter", "model"):
        manifests = _artifacts_of(folder).glob(f"{kind}/*/manifest.json")
        names += [_json(file).get("parameters", {}).get("baseModel") for file in manifests]
    downloads = {cache() / "models" / f"models--{name.replace('/', '--')}" for name in names if name}
    # A model may also be named by a folder, which can be or lead into the cache.
    folders = {Path(name) for name in names if name and name.startswith("/")}
    return sorted({*downloads, *folders, *(link.resolve() for link in folder.glob("engines/*/*") if link.is_symlink())})


def _running_homes() -> Iterator[Path]:
    """The launcher gives these variables to all that it starts, so an install of an earlier release is found too."""
    for variables in _environments():
        if {"TADKA_HOME", "TADKA_CACHE", "TADKA_BUILD"} <= variables.keys() and (
            Path(variables["TADKA_CACHE"]).resolve() == cache().resolve()
        ):
            yield Path(variables["TADKA_HOME"])


def _environments() -> Iterator[dict[str, str]]:
    if not Path("/proc/self/environ").exists():
        for line in output_of(["ps", "axeww"]).splitlines():
            yield dict(re.findall(r" (TADKA_\w+)=(.*?)(?= \w+=|$)", line))
        return
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            yield dict(re.findall(r"(?:^|\0)(TADKA_\w+)=([^\0]*)", os.fsdecode((process / "environ").read_bytes())))


def _json(file: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(content := json.loads(file.read_bytes()), dict):
            return content
    return {}
