"""A network that goes wrong on request: a TCP relay from one loopback port to another."""

import asyncio
from contextlib import closing, suppress
from dataclasses import dataclass
from threading import Thread

from tests.support.processes import PATIENCE, free_port


@dataclass(eq=False)
class _Line:
    near: asyncio.StreamWriter
    is_websocket: bool = False
    silent: bool = False
    doomed: bool = False


class Middleman:
    """Listens on a port of its own, and gives each connection to `_carry`.

    One event loop owns every socket, so that none is closed under another thread's hands.
    """

    def __init__(self, target_port):
        self.port, self._target = free_port(), target_port
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", self.port))
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _carry(self, requests, near):
        raise NotImplementedError

    async def _close(self):
        """Waits for every connection to end."""
        self._listener.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


class Relay(Middleman):
    def __init__(self, target_port):
        super().__init__(target_port)
        self._lines = set()
        self._refusing = False
        self._doomed_request = None
        self.replies_dropped = 0
        self.websockets = "carried"  # or "refused", or "ignored": taken in and never answered
        self.turned_away = []  # how each request began, while the network was down

    def go_down(self):
        self._run(self._cut())

    def come_back(self):
        self._refusing = False

    def go_silent(self):
        """The open WebSockets stay open and carry nothing, as after a phone's sleep. New ones work."""
        for line in self._lines.copy():
            line.silent = line.is_websocket

    def drop_reply_to(self, marker):
        """Deliver the next request that holds these bytes, then cut its connection in place of the answer."""
        self._doomed_request = marker

    async def _cut(self):
        self._refusing = True
        for line in self._lines:
            line.silent = False
            line.near.transport.abort()

    async def _close(self):
        self._listener.close()
        while asyncio.all_tasks() != {asyncio.current_task()}:
            await self._cut()
            await asyncio.sleep(0.01)

    async def _carry(self, requests, near):
        self._lines.add(line := _Line(near))
        with suppress(OSError), closing(near):
            if self._refusing:
                self.turned_away.append(await requests.readline())
            else:
                replies, far = await asyncio.open_connection("127.0.0.1", self._target)
                with closing(far):
                    await asyncio.gather(
                        self._pump(line, requests, far, self._passes_request),
                        self._pump(line, replies, near, self._passes_reply),
                    )
        self._lines.remove(line)

    async def _pump(self, line, source, sink, passes):
        with suppress(OSError):
            while (data := await source.read(65536)) and passes(line, data):
                if not line.silent:
                    sink.write(data)
        while line.silent:  # it doesn't pass on a hang-up either
            await asyncio.sleep(0.05)
        sink.close()

    def _passes_request(self, line, data):
        if b"transport=websocket" in data and self.websockets != "carried":
            line.silent = self.websockets == "ignored"
            return line.silent
        if self._doomed_request and self._doomed_request in data:
            self._doomed_request, line.doomed = None, True
        return True

    def _passes_reply(self, line, data):
        line.is_websocket |= data.startswith(b"HTTP/1.1 101")
        self.replies_dropped += line.doomed
        return not line.doomed
