"""What the first rank tells the coordinator: a file of JSON lines, so that training outlives a coordinator's crash."""

import json
import threading
import time
from pathlib import Path

QUIET_SECONDS = 1.0


class Events:
    """Appends to `file`. The other ranks have none, and say nothing."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._lock = threading.Lock()
        self._last_written = 0.0

    def emit(self, kind: str, **fields: object) -> None:
        if self._file is None:
            return
        line = json.dumps({"kind": kind, **fields}, allow_nan=False)
        with self._lock, self._file.open("a", encoding="utf-8") as stream:
            stream.write(line + "\n")
            self._last_written = time.monotonic()

    def phase(self, name: str) -> None:
        self.emit("phase", name=name)

    def progressed(self) -> None:
        """Shows that a long step or save is moving. Only finished work calls this: a timer would hide a hang."""
        if time.monotonic() - self._last_written >= QUIET_SECONDS:
            self.emit("progressed")
