"""A WebSocket for Engine.IO that holds a bounded amount of what a stranger sends."""

import errno
import socket
from contextlib import suppress
from typing import Any, NoReturn

from engineio.async_drivers.gevent import WebSocketWSGI

MAX_FRAME_BYTES = 8 * 1024
_MOST_UNREAD = 200
_SEND_SECONDS = 30


class BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    def __init__(self, handler: Any, server: Any) -> None:
        super().__init__(self._serve, server)
        self._handler = handler
        # Engine.IO checks the size only once it has the whole message.
        self.server_args["max_message_size"] = MAX_FRAME_BYTES

    def __call__(self, environ: dict[str, Any], start_response: Any) -> NoReturn:
        # Compression costs some 130 KB a socket, to shrink messages that already fit in a packet or two.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        super().__call__(environ, start_response)
        # Left to itself, gevent's server would answer the finished socket in HTTP, and log its failure to.
        raise ConnectionResetError(errno.ECONNRESET, "The WebSocket has closed.")

    def wait(self) -> str | None:
        """None ends the connection. Phones send only text, and one tap at a time."""
        message = super().wait()
        return message if isinstance(message, str) and len(self.ws.input_buffer) < _MOST_UNREAD else None

    def _serve(self, _: Any) -> Any:
        self.ws.sock.settimeout(_SEND_SECONDS)  # a peer that stops reading must not be waited on for ever
        try:
            return self._handler(self)
        finally:
            with suppress(OSError):
                self.ws.sock.shutdown(socket.SHUT_RDWR)
