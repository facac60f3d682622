"""Finds a model in a folder, in a cache or on the Hugging Face Hub."""

import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tadka_worker.models import hub
from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import MODEL_FILES, fingerprint, missing_files, weight_files

ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
CONFIGURATION = ("config.json",)
ALL_BUT_WEIGHTS = tuple(name for name in MODEL_FILES if "safetensors" not in name)
GLANCE_SECONDS = 10


@dataclass(frozen=True)
class Fetched:
    path: Path
    revision: str
    """The Hub's commit, or a fingerprint of a folder's files."""


@dataclass(frozen=True)
class Download:
    """What `fetch` has left to do on this machine."""

    weight_bytes: int
    missing_bytes: int


def fetch(model: str, revision: str | None = None) -> Fetched:
    """A cached model is used without asking the Hub, so a rerun works offline and meets the same weights."""
    fetched = _at_hand(model, revision)
    if fetched is None:
        total = sum(hub.sizes(model, revision, MODEL_FILES).values())
        _require_room(model, total)
        with hub.progress_shown(model, total):
            snapshot = hub.download(model, revision, MODEL_FILES)
        fetched = Fetched(snapshot, snapshot.name)
    if missing := missing_files(fetched.path):
        raise ModelError(f"The model {model} cannot be used: it has no {', '.join(missing)}")
    return fetched


def foresee(model: str, revision: str | None) -> Download:
    """Downloads nothing, and fails where `fetch` would for want of access or of room."""
    if _at_hand(model, revision):
        return Download(sum(file.stat().st_size for file in weight_files(fetch(model, revision).path)), 0)
    sizes = hub.sizes(model, revision, MODEL_FILES)
    weights = sum(size for name, size in sizes.items() if name.endswith(".safetensors"))
    return Download(weights, _require_room(model, sum(sizes.values())))


def pin(model: str, revision: str | None = None, files: Sequence[str] = CONFIGURATION) -> Fetched:
    """The revision that `fetch` would give, with only these of its files, for a host that has its own download."""
    if names_a_folder(model):
        return fetch(model, revision)
    needed = {"config.json", "tokenizer_config.json"}.intersection(files)
    cached = (
        each for each in hub.cached_snapshots(model, revision, files) if all((each / name).is_file() for name in needed)
    )
    snapshot = next(cached, None) or hub.download(model, revision, files)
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
    snapshot = hub.download(repository, revision, ADAPTER_FILES)
    return Fetched(snapshot, snapshot.name)


def names_a_folder(model: str) -> bool:
    return model.startswith(("/", ".", "~")) or Path(model).is_dir()


def _at_hand(model: str, revision: str | None) -> Fetched | None:
    if names_a_folder(model):
        folder = Path(model).expanduser().absolute()
        if not folder.is_dir():
            raise ModelError(f"The model {model} cannot be had: there is no such folder")
        return Fetched(folder, f"folder-{fingerprint(folder)}")
    whole = (each for each in hub.cached_snapshots(model, revision, MODEL_FILES) if not missing_files(each))
    return next((Fetched(snapshot, snapshot.name) for snapshot in whole), None)


def _require_room(model: str, total: int) -> int:
    """Returns the bytes that are still to come."""
    cache = hub.cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    missing, free = max(0, total - hub.bytes_in_cache(model)), shutil.disk_usage(cache).free
    if missing > free:
        raise ModelError(
            f"The model {model} needs {missing / 1e9:.1f} GB more in {cache}, and {free / 1e9:.1f} GB are free."
            " Free some space, or set HF_HUB_CACHE to a larger drive"
        )
    return missing
