"""`python -m tadka_worker.nodes.prepare [OPTIONS] FOLDER check|check-gpu|download`: what a node does before its ranks.

`download` gets the student that FOLDER/located.json names.
"""

import argparse
import json
import os
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue, reported_to
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.models.folders import missing_files
from tadka_worker.nodes import libraries, network
from tadka_worker.nodes.options import parser


def check(options: argparse.Namespace, node: int) -> None:
    if options.nodes > 1:
        network.choose(options, node)
    if options.task == "check-gpu":
        from tadka_worker.training.group import choose_device, usable_gpus

        choose_device("cuda", usable_gpus(), 0, options.ranks)


def download(folder: Path, node: int) -> None:
    student = json.loads((folder / "located.json").read_bytes())
    try:
        if missing_files(Path(student["folder"])):
            fetch(student["model"], student["revision"])
    except ModelError as error:
        raise CannotContinue(f"Node {node} lacks the student. {error}") from error


def main() -> None:
    arguments = parser("tadka_worker.nodes.prepare")
    arguments.add_argument("task", choices=["check", "check-gpu", "download"])
    options = arguments.parse_args()
    node = int(os.environ.get("TADKA_NODE", "0"))
    with reported_to(options.folder / f"failure-node-{node}.json"):
        if libraries.require(node, install=options.install):
            # Python looks for the folder that they went into only as it starts.
            os.execv(sys.executable, [word for word in sys.orig_argv if word != "--install"])
        if options.task == "download":
            download(options.folder, node)
        else:
            check(options, node)


if __name__ == "__main__":
    main()
