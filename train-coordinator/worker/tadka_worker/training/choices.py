"""What a run's first attempt found out about its machine. Later attempts keep to it, so that a resume is exact."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from tadka_worker.storage.drafts import drafted_file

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
        with drafted_file(checkpoint_folder / FILE_NAME) as draft:
            draft.write_text(json.dumps(asdict(self)))
