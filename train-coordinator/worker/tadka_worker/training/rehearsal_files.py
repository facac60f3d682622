"""`python -m tadka_worker.training.rehearsal_files STUDENT.json FOLDER FAILURE_FILE`

Writes what a rehearsal's ranks read: a miniature of the student, the student's own configuration, and a few rows.
"""

import json
import shutil
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue, reported_to
from tadka_worker.models import miniature
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import ALL_BUT_WEIGHTS, pin

DISHES = ("dal", "poha", "rasam", "upma", "kheer", "pulao", "raita", "roti")


def write(original: Path, folder: Path) -> None:
    miniature.write(original, folder)
    (folder / "original").mkdir()
    shutil.copyfile(original / "config.json", folder / "original/config.json")
    rows = [
        {"id": dish, "messages": [{"role": "user", "content": dish}, {"role": "assistant", "content": f"Cook {dish}."}]}
        for dish in DISHES
    ]
    (folder / "dataset").mkdir()
    for split in ("train", "validation"):
        (folder / f"dataset/{split}.jsonl").write_text(
            "".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8"
        )


def main() -> None:
    student_file, folder, failure_file = map(Path, sys.argv[1:])
    with reported_to(failure_file):
        student = json.loads(student_file.read_bytes())["student"]
        try:
            original = pin(student["model"], student.get("revision"), ALL_BUT_WEIGHTS)
            write(original.path, folder)
        except ModelError as error:
            raise CannotContinue(str(error)) from error
        located = {"model": student["model"], "revision": original.revision, "folder": str(original.path)}
        (folder / "located.json").write_text(json.dumps(located), encoding="utf-8")


if __name__ == "__main__":
    main()
