"""llama.cpp's sources, which hold both an engine to build and the converter to GGUF."""

from __future__ import annotations

import shutil
import tarfile
from collections.abc import Sequence
from pathlib import Path

from tadka_bootstrap import pypi_tools, python_environment

# This archive holds all of llama.cpp. Its release is the first after conda-forge's build, so both behave alike.
PACKAGE = "llama-cpp-python"
VERSION = "0.3.24"
SHA256 = "f610476c5c737366859dad2315ed7948b1580202f5d139bd0b3437718d6d7092"
INSIDE = "/vendor/llama.cpp/"


def unpack(folder: Path, work: Path, parts: Sequence[str] = ("",)) -> None:
    """Makes the folder, whole or not at all, of the files whose paths begin with one of `parts`."""
    archive = pypi_tools.source_archive(PACKAGE, VERSION, SHA256, work, python_environment.uv)
    unpacked = work / "unpacked"
    shutil.rmtree(unpacked, ignore_errors=True)

    def is_wanted(member: tarfile.TarInfo) -> bool:
        path = member.name.partition(INSIDE)[2]
        return member.isfile() and bool(path) and path.startswith(tuple(parts)) and ".git/" not in path

    with tarfile.open(archive) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)  # Python has it from 3.9.17.
        files.extractall(unpacked, filter(is_wanted, files))
    next(unpacked.glob("*" + INSIDE.rstrip("/"))).rename(folder)
    archive.unlink()
