"""python -m tadka_worker.sharing: prints one line of JSON, or one line of complaint and exits with 1."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from tadka_worker.failures import CannotContinue
from tadka_worker.models.convert import convert
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.sharing import publish

GGUF_NAME = "model.gguf"


def parser() -> argparse.ArgumentParser:
    tuned = argparse.ArgumentParser(add_help=False)
    tuned.add_argument("tuned", type=Path, help="an adapter's folder, or a whole model's")
    tuned.add_argument("output", type=Path)
    tuned.add_argument("--base", help="of an adapter: a Hub id or a folder")
    tuned.add_argument("--revision")
    repository = argparse.ArgumentParser(add_help=False)
    repository.add_argument("repository")
    repository.add_argument("kind", choices=("model", "dataset"))

    root = argparse.ArgumentParser(prog="python -m tadka_worker.sharing")
    verbs = root.add_subparsers(dest="verb", required=True)
    verbs.add_parser("merge", parents=[tuned], help="write an adapter and its base as one model")
    gguf = verbs.add_parser("gguf", parents=[tuned], help="write a GGUF and an Ollama Modelfile")
    gguf.add_argument("--type", required=True)
    gguf.add_argument("--system", required=True)
    verbs.add_parser("prepare", parents=[repository], help="make a repository").add_argument(
        "--public", action="store_true"
    )
    verbs.add_parser("push", parents=[repository], help="send a folder to it").add_argument("folder", type=Path)
    return root


def run(arguments: argparse.Namespace) -> dict[str, object]:
    match arguments.verb:
        case "prepare":
            publish.prepare(arguments.repository, arguments.kind, public=arguments.public)
        case "push":
            return {"address": publish.push(arguments.folder, arguments.repository, arguments.kind)}
        case "merge":
            _merge(arguments, arguments.output)
        case "gguf":
            _gguf(arguments)
    return {}


def _merge(arguments: argparse.Namespace, output: Path) -> Path:
    # PyTorch takes seconds to import, and publishing does without it.
    from tadka_worker.sharing.merge import merge

    merge(arguments.tuned, fetch(arguments.base, arguments.revision).path, output)
    return output


def _gguf(arguments: argparse.Namespace) -> None:
    from tadka_worker.sharing.modelfile import modelfile

    # Beside the output, since /tmp may be too small for a model.
    with tempfile.TemporaryDirectory(dir=arguments.output) as merged:
        model = _merge(arguments, Path(merged)) if arguments.base else arguments.tuned
        (arguments.output / "Modelfile").write_text(modelfile(model, GGUF_NAME, arguments.system), encoding="utf-8")
        convert(model, arguments.type, arguments.output / GGUF_NAME)


def main() -> int:
    try:
        print(json.dumps(run(parser().parse_args())))
    except (ModelError, CannotContinue, OSError) as error:
        print(" ".join(str(error).split()), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
