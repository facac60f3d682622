"""Copies of the base model and the data on a fast local disk, kept for later runs."""

import hashlib
import shutil
from pathlib import Path

from tadka_worker.failures import CannotContinue
from tadka_worker.storage.drafts import drafted_folder, sync


def staged_path(source: Path, version: str, staging_folder: Path) -> Path:
    return staging_folder / hashlib.sha256(f"{source}\n{version}".encode()).hexdigest()[:24]


def stage(source: Path, copy: Path) -> None:
    """Copies the files of `source` unless that was done before. The copy appears whole or not at all."""
    if copy.is_dir():
        return
    try:
        with drafted_folder(copy) as draft:
            for file in filter(Path.is_file, source.iterdir()):
                sync(shutil.copyfile(file, draft / file.name))
    except OSError as error:
        if not copy.is_dir():  # Otherwise another run has just made the same copy.
            raise CannotContinue(f"{source} cannot be staged in settings.stagingFolder: {error}") from error
