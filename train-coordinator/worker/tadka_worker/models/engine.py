"""What a vLLM's own Python can tell about it without starting it."""

import re
from importlib import metadata
from importlib.util import find_spec

from tadka_worker.models.errors import ModelError

LOADER_MODULES = {
    "fastsafetensors": "fastsafetensors",
    "instanttensor": "instanttensor",
    "runai_streamer": "runai_model_streamer",
    "runai_streamer_sharded": "runai_model_streamer",
    "tensorizer": "tensorizer",
}
FIRST_WITH_KV_CACHE_ON_DISK = (0, 22)


def inspect(loader: str, *, kv_cache: bool, gpu: bool) -> dict[str, object]:
    """A Python that lacks vLLM is not the engine's, and so rules nothing out."""
    if find_spec("vllm") is None:
        return {}
    if (module := LOADER_MODULES.get(loader)) and find_spec(module) is None:
        raise ModelError(
            f"Its vLLM lacks {module}, which the loader {loader} imports."
            f" Add the package {module.replace('_', '-')} to its image or environment, or set loader to auto."
        )
    version = next((each.version for each in metadata.distributions(name="vllm")), None)
    if kv_cache and version and tuple(map(int, re.findall(r"\d+", version)[:2])) < FIRST_WITH_KV_CACHE_ON_DISK:
        raise ModelError(
            f"kvCache needs vLLM 0.22 or later, and this is {version}. Take a newer one, or remove kvCache."
        )
    return _gpu() if gpu else {}


def _gpu() -> dict[str, object]:
    import torch

    from tadka_worker.models.gpu import obstacle

    if reason := obstacle():
        raise ModelError(reason)
    card = torch.cuda.get_device_properties(0)
    return {"gpu": card.name, "gpuBytes": card.total_memory, "unifiedMemory": bool(card.is_integrated)}
