"""`python -m tadka_worker.training.locate STUDENT.json LOCATED.json FAILURE_FILE`

Pins a student to a revision and a local folder. It imports no PyTorch, so reusing a finished training is quick.
"""

import json
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue, reported_to
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch


def main() -> None:
    student_file, located_file, failure_file = map(Path, sys.argv[1:])
    with reported_to(failure_file):
        student = json.loads(student_file.read_text(encoding="utf-8"))
        try:
            fetched = fetch(student["model"], student.get("revision"))
        except ModelError as error:
            raise CannotContinue(str(error)) from error
        located = {"model": student["model"], "revision": fetched.revision, "folder": str(fetched.path)}
        located_file.write_text(json.dumps(located), encoding="utf-8")


if __name__ == "__main__":
    main()
