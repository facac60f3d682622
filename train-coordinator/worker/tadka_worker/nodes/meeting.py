"""How the nodes learn where the first one listens: through the shared folder, so that no port need be set aside."""

import json
import socket
import time
from pathlib import Path

from tadka_worker.storage.drafts import drafted_file

FILE_NAME = "meeting.json"


def meet(folder: Path, node: int, nodes: int, own_address: str) -> tuple[str, int]:
    """Waits for as long as it takes, unlike torchrun: a node may be pulling its image. The coordinator ends it."""
    (folder / f"arrived-{node}").touch()
    if node == 0:
        _await(folder, {f"arrived-{other}" for other in range(nodes)})
        # The port is free again before the others can read of it.
        with drafted_file(folder / FILE_NAME) as draft, socket.socket() as free:
            free.bind(("", 0))
            draft.write_text(json.dumps({"address": own_address, "port": free.getsockname()[1]}))
    _await(folder, {FILE_NAME})
    place = json.loads((folder / FILE_NAME).read_text())
    return place["address"], place["port"]


def _await(folder: Path, names: set[str]) -> None:
    # By listing, because an NFS client remembers for a while that a name was not there.
    while not names <= {file.name for file in folder.iterdir()}:
        time.sleep(0.2)
