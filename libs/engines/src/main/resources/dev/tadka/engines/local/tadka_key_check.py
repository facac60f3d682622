"""Middleware for vLLM that asks for the API key on every route but the health probe.

vLLM's own check covers a few prefixes, and leaves open routes that run the model, such as /invocations.
"""

import hmac
import os
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class KeyCheck:
    def __init__(self, app: Callable[[Message, Receive, Send], Awaitable[None]]) -> None:
        self.app = app
        self.expected = f"Bearer {os.environ['VLLM_API_KEY']}".encode()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if self.admits(scope):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await send({"type": "http.response.start", "status": 401, "headers": [(b"content-length", b"0")]})
            await send({"type": "http.response.body"})

    def admits(self, scope: Message) -> bool:
        if scope["type"] == "lifespan" or scope["path"] == "/health":
            return True
        return hmac.compare_digest(dict(scope["headers"]).get(b"authorization", b""), self.expected)
