"""What a run's first attempt found out about its machine. Later attempts keep to it, so that a resume is exact."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from tadka_worker.checkpoints.folder import write_synced

FILE_NAME = "choices.json"


@dataclass(frozen=True)
class Choices:
    device: str
    precision: str
    today: str
    """For a chat template that writes the date."""
    packs_rows: bool
    """Whether memory sufficed for several rows in a pass."""

    @classmethod
    def read(cls, checkpoint_folder: Path) -> "Choices | None":
        file = checkpoint_folder / FILE_NAME
        return cls(**json.loads(file.read_bytes())) if file.exists() else None

    def write(self, checkpoint_folder: Path) -> None:
        partial = checkpoint_folder / f"{FILE_NAME}.partial"
        write_synced(partial, json.dumps(asdict(self)).encode())
        partial.rename(checkpoint_folder / FILE_NAME)
