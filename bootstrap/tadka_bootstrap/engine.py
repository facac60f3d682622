"""Finds or fetches llama-server, and downloads the demo's models."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Mapping

from tadka_bootstrap import conda
from tadka_bootstrap.places import ROOT, cache, setting
from tadka_bootstrap.steps import SetupFailed, output_of, run, step

# The contract tests run against this version. Its flags and answers change from one to the next.
LLAMA_CPP_VERSION = "9222"
# Reading YAML takes a library, which only the worker's environment has.
LIST_MODELS = (
    "import sys, yaml; [print(role['model']) for role in yaml.safe_load(open(sys.argv[1]))['models'].values()]"
)


def found() -> str | None:
    """The user's own comes first: it is usually built for this CPU or GPU, and so is faster."""
    records = sorted(cache().glob(f"tools/llama.cpp*/conda-meta/llama.cpp-{LLAMA_CPP_VERSION}-*.json"))
    prefix = next(filter(None, (conda.installed(record.parents[1].name) for record in records)), None)
    cached = str(prefix / "bin/llama-server") if prefix else None
    return setting("TADKA_LLAMA_SERVER") or shutil.which("llama-server") or cached


def llama_server() -> str:
    if program := found():
        if not shutil.which(program):
            raise SetupFailed(f"TADKA_LLAMA_SERVER={program} is no program. Unset it to have llama-server fetched.")
        return program
    spec = f"llama.cpp={LLAMA_CPP_VERSION}" + ("" if sys.platform == "darwin" else "=cpu*")
    advice = "Install llama.cpp (brew install llama.cpp) or set TADKA_LLAMA_SERVER."
    return str(conda.install(f"llama.cpp-{LLAMA_CPP_VERSION}", spec, advice) / "bin/llama-server")


def fetch_demo_models(worker: Mapping[str, str]) -> None:
    """The run would fetch them itself; doing it here overlaps the download with the build."""
    python = worker["TADKA_PYTHON"]
    for model in output_of([python, "-c", LIST_MODELS, ROOT / "pipelines/demo.yaml"]).splitlines():
        with step(f"Getting {model}"):
            run("models", [python, "-m", "tadka_worker.models", "fetch", model], worker)
