"""python -m tadka_worker.models: prints one line of JSON, or one line of complaint and exits with 1.

A download also prints its progress, on standard error. All but the converters run in a vLLM's Python too.
"""

import argparse
import base64
import io
import json
import signal
import sys
import zipfile
from pathlib import Path

from tadka_worker.models import engine
from tadka_worker.models.adapter import adapter_gguf
from tadka_worker.models.cache import derived_folder
from tadka_worker.models.convert import model_gguf
from tadka_worker.models.converter import require_convertible
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import ALL_BUT_WEIGHTS, fetch, fetch_adapter, foresee, glance, pin
from tadka_worker.models.folders import require_fit
from tadka_worker.storage.page_cache import evict

WEIGHT_TYPES = ("q4_0", "q8_0", "f16", "f32")


def parser() -> argparse.ArgumentParser:
    model = argparse.ArgumentParser(add_help=False)
    model.add_argument("model", help="a Hub id or a folder")
    model.add_argument("--revision", help="a branch, tag or commit; by default the cached one, or else the newest")

    root = argparse.ArgumentParser(prog="python -m tadka_worker.models")
    verbs = root.add_subparsers(dest="verb", required=True)
    verbs.add_parser("fetch", parents=[model], help="download a model, unless it is cached")
    verbs.add_parser("evict", parents=[model], help="drop a model's files from the page cache")
    verbs.add_parser("pin", parents=[model], help="find the revision of a model without downloading its weights")
    check = verbs.add_parser("check", parents=[model], help="fail for a folder that holds no model")
    check.add_argument("--converted", action="store_true", help="and for a family that llama-server is not given")
    check.add_argument("--trained", action="store_true", help="and for one that Tadka does not train")
    check.add_argument("--tokens", type=int, help="and for a model that takes fewer")
    verbs.add_parser("fetch-adapter", parents=[model], help="download a PEFT adapter from the Hub")
    gguf = verbs.add_parser("gguf", parents=[model], help="fetch a model and convert it for llama-server")
    gguf.add_argument("--type", choices=WEIGHT_TYPES, default="q8_0")
    adapter = verbs.add_parser("adapter", help="convert a PEFT adapter for llama-server")
    adapter.add_argument("folder", type=Path)
    adapter.add_argument("--base", help="a Hub id or a folder; by default the one that the adapter names")
    verbs.add_parser("miniature", parents=[model], help="make a tiny random model of its family, and an adapter")
    vllm = verbs.add_parser("engine", help="fail if this Python's vLLM cannot start with these settings")
    vllm.add_argument("loader")
    vllm.add_argument("--kv-cache", action="store_true")
    vllm.add_argument("--gpu", action="store_true")
    verbs.add_parser("bundle", help="print this package as a zip, which another Python can import")
    return root


def run(arguments: argparse.Namespace) -> dict[str, object]:
    match arguments.verb:
        case "check":
            return _check(arguments)
        case "engine":
            return engine.inspect(arguments.loader, kv_cache=arguments.kv_cache, gpu=arguments.gpu)
        case "bundle":
            return {"zip": _bundle()}
        case "miniature":
            return _miniature(arguments.model, arguments.revision)
        case "adapter":
            return {"path": str(adapter_gguf(arguments.folder, arguments.base))}
    find = pin if arguments.verb == "pin" else fetch_adapter if arguments.verb == "fetch-adapter" else fetch
    model = find(arguments.model, arguments.revision)
    path = model.path
    if arguments.verb == "gguf":
        path = model_gguf(model.path, arguments.type)
    if arguments.verb == "evict":
        evict([path])
    found = {"path": str(path), "revision": model.revision}
    return {**found, "weightBytes": sum(file.stat().st_size for file in path.glob("*.safetensors"))}


def _check(arguments: argparse.Namespace) -> dict[str, object]:
    needs_its_config = bool(arguments.converted or arguments.trained or arguments.tokens)
    if folder := glance(arguments.model, arguments.revision, ask_the_hub=needs_its_config):
        if arguments.converted:
            require_convertible(folder)
        require_fit(folder, trained=arguments.trained, tokens=arguments.tokens)
    return {}


def _miniature(model: str, revision: str | None) -> dict[str, object]:
    original = pin(model, revision, ALL_BUT_WEIGHTS)
    download = foresee(model, original.revision)

    def write(folder: Path) -> None:
        from tadka_worker.models import miniature

        miniature.write(original.path, folder)

    folder = derived_folder(f"miniatures/{original.revision}", write)
    return {"path": str(folder), "weightBytes": download.weight_bytes, "missingBytes": download.missing_bytes}


def _bundle() -> str:
    package, content = Path(__file__).parents[1], io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in [package / "__init__.py", *package.glob("models/*.py"), *package.glob("storage/*.py")]:
            archive.writestr(str(file.relative_to(package.parent)), file.read_bytes())
    return base64.b64encode(content.getvalue()).decode()


def main() -> int:
    arguments = parser().parse_args()
    try:
        print(json.dumps(run(arguments)))
    except (ModelError, OSError, ImportError) as error:
        print(" ".join(str(error).split()), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    # A download's threads would keep an interrupted process alive. Every file appears whole, so dying at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(main())
