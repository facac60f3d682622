"""Finds or fetches llama-server, and downloads the demo's models."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Mapping

from tadka_bootstrap import conda
from tadka_bootstrap.places import ROOT, setting
from tadka_bootstrap.steps import SetupFailed, output_of, run, step

# Reading YAML takes a library, which only the worker's environment has.
LIST_MODELS = (
    "import sys, yaml; [print(role['model']) for role in yaml.safe_load(open(sys.argv[1]))['models'].values()]"
)


def found() -> str | None:
    """The user's own comes first: it is usually built for this CPU or GPU, and so is faster."""
    prefix = conda.installed("llama.cpp")
    cached = str(prefix / "bin/llama-server") if prefix else None
    return setting("TADKA_LLAMA_SERVER") or shutil.which("llama-server") or cached


def llama_server() -> str:
    if program := found():
        if not shutil.which(program):
            raise SetupFailed(f"TADKA_LLAMA_SERVER={program} is no program. Unset it to have llama-server fetched.")
        return program
    spec = "llama.cpp" if sys.platform == "darwin" else "llama.cpp=*=cpu*"
    advice = "Install llama.cpp (brew install llama.cpp) or set TADKA_LLAMA_SERVER."
    return str(conda.install("llama.cpp", spec, advice) / "bin/llama-server")


def fetch_demo_models(worker: Mapping[str, str]) -> None:
    """The run would fetch them itself; doing it here overlaps the download with the build."""
    python = worker["TADKA_PYTHON"]
    for model in output_of([python, "-c", LIST_MODELS, ROOT / "pipelines/demo.yaml"]).splitlines():
        with step(f"Getting {model}"):
            run("models", [python, "-m", "tadka_worker.models", "fetch", model], worker)
