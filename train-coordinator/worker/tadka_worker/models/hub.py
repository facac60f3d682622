"""The Hugging Face Hub and its caches. Its client is imported late: that is slow, and a folder needs none of it."""

import fnmatch
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tadka_worker.models.errors import ModelError

PROGRESS_SECONDS = 15.0
# The client keeps no part of a file that was interrupted, so few are under way at once.
FILES_AT_ONCE = 2
ABANDONED_SECONDS = 3600


def cached_snapshots(model: str, revision: str | None, files: Sequence[str]) -> Iterator[Path]:
    """In Tadka's cache, and then in the one that the user's other programs fill."""
    from huggingface_hub import constants, snapshot_download

    for cache in dict.fromkeys([Path(constants.HF_HUB_CACHE), Path(constants.HF_HOME, "hub")]):
        with suppress(OSError, ValueError):
            yield Path(
                snapshot_download(
                    model, revision=revision, allow_patterns=list(files), local_files_only=True, cache_dir=cache
                )
            )


def download(model: str, revision: str | None, files: Sequence[str]) -> Path:
    """Files that an earlier try finished are kept."""
    from huggingface_hub import snapshot_download

    with _explained(model, revision):
        return Path(snapshot_download(model, revision=revision, allow_patterns=list(files), max_workers=FILES_AT_ONCE))


def sizes(model: str, revision: str | None, files: Sequence[str]) -> dict[str, int]:
    from huggingface_hub import HfApi

    with _explained(model, revision):
        return {
            entry.path: getattr(entry, "size", 0)
            for entry in HfApi().list_repo_tree(model, revision=revision)
            if any(fnmatch.fnmatch(entry.path, pattern) for pattern in files)
        }


def cache_folder() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def bytes_in_cache(model: str) -> int:
    total = 0
    for blob in _blobs(model).glob("*"):
        with suppress(FileNotFoundError):  # A finished file is renamed.
            total += blob.stat().st_size
    return total


@contextmanager
def progress_shown(model: str, total: int) -> Iterator[None]:
    """Prints a line now and then. It measures the cache, since each version of the client reports in its own way."""
    for partial in _blobs(model).glob("*.incomplete"):
        with suppress(FileNotFoundError):
            if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                partial.unlink()
    ended = threading.Event()

    def show() -> None:
        while True:
            done = min(total, bytes_in_cache(model))
            print(f"Downloading {model}: {done / 1e9:.2f} of {total / 1e9:.2f} GB", file=sys.stderr, flush=True)
            if ended.wait(PROGRESS_SECONDS):
                return

    showing = threading.Thread(target=show, daemon=True)
    showing.start()
    try:
        yield
    finally:
        ended.set()
        showing.join()


def _blobs(model: str) -> Path:
    return cache_folder() / f"models--{model.replace('/', '--')}" / "blobs"


@contextmanager
def _explained(model: str, revision: str | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the Hub's client passes on whatever its HTTP and transfer libraries raise
        raise ModelError(f"The model {model} cannot be had: {_reason(error, revision)}") from error


def _reason(error: Exception, revision: str | None) -> str:
    from huggingface_hub import errors

    cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) and error.__cause__ else error
    token = "set HF_TOKEN, then run ./tadka down and ./tadka up"
    match cause:
        case errors.HFValidationError():
            return "that is neither a folder nor a Hub id like HuggingFaceTB/SmolLM2-360M-Instruct"
        case errors.GatedRepoError():
            return f"it is gated; accept its terms on the Hub, {token}"
        case errors.RevisionNotFoundError():
            return f"the Hub has no revision {revision} of it"
        case errors.HfHubHTTPError():
            return f"the Hub answered {cause.response.status_code}; check the name, and if it is private {token}"
    first_line = str(cause).strip().partition("\n")[0]
    return f"it is not in the cache, and the download failed ({type(cause).__name__}: {first_line})"
