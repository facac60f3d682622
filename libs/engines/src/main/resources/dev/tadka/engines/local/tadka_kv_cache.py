"""Middleware for vLLM that looks after its KV cache on disk. vLLM lets anyone read those files, and deletes none.

It is made before the first request, and so before the first prompt is written.
"""

import os
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

SWEEP_SECONDS = 30


class Bounds:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app
        self.folder = Path(os.environ["TADKA_KV_FOLDER"])
        self.most_bytes = int(os.environ["TADKA_KV_BYTES"])
        self.most_seconds = int(os.environ["TADKA_KV_SECONDS"])
        self.folder.mkdir(parents=True, exist_ok=True)
        self.folder.chmod(0o700)
        self.sweep()
        threading.Thread(target=self.keep_sweeping, daemon=True).start()

    async def __call__(self, scope: object, receive: object, send: object) -> None:
        await self.app(scope, receive, send)

    def keep_sweeping(self) -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            # A storage error that passes must not end the sweeping.
            with suppress(OSError):
                self.sweep()

    def sweep(self) -> None:
        """Keeps the newest blocks that fit. vLLM works out again what it does not find."""
        blocks = []
        for block in self.folder.rglob("*.bin*"):
            with suppress(FileNotFoundError):
                status = block.stat()
                blocks.append((status.st_mtime, status.st_size, block))
        kept, oldest = 0, time.time() - self.most_seconds
        for written, size, block in sorted(blocks, reverse=True):
            kept += size
            if kept > self.most_bytes or written < oldest:
                block.unlink(missing_ok=True)
