"""`./tadka package`: an archive that runs from any folder, with no checkout and no Maven."""

from __future__ import annotations

import argparse
import io
import json
import tarfile
import time
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from tadka_bootstrap import builds, jdk, version
from tadka_bootstrap.places import ROOT

CONTENTS = [
    "tadka",
    "README.md",
    "CHANGELOG.md",
    "LICENSE",
    "bootstrap/tadka_bootstrap",
    "train-coordinator/worker/pyproject.toml",
    "train-coordinator/worker/tadka_worker",
    "ingest-spark/src/main/java",
    "pipelines",
    "samples",
    "deploy",
    "docs",
]


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="./tadka package", description="Make an archive that needs no checkout.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), help="where to put it (default: here)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    options = parser.parse_args(arguments)

    archive = write(builds.current(jdk.java_home()), options.folder.absolute())
    size = archive.stat().st_size
    summary = f"{archive} ({size / 2**20:.0f} MiB). Unpack it anywhere, and run ./tadka demo in it."
    print(json.dumps({"archive": str(archive), "bytes": size}) if options.json else summary)
    return 0


def write(build: Path, folder: Path) -> Path:
    name = builds.jar(build, "tadka-cli").stem.replace("-cli", "")
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{name}.draft"
    # Jars are compressed already, so a higher level only costs time.
    with tarfile.open(draft, "w:gz", compresslevel=1) as archive:
        for path in CONTENTS:
            archive.add(ROOT / path, f"{name}/{path}", filter=_for_anyone)
        for jar in sorted(build.glob("*.jar")):
            archive.add(jar, f"{name}/{builds.PACKAGED_JARS.name}/{jar.name}", filter=_for_anyone)
        stamp = version.Version.of(ROOT).to_json().encode()
        entry = tarfile.TarInfo(f"{name}/{version.PACKAGED_FILE}")
        entry.size, entry.mtime = len(stamp), int(time.time())
        archive.addfile(entry, io.BytesIO(stamp))
    return draft.replace(folder / f"{name}.tar.gz")


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
    if "__pycache__" in PurePosixPath(entry.name).parts:
        return None
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
