"""llama.cpp's converter to GGUF, which the worker runs. `python -m tadka_bootstrap.converter FOLDER` puts it there."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from tadka_bootstrap import llama_sources
from tadka_bootstrap.places import cache, locked, setting
from tadka_bootstrap.steps import SetupFailed

SCRIPT = "convert_lora_to_gguf.py"
PARTS = (
    "LICENSE",
    SCRIPT,
    "conversion/",
    "gguf-py/gguf/",
    # What the converter takes for a model that brings none of its own.
    "models/ggml-vocab-gpt-neox.gguf",
    "models/ggml-vocab-llama-spm.gguf",
    "models/templates/",
)


def prepare() -> dict[str, str]:
    if given := setting("TADKA_CONVERTER"):
        if not Path(given, SCRIPT).is_file():
            raise SetupFailed(
                f"TADKA_CONVERTER names a folder without {SCRIPT}. Unset it to have the converter fetched."
            )
        return {"TADKA_CONVERTER": str(Path(given).absolute())}
    folder = cache() / "tools" / f"converter-{llama_sources.VERSION}"
    with locked("converter"):
        if not folder.exists():
            _fetch(folder)
    return {"TADKA_CONVERTER": str(folder)}


def _fetch(folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as work:
        llama_sources.unpack(folder, Path(work), PARTS)


if __name__ == "__main__":
    try:
        _fetch(Path(sys.argv[1]).absolute())
    except SetupFailed as failure:
        sys.exit(str(failure))
