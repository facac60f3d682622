"""`python -m tadka_worker.storage.pieces save|tensors BYTES THREADS`: short, real pieces of a stage.

It prints a line of JSON when it is ready, and then does its piece in each folder that a line of its input names. So
PyTorch's start is not timed.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from safetensors import safe_open

from tadka_worker.checkpoints.benchmark import Experiment
from tadka_worker.training.group import join


def read_tensors(folder: Path, most_bytes: int) -> int:
    """As vLLM's default loader does: one thread copies each tensor out of a mapped file."""
    done = 0
    for file in sorted(folder.glob("*.safetensors")):
        with safe_open(file, framework="pt") as tensors:
            for name in tensors.offset_keys():
                done += int(tensors.get_tensor(name).clone().nbytes)
                if done >= most_bytes:
                    return done
    return done


def main() -> None:
    piece, size, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RANK="0", LOCAL_RANK="0", WORLD_SIZE="1", LOCAL_WORLD_SIZE="1")
        saves = (
            Experiment(Path(scratch), join("cpu", Path(scratch, "store")), size, threads) if piece == "save" else None
        )
        print("{}", flush=True)
        for line in sys.stdin:
            folder = Path(json.loads(line))
            print(json.dumps({"bytes": saves.save_in(folder) if saves else read_tensors(folder, size)}), flush=True)


if __name__ == "__main__":
    main()
