"""Builds the jars once for each state of the sources.

A build is copied into the cache with the worker, so that neither a rebuild nor an update of the checkout changes a jar
under a running service, or a module under a running training.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from tadka_bootstrap import jdk
from tadka_bootstrap.places import ROOT, WORKER, cache, locked
from tadka_bootstrap.steps import in_use, run, step

KEPT_BUILDS = 3
NAME_LENGTH = 16
SETTLED_NANOSECONDS = 2_000_000_000
PACKAGED_JARS = ROOT / "jars"
# Modules that are built at once would trip over each other copying the same library into one folder.
LIBRARIES = "target/libraries"
IN_PARALLEL = ["--threads", "2", f"-Dlibraries.directory={LIBRARIES}"]


def is_packaged() -> bool:
    return PACKAGED_JARS.is_dir() and not (ROOT / "pom.xml").exists()


def modules(root: Path) -> list[Path]:
    return sorted(pom.parent for pattern in ("*/pom.xml", "libs/*/pom.xml") for pom in root.glob(pattern))


def fingerprint(root: Path) -> str:
    """A hash of the sources. They are read again only when a name, a size or a time among them has changed."""
    files = _sources(root)
    states = [
        (file, state.st_size, state.st_mtime_ns, state.st_ctime_ns) for file, state in zip(files, map(os.stat, files))
    ]
    stamp = hashlib.sha256(repr(states).encode()).hexdigest()
    note = cache() / "checkouts" / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]
    with suppress(OSError, ValueError):
        noted_stamp, noted = note.read_text().split()
        if noted_stamp == stamp and len(noted) == NAME_LENGTH:
            return noted
    digest = hashlib.sha256()
    for file in map(Path, files):
        content = file.read_bytes()
        digest.update(f"{file.relative_to(root)}\0{len(content)}\0".encode() + content)
    name = digest.hexdigest()[:NAME_LENGTH]
    # File systems keep coarse times, so a file that has just changed could change again unseen.
    if max(changed for *_, changed in states) < time.time_ns() - SETTLED_NANOSECONDS:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(f"{stamp} {name}")
    return name


def current(java_home: Path) -> Path:
    """The folder of jars for the sources as they are now."""
    if is_packaged():
        return PACKAGED_JARS
    build = cache() / "builds" / fingerprint(ROOT)
    if not build.exists():
        with locked("build"):
            if not build.exists():
                command, environment = jdk.maven(java_home)
                with step("Building Tadka"):
                    clean()
                    run("build", [*command, *IN_PARALLEL, "-Dmaven.test.skip", "package"], environment, ROOT)
                    keep(build.name)
    return build


def worker(build: Path) -> Path:
    """The folder to put on Python's path."""
    return WORKER if is_packaged() else build / "worker"


def newest() -> Path | None:
    return None if is_packaged() else next(iter(_newest_first()), None)


def clean() -> None:
    """Maven would pack a resource that has been deleted, and skip its checks on classes that look fresh."""
    for folder in [ROOT, *modules(ROOT), *ROOT.glob("tests/*/")]:
        shutil.rmtree(folder / "target", ignore_errors=True)


def keep(name: str) -> None:
    """Copies what Maven has just built into the cache, and drops old builds that nothing runs from."""
    build = cache() / "builds" / name
    if build.exists():
        return
    draft = build.with_name(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    shutil.copytree(ROOT / "target/dist", draft)
    for library in {jar.name: jar for module in modules(ROOT) for jar in module.glob(f"{LIBRARIES}/*.jar")}.values():
        shutil.copy2(library, draft)
    for file in _worker_files(ROOT):
        copy = draft / "worker" / file.relative_to(WORKER)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    draft.rename(build)
    for old in _newest_first()[KEPT_BUILDS:]:
        if not in_use(old):
            shutil.rmtree(old)


def jar(build: Path, artifact: str) -> Path:
    return next(build.glob(f"{artifact}-[0-9]*.jar"))


def _sources(root: Path) -> list[str]:
    """As text, since making a Path of each takes longer than finding it."""
    files = [str(root / "pom.xml"), *map(str, _worker_files(root))]
    for module in modules(root):
        files.append(str(module / "pom.xml"))
        files += [f"{folder}/{name}" for folder, _, names in os.walk(module / "src/main") for name in names]
    return sorted(filter(os.path.isfile, files))


def _worker_files(root: Path) -> list[Path]:
    folder = root / WORKER.relative_to(ROOT)
    found = [*folder.glob("pyproject.toml"), *folder.glob("tadka_worker/**/*")]
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.relative_to(folder).parts)


def _newest_first() -> list[Path]:
    return sorted((cache() / "builds").glob("[0-9a-f]*"), key=lambda build: build.stat().st_mtime, reverse=True)
