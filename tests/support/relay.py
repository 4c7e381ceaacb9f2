"""A network that goes wrong on request: a TCP relay from one loopback port to another."""

import socket
import threading
from contextlib import suppress

from tests.support.processes import free_port


class Relay:
    def __init__(self, target_port):
        self.port, self._target = free_port(), target_port
        self._listener = socket.create_server(("127.0.0.1", self.port))
        self._open, self._websockets, self._silenced = set(), set(), set()
        self._refusing = False
        self._doomed_request = None
        self.replies_dropped = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.go_down()
        _hang_up(self._listener)

    def go_down(self):
        self._refusing = True
        for end in list(self._open):
            _hang_up(end)

    def come_back(self):
        self._refusing = False

    def go_silent(self):
        """The open WebSockets stay open and carry nothing, as after a phone's sleep. New ones work."""
        self._silenced |= self._websockets

    def drop_reply_to(self, marker):
        """Deliver the next request that holds these bytes, then cut its connection in place of the answer."""
        self._doomed_request = marker

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.socket()
                if self._refusing or far.connect_ex(("127.0.0.1", self._target)):
                    _hang_up(near, far)
                    continue
                self._open |= {near, far}
                doomed = threading.Event()
                for source, sink in ((near, far), (far, near)):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(
                        target=self._pump, args=(source, sink, source is near, doomed), daemon=True
                    ).start()

    def _pump(self, source, sink, is_request, doomed):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self._websockets |= {source, sink}
                if is_request and self._doomed_request and self._doomed_request in data:
                    self._doomed_request = None
                    doomed.set()
                elif not is_request and doomed.is_set():
                    self.replies_dropped += 1
                    break
                if source not in self._silenced:
                    sink.sendall(data)
        # A silent line doesn't pass on a hang-up either.
        ends = {source} if source in self._silenced else {source, sink}
        _hang_up(*ends)
        self._open -= ends


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
