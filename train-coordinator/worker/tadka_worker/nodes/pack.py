"""`python -m tadka_worker.nodes.pack FOLDER FAILURE_FILE`: copies this package to where other machines see it."""

import shutil
import sys
from pathlib import Path

from tadka_worker.failures import reported_to

if __name__ == "__main__":
    folder, failure_file = map(Path, sys.argv[1:])
    with reported_to(failure_file):
        package = Path(__file__).parents[1]
        shutil.copytree(package, folder / package.name, ignore=shutil.ignore_patterns("__pycache__"))
