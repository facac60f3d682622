"""Copies of the base model and the data on a fast local disk, kept for later runs."""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path

from tadka_worker.failures import CannotContinue


def staged_path(source: Path, version: str, staging_folder: Path) -> Path:
    return staging_folder / hashlib.sha256(f"{source}\n{version}".encode()).hexdigest()[:24]


def stage(source: Path, copy: Path) -> None:
    """Copies the files of `source` unless that was done before. The copy appears whole or not at all."""
    if copy.is_dir():
        return
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".partial-") as scratch:
            partial = Path(scratch, "copy")
            partial.mkdir()
            for file in filter(Path.is_file, source.iterdir()):
                with shutil.copyfile(file, partial / file.name).open("rb") as written:
                    os.fsync(written.fileno())
            partial.rename(copy)
    except OSError as error:
        if not copy.is_dir():  # Otherwise another run has just made the same copy.
            raise CannotContinue(f"{source} cannot be staged in settings.stagingFolder: {error}") from error
