"""llama.cpp's converter, which set-up puts in $TADKA_CONVERTER. It imports PyTorch, so it is loaded only to convert."""

import ast
import functools
import importlib
import io
import json
import logging
import os
import runpy
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import model_files, read_json

ADAPTER_SCRIPT = "convert_lora_to_gguf.py"
# Transformers has renamed these kinds of layer. Under its names the converter finds no attention in a Granite.
_EARLIER_LAYER_TYPES = {"full_attention": "attention", "linear_attention": "mamba"}
_WITH_EARLIER_LAYER_TYPES = ("granitemoehybrid", "bamba", "nemotron_h")


def location() -> Path | None:
    folder = os.environ.get("TADKA_CONVERTER")
    return Path(folder) if folder and Path(folder, ADAPTER_SCRIPT).is_file() else None


def require_convertible(model: Path) -> None:
    """Reads the converter's list of families without running it. With no converter here, nothing is ruled out."""
    if (folder := location()) is None:
        return
    listed = ast.parse((folder / "conversion/__init__.py").read_bytes())
    known = next(
        ast.literal_eval(line.value)
        for line in listed.body
        if isinstance(line, ast.AnnAssign) and line.value and ast.unparse(line.target) == "TEXT_MODEL_MAP"
    )
    config = read_json(model / "config.json")
    names = (config.get("text_config") or {}).get("architectures") or config.get("architectures")
    if not names:
        raise ModelError(f"{model / 'config.json'} has no architectures, by which llama.cpp's converter knows a model")
    if names[0] not in known:
        raise ModelError(
            f"The model in {model} is a {names[0]}, which llama.cpp cannot convert for llama-server; serve it with vLLM"
        )


@functools.cache
def load() -> Any:
    """The converter's package. Afterwards `gguf` can be imported too."""
    if (folder := location()) is None:
        raise ModelError(
            "llama.cpp's converter is not in TADKA_CONVERTER. With the network at hand, run ./tadka down and ./tadka up"
        )
    # It looks for its own vocabularies in the first entry.
    sys.path[:0] = [str(folder), str(folder / "gguf-py")]
    conversion: Any = importlib.import_module("conversion")
    read_settings = conversion.ModelBase.load_hparams
    conversion.ModelBase.load_hparams = staticmethod(
        lambda *given, **named: _as_expected(read_settings(*given, **named))
    )
    return conversion


def run_adapter_script(*arguments: str) -> None:
    """All its work is under `__main__`, so it cannot be imported."""
    script = Path(load().__file__).parents[1] / ADAPTER_SCRIPT
    own, sys.argv = sys.argv, [str(script), *arguments]
    try:
        runpy.run_path(str(script), run_name="__main__")
    finally:
        sys.argv = own


def _as_expected(settings: dict[str, Any]) -> dict[str, Any]:
    """The converter reads a configuration through Transformers, and was written for an earlier version of it."""
    if settings.get("model_type") in _WITH_EARLIER_LAYER_TYPES:
        for key in {"layer_types", "layers_block_type"} & settings.keys():
            settings[key] = settings[key] and [_EARLIER_LAYER_TYPES.get(kind, kind) for kind in settings[key]]
    # It looks for Llama 3's first context length only at the top, and otherwise assumes 8192.
    rope = settings.get("rope_parameters") or {}
    if rope.get("rope_type") == "llama3":
        settings["original_max_position_embeddings"] = rope["original_max_position_embeddings"]
    return settings


@contextmanager
def without_its_code(model: Path) -> Iterator[Path]:
    """A folder of links to the model's data. For some families the converter would run the code that a model names."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, model.name)
        folder.mkdir()
        for file in model_files(model):
            if file.name in ("config.json", "tokenizer_config.json"):
                settings = {key: value for key, value in read_json(file).items() if key != "auto_map"}
                (folder / file.name).write_text(json.dumps(settings), encoding="utf-8")
            else:
                (folder / file.name).symlink_to(file.absolute())
        yield folder


@contextmanager
def explained(subject: str) -> Iterator[None]:
    """The converter prints much, and fails by any exception or by exiting. This makes one complaint of that."""
    errors = io.StringIO()
    handler = logging.StreamHandler(errors)
    handler.setLevel(logging.ERROR)
    logging.root.addHandler(handler)
    try:
        with redirect_stderr(io.StringIO()):
            yield
    except (ModelError, OSError):
        raise
    except (Exception, SystemExit) as error:
        reason = errors.getvalue().strip() or f"{type(error).__name__}: {error}"
        raise ModelError(f"llama.cpp's converter cannot convert {subject}: {reason}") from error
    finally:
        logging.root.removeHandler(handler)
