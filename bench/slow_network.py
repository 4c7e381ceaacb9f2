"""A slow network on loopback: a TCP relay that delays every packet, and shares one line between all connections.

Chromium's own throttling won't do. It charges nothing for opening a connection, and doesn't delay a socket's messages.
"""

import asyncio
import re
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NamedTuple

from tests.support.relay import Middleman

PACKET_BYTES, HEADER_BYTES = 1460, 40
FIRST_WINDOW = 10  # packets that a new connection may send before any is acknowledged
_REQUEST = re.compile(rb"(GET|HEAD|POST) \S+ HTTP/1")


class Packet(NamedTuple):
    arrived: float  # in seconds since 1970
    is_reply: bool
    data: bytes
    round_trip: int  # one more than the latest whose reply the browser had when it asked


@dataclass
class _Connection:
    opens_at: float
    round_trip: int


class SlowNetwork(Middleman):
    def __init__(self, target_port, round_trip_seconds, bits_a_second):
        super().__init__(target_port)
        self._delay, self._bytes_a_second = round_trip_seconds / 2, bits_a_second / 8
        self._busy_until = {False: 0.0, True: 0.0}  # the line, in each direction
        self._round_trips_done = 0
        self._packets = []

    def traffic(self, until):
        packets = [packet for packet in self._packets.copy() if packet.arrived <= until]
        return {
            "round_trips": max(packet.round_trip for packet in packets if packet.is_reply),
            "requests": sum(not packet.is_reply and bool(_REQUEST.match(packet.data)) for packet in packets),
            "bytes_down": sum(len(packet.data) for packet in packets if packet.is_reply),
            "bytes_up": sum(len(packet.data) for packet in packets if not packet.is_reply),
        }

    async def _carry(self, requests, near):
        connection = _Connection(self._loop.time() + 2 * self._delay, self._round_trips_done + 1)  # the handshake
        replies, far = await asyncio.open_connection("127.0.0.1", self._target)
        with closing(near), closing(far):
            await asyncio.gather(
                self._pump(connection, requests, far, is_reply=False),
                self._pump(connection, replies, near, is_reply=True),
            )

    async def _pump(self, connection, source, sink, *, is_reply):
        arrivals = []
        with suppress(OSError):
            while data := await source.read(PACKET_BYTES):
                if not is_reply:
                    connection.round_trip = max(connection.round_trip + (not arrivals), self._round_trips_done + 1)
                await self._sleep_until(connection.opens_at)
                if len(arrivals) >= FIRST_WINDOW:  # TCP's slow start: each acknowledgement makes room for two more
                    await self._sleep_until(arrivals[(len(arrivals) - FIRST_WINDOW) // 2] + self._delay)
                starts = max(self._loop.time(), self._busy_until[is_reply])
                self._busy_until[is_reply] = starts + (len(data) + HEADER_BYTES) / self._bytes_a_second
                arrivals.append(self._busy_until[is_reply] + self._delay)
                self._loop.call_at(arrivals[-1], self._deliver, sink, is_reply, data, connection.round_trip)
        await self._sleep_until(max(arrivals, default=0) + self._delay)
        sink.close()

    def _deliver(self, sink, is_reply, data, round_trip):
        self._packets.append(Packet(time.time(), is_reply, data, round_trip))
        if is_reply:
            self._round_trips_done = max(self._round_trips_done, round_trip)
        if not sink.is_closing():
            sink.write(data)

    async def _sleep_until(self, moment):
        await asyncio.sleep(moment - self._loop.time())
