"""Finds the folder of the JDK's ahead-of-time caches for a build. The command line fills it."""

from __future__ import annotations

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

from tadka_bootstrap.places import cache

KEPT_FOLDERS = 2
COMMAND_LINE = "tadka-cli.aot"
# The JVM starts as usual without a cache that does not fit, and has no need to say so. Machine code stays out of
# them, since a cache may be shared with another kind of processor.
OPTIONS = ["-Xlog:aot*=off,cds*=off", "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching"]


def folder(java_home: Path, build: Path) -> Path:
    """A cache fits one JDK and the very jars that it was made from."""
    files = [*java_home.glob("release"), *build.glob("tadka-cli-*.jar")]
    identity = " ".join(f"{file} {file.stat().st_mtime_ns}" for file in files)
    return cache() / "starts" / hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]


def command_line_options(starts: Path) -> list[str]:
    return [*OPTIONS, f"-XX:AOTCache={starts / COMMAND_LINE}"] if (starts / COMMAND_LINE).exists() else []


def make_room_for(starts: Path) -> None:
    """A JVM that has mapped a cache keeps it, so even one in use may go."""
    with suppress(OSError):
        starts.mkdir(parents=True, exist_ok=True)
        starts.touch()
        for old in sorted(starts.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-KEPT_FOLDERS]:
            shutil.rmtree(old)
