"""`python -m tadka_worker.training.locate STUDENT.json LOCATED.json FAILURE_FILE`

Pins a student to a revision and a local folder. It imports no PyTorch, so reusing a finished training is quick.
"""

import json
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue, reported_to
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch, names_a_folder
from tadka_worker.models.folders import contents_hash


def main() -> None:
    student_file, located_file, failure_file = map(Path, sys.argv[1:])
    with reported_to(failure_file):
        wanted = json.loads(student_file.read_text(encoding="utf-8"))
        student = wanted["student"]
        try:
            fetched = fetch(student["model"], student.get("revision"))
        except ModelError as error:
            raise CannotContinue(str(error)) from error
        located = {"model": student["model"], "revision": fetched.revision, "folder": str(fetched.path)}
        if wanted["hashContents"] and names_a_folder(student["model"]):
            located["contents"] = contents_hash(fetched.path)
        located_file.write_text(json.dumps(located), encoding="utf-8")


if __name__ == "__main__":
    main()
