"""Whether this Python's PyTorch can use a GPU, and what to do if not."""

import shutil
import subprocess
import sys

import torch

REINSTALL = "If that is Tadka's own Python, run TADKA_TORCH_BACKEND=auto ./tadka up."


def driver_version() -> str | None:
    """None where the machine shows no NVIDIA GPU."""
    if not shutil.which("nvidia-smi"):
        return None
    query = ["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"]
    done = subprocess.run(query, capture_output=True, text=True, check=False)
    return next(iter(done.stdout.split()), None) if done.returncode == 0 else None


def obstacle() -> str | None:
    """It runs a kernel, since a GPU that is listed may still be too old or too new for this build."""
    build = f"PyTorch {torch.__version__} in {sys.executable}"
    if torch.cuda.is_available():
        try:
            torch.ones(1, device="cuda").add_(1).item()
        except RuntimeError as error:
            return f"{build} cannot run on this GPU: {str(error).partition(chr(10))[0]}. {REINSTALL}"
        return None
    driver = driver_version()
    if driver is None:
        return (
            f"{build} finds no usable GPU, and nvidia-smi lists none. Install NVIDIA's driver, and for a container"
            " its Container Toolkit, or set device to cpu."
        )
    if torch.version.cuda is None:
        return f"{build} is built for a CPU alone. {REINSTALL}"
    return (
        f"{build} is built for CUDA {torch.version.cuda}, and finds no usable GPU with driver {driver}."
        f" Update the driver, and check CUDA_VISIBLE_DEVICES. {REINSTALL}"
    )


def left_idle() -> str | None:
    """Why a GPU that the machine has goes unused."""
    return obstacle() if driver_version() else None
