"""How the nodes learn where the first one listens: through the shared folder, so that no port need be set aside."""

import json
import socket
import time
from pathlib import Path

FILE_NAME = "meeting.json"


def meet(folder: Path, node: int, own_address: str) -> tuple[str, int]:
    """Waits for as long as it takes, since the first node may still be pulling its image. The coordinator ends it."""
    if node == 0:
        with socket.socket() as free:
            free.bind(("", 0))
            draft = folder / f"{FILE_NAME}.partial"
            draft.write_text(json.dumps({"address": own_address, "port": free.getsockname()[1]}))
        draft.rename(folder / FILE_NAME)
    # By listing, because an NFS client remembers for a while that a name was not there.
    while FILE_NAME not in {file.name for file in folder.iterdir()}:
        time.sleep(0.2)
    place = json.loads((folder / FILE_NAME).read_text())
    return place["address"], place["port"]
