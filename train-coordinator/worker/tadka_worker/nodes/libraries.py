"""What the ranks import. NVIDIA's image has its own build of PyTorch, which must be kept, and lacks the rest."""

import subprocess
import sys
from importlib import metadata

from tadka_worker.failures import CannotContinue

PINNED = {
    "huggingface-hub": "2.8.0",
    "peft": "0.22.0",
    "safetensors": "0.8.0",
    "transformers": "5.27.1",
    "xxhash": "4.1.0",
}
OLDEST_TRANSFORMERS = 5


def require(node: int, *, install: bool) -> bool:
    """Returns whether it installed any."""
    if _version("torch") is None:
        raise CannotContinue(f"{sys.executable} on node {node} has no PyTorch. Set settings.python or settings.image.")
    # An environment of the operator's own may have other versions.
    unfit = [name for name, pinned in PINNED.items() if not _version(name) or (install and _version(name) != pinned)]
    transformers = _version("transformers")
    if transformers and int(transformers.partition(".")[0]) < OLDEST_TRANSFORMERS:
        unfit.insert(0, f"Transformers {OLDEST_TRANSFORMERS}")
    if not unfit:
        return False
    wanted = [f"{name}=={version}" for name, version in PINNED.items()]
    if not install:
        raise CannotContinue(f"{sys.executable} on node {node} lacks {unfit[0]}. Install {' '.join(wanted)} there.")
    # Into the home folder, which on an SSH host outlasts the container. No constraint of the image's may hold it back.
    pip = ["env", "-u", "PIP_CONSTRAINT", sys.executable, "-m", "pip", "install", "--user", "--break-system-packages"]
    done = subprocess.run([*pip, *wanted], stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise CannotContinue(f"Node {node} could not install {' '.join(wanted)}: {reason} Add them to the image.")
    return True


def _version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None
