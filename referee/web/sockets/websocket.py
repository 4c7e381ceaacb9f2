"""The WebSocket under Engine.IO: it holds a bounded amount for any peer, and sends without a detour."""

import errno
import socket
from contextlib import suppress
from functools import lru_cache
from typing import Any, NoReturn

import gevent
from engineio.async_drivers._websocket_wsgi import SimpleWebSocketWSGI
from gevent.event import Event
from gevent.selectors import DefaultSelector
from wsproto.frame_protocol import FrameProtocol
from wsproto.utilities import LocalProtocolError

from referee.web.sockets.peers import MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES, PING, Peer, Peers

_FRAMES = FrameProtocol(client=False, extensions=[])


def install(engine: Any, peers: Peers) -> None:
    """Engine.IO has no option for choosing its WebSocket."""

    def accept(handler: Any, server: Any) -> _WebSocket:
        websocket = peers[handler.__self__.sid] = _WebSocket(handler, server)
        return websocket

    engine._async = engine._async | {"websocket": accept}


@lru_cache(maxsize=1)
def _framed(text: str) -> bytes:
    """A broadcast is the same bytes for every socket."""
    return bytes(_FRAMES.send_data(text))


class _NoReader:
    """In place of the greenlet that would read ahead without bound. `wait` reads, when it is asked to."""

    name = ""

    def __init__(self, target: object) -> None: ...

    def start(self) -> None: ...


class _WebSocket(SimpleWebSocketWSGI, Peer):  # type: ignore[misc]
    """Not built on Engine.IO's driver for gevent, which is another class where gevent-websocket is installed."""

    def __init__(self, handler: Any, server: Any) -> None:
        super().__init__(handler, server, event_class=Event, selector_class=DefaultSelector)
        # Engine.IO checks the size only once it has the whole message.
        self.server_args |= {"max_message_size": MAX_MESSAGE_BYTES, "thread_class": _NoReader}
        self._unsent = bytearray()

    def __call__(self, environ: dict[str, Any], start_response: Any) -> NoReturn:
        # Compression costs some 130 KB a socket, to shrink messages that already fit in a packet or two.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        try:
            super().__call__(environ, start_response)
        finally:
            self.hang_up()
            with suppress(AttributeError):
                self.ws.sock.close()
        # Left to itself, gevent's server would answer the finished socket in HTTP, and log its failure to.
        raise ConnectionResetError(errno.ECONNRESET, "The WebSocket has closed.")

    def wait(self) -> str | None:
        """The next message. None ends the connection, as does anything that no screen would send."""
        ws = self.ws
        with suppress(OSError, LocalProtocolError):
            ws.sock.settimeout(None)  # the pings notice a silent peer, so no read needs a timer of its own
            while ws.connected and not ws.input_buffer and (data := ws.sock.recv(4096)):
                ws.ws.receive_data(data)
                ws.connected = ws._handle_events()
        message = ws.input_buffer.pop(0) if ws.input_buffer else None
        return message if isinstance(message, str) and self.may_say(message) else None

    def send_packet(self, packet: Any) -> None:
        self.send(packet.encode())

    def send(self, message: str) -> None:
        self.pinged |= message == PING
        data = _framed(message)
        if not self._unsent:
            try:
                data = data[self.ws.sock.send(data, timeout=0.0) :]
            except BlockingIOError:
                pass
            except OSError:
                return
            if not data:
                return
            gevent.spawn(self._drain)
        self._unsent += data
        if len(self._unsent) > MAX_UNSENT_BYTES:
            self.hang_up()

    def close(self) -> None:
        if not self._unsent:  # a peer that isn't reading would never take a goodbye either
            with suppress(OSError):
                super().close()
        self.hang_up()

    def hang_up(self) -> None:
        with suppress(OSError, AttributeError):  # there is no `ws` if the handshake failed
            self.ws.sock.shutdown(socket.SHUT_RDWR)

    def _drain(self) -> None:
        with suppress(OSError):
            while self._unsent:
                del self._unsent[: self.ws.sock.send(bytes(self._unsent))]
