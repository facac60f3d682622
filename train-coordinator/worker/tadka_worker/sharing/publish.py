"""Pushes a folder with the Hub's own client, which brings its token and its address."""

from pathlib import Path

from huggingface_hub import HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError

from tadka_worker.models.errors import ModelError


def prepare(repository: str, kind: str, *, public: bool) -> None:
    """Makes the repository. It comes before the export, so that a refusal costs no merge."""
    if get_token() is None:
        raise ModelError("Publishing needs a token of the Hub that can write. Set HF_TOKEN.")
    hub = HfApi()
    try:
        hub.create_repo(repository, repo_type=kind, private=not public, exist_ok=True)
        is_private = hub.repo_info(repository, repo_type=kind).private
    except HfHubHTTPError as refusal:
        raise ModelError(f"The Hub refused {repository}: {refusal}") from refusal
    if not is_private and not public:
        raise ModelError(f"{repository} is public already, so nothing was sent. Give --public, or another name.")
    if is_private and public:
        raise ModelError(f"{repository} is private, so nothing was sent. Make it public on the Hub first.")


def push(folder: Path, repository: str, kind: str) -> str:
    """One commit, which also removes the weights and rows of an earlier one. Returns the repository's address."""
    earlier = ["*.safetensors", "*.safetensors.index.json", "adapter_config.json", "*.gguf", "Modelfile", "*.jsonl"]
    try:
        commit = HfApi().upload_folder(
            repo_id=repository,
            repo_type=kind,
            folder_path=folder,
            commit_message="Publish from Tadka",
            delete_patterns=earlier,
        )
    except HfHubHTTPError as refusal:
        raise ModelError(f"The Hub refused the files of {repository}: {refusal}") from refusal
    return str(commit.repo_url)
