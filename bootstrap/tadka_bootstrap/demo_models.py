"""Downloads the demo's models."""

from __future__ import annotations

from collections.abc import Mapping

from tadka_bootstrap.places import ROOT
from tadka_bootstrap.steps import output_of, run, step

# Reading YAML takes a library, which only the worker's environment has.
LIST_MODELS = (
    "import sys, yaml; [print(role['model']) for role in yaml.safe_load(open(sys.argv[1]))['models'].values()]"
)


def fetch(worker: Mapping[str, str]) -> None:
    """The run would fetch them itself; doing it here overlaps the download with the build."""
    python = worker["TADKA_PYTHON"]
    for model in output_of([python, "-c", LIST_MODELS, ROOT / "pipelines/demo.yaml"]).splitlines():
        with step(f"Getting {model}"):
            run("models", [python, "-m", "tadka_worker.models", "fetch", model], worker)
