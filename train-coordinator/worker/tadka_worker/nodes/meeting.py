"""How the nodes learn where the first one listens: through the shared folder, so that no port need be set aside."""

import json
import socket
import time
from pathlib import Path

FILE_NAME = "meeting.json"


def meet(folder: Path, node: int, nodes: int, own_address: str) -> tuple[str, int]:
    """Waits for as long as it takes, unlike torchrun: a node may be pulling its image. The coordinator ends it."""
    (folder / f"arrived-{node}").touch()
    if node == 0:
        _await(folder, {f"arrived-{other}" for other in range(nodes)})
        with socket.socket() as free:
            free.bind(("", 0))
            draft = folder / f"{FILE_NAME}.partial"
            draft.write_text(json.dumps({"address": own_address, "port": free.getsockname()[1]}))
        draft.rename(folder / FILE_NAME)
    _await(folder, {FILE_NAME})
    place = json.loads((folder / FILE_NAME).read_text())
    return place["address"], place["port"]


def _await(folder: Path, names: set[str]) -> None:
    # By listing, because an NFS client remembers for a while that a name was not there.
    while not names <= {file.name for file in folder.iterdir()}:
        time.sleep(0.2)
