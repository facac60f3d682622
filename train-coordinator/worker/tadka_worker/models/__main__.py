"""python -m tadka_worker.models: prints one line of JSON, or one line of complaint and exits with 1."""

import argparse
import json
import signal
import sys
from pathlib import Path

from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch, fetch_adapter, glance, pin
from tadka_worker.models.folders import convertible_family

WEIGHT_TYPES = ("q4_0", "q8_0", "f16", "f32")


def parser() -> argparse.ArgumentParser:
    model = argparse.ArgumentParser(add_help=False)
    model.add_argument("model", help="a Hub id or a folder")
    model.add_argument("--revision", help="a branch, tag or commit; by default the cached one, or else the newest")

    root = argparse.ArgumentParser(prog="python -m tadka_worker.models")
    verbs = root.add_subparsers(dest="verb", required=True)
    verbs.add_parser("fetch", parents=[model], help="download a model, unless it is cached")
    verbs.add_parser("pin", parents=[model], help="find the revision of a model without downloading its weights")
    verbs.add_parser("check", parents=[model], help="fail for a folder that holds no model")
    verbs.add_parser("check-gguf", parents=[model], help="also fail for a family that cannot be converted")
    verbs.add_parser("fetch-adapter", parents=[model], help="download a PEFT adapter from the Hub")
    gguf = verbs.add_parser("gguf", parents=[model], help="fetch a model and convert it for llama-server")
    gguf.add_argument("--type", choices=WEIGHT_TYPES, default="q8_0")
    adapter = verbs.add_parser("adapter", help="convert a PEFT adapter for llama-server")
    adapter.add_argument("folder", type=Path)
    adapter.add_argument("--base", help="a Hub id or a folder; by default the one that the adapter names")
    return root


def run(arguments: argparse.Namespace) -> dict[str, str]:
    if arguments.verb in ("check", "check-gguf"):
        converted = arguments.verb == "check-gguf"
        folder = glance(arguments.model, arguments.revision, ask_the_hub=converted)
        return {"family": convertible_family(folder)} if converted and folder else {}
    # The converters are imported late: NumPy takes most of a second, and every start of a model server fetches.
    if arguments.verb == "adapter":
        from tadka_worker.models.adapter import adapter_gguf

        return {"path": str(adapter_gguf(arguments.folder, arguments.base))}
    model = {"fetch-adapter": fetch_adapter, "pin": pin}.get(arguments.verb, fetch)(arguments.model, arguments.revision)
    path = model.path
    if arguments.verb == "gguf":
        from tadka_worker.models.convert import model_gguf

        path = model_gguf(model.path, arguments.type)
    return {"path": str(path), "revision": model.revision}


def main() -> int:
    arguments = parser().parse_args()
    try:
        print(json.dumps(run(arguments)))
    except (ModelError, OSError) as error:
        print(" ".join(str(error).split()), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    # A download's threads would keep an interrupted process alive. Every file appears whole, so dying at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(main())
