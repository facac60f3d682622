"""Finds a model in a folder, in the cache or on the Hugging Face Hub."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import MODEL_FILES, fingerprint, missing_files

ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
CONFIGURATION = ("config.json",)
GLANCE_SECONDS = 10


@dataclass(frozen=True)
class Fetched:
    path: Path
    revision: str
    """The Hub's commit, or a fingerprint of a folder's files."""


def fetch(model: str, revision: str | None = None) -> Fetched:
    """A cached model is used without asking the Hub, so a rerun works offline and meets the same weights."""
    if names_a_folder(model):
        folder = Path(model).expanduser().absolute()
        if not folder.is_dir():
            raise ModelError(f"The model {model} cannot be had: there is no such folder")
        fetched = Fetched(folder, f"folder-{fingerprint(folder)}")
    else:
        snapshot = _cached(model, revision) or _download(model, revision)
        fetched = Fetched(snapshot, snapshot.name)
    if missing := missing_files(fetched.path):
        raise ModelError(f"The model {model} cannot be used: it has no {', '.join(missing)}")
    return fetched


def pin(model: str, revision: str | None = None) -> Fetched:
    """The revision that `fetch` would give, for a host that downloads the weights itself."""
    if names_a_folder(model):
        return fetch(model, revision)
    try:
        snapshot = _snapshot(model, revision, CONFIGURATION, offline=True)
    except (OSError, ValueError):
        snapshot = _download(model, revision, CONFIGURATION)
    return Fetched(snapshot, snapshot.name)


def glance(model: str, revision: str | None, *, ask_the_hub: bool) -> Path | None:
    """The folder with the model's configuration, if it can be had at once. A Hub that is away refuses no model."""
    if names_a_folder(model):
        return fetch(model, revision).path
    if not ask_the_hub:
        return None
    found: list[Path] = []

    def look() -> None:
        with suppress(ModelError):
            found.append(pin(model, revision).path)

    # The Hub's client has no deadline of its own.
    looking = threading.Thread(target=look, daemon=True)
    looking.start()
    looking.join(GLANCE_SECONDS)
    return next((folder for folder in found if (folder / "config.json").is_file()), None)


def fetch_adapter(repository: str, revision: str | None = None) -> Fetched:
    """Always asks the Hub, since an adapter's newest commit is what an import means."""
    snapshot = _download(repository, revision, ADAPTER_FILES)
    return Fetched(snapshot, snapshot.name)


def names_a_folder(model: str) -> bool:
    return model.startswith(("/", ".", "~")) or Path(model).is_dir()


def _snapshot(model: str, revision: str | None, files: Sequence[str], *, offline: bool) -> Path:
    # Imported late: it is slow to import, and a folder needs none of it.
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(model, revision=revision, allow_patterns=list(files), local_files_only=offline))


def _cached(model: str, revision: str | None) -> Path | None:
    try:
        snapshot = _snapshot(model, revision, MODEL_FILES, offline=True)
    except (OSError, ValueError):
        return None
    return None if missing_files(snapshot) else snapshot


def _download(model: str, revision: str | None, files: Sequence[str] = MODEL_FILES) -> Path:
    try:
        return _snapshot(model, revision, files, offline=False)
    except Exception as error:  # the Hub's client passes on whatever its HTTP and transfer libraries raise
        raise ModelError(f"The model {model} cannot be had: {_reason(error, revision)}") from error


def _reason(error: Exception, revision: str | None) -> str:
    from huggingface_hub import errors

    cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) and error.__cause__ else error
    match cause:
        case errors.HFValidationError():
            return "that is neither a folder nor a Hub id like HuggingFaceTB/SmolLM2-360M-Instruct"
        case errors.GatedRepoError():
            return "it is gated; accept its terms on the Hub and set HF_TOKEN"
        case errors.RevisionNotFoundError():
            return f"the Hub has no revision {revision} of it"
        case errors.HfHubHTTPError():
            return f"the Hub answered {cause.response.status_code}; check the name, and HF_TOKEN if it is private"
    first_line = str(cause).strip().partition("\n")[0]
    return f"it is not in the cache, and the download failed ({type(cause).__name__}: {first_line})"
