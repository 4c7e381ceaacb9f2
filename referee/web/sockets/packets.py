"""The Socket.IO packets that a screen has any reason to send, and how ours are written."""

import json

import orjson
from socketio.packet import CONNECT, DISCONNECT, EVENT, Packet

_RESERVED = ("connect", "disconnect")  # the library would run their handlers for an event of the same name


class Malformed(Exception):
    pass


class _Json:
    """orjson is several times as fast as the usual library, but won't take half of a surrogate pair.

    A phone that sends one must still get an answer, which may quote it. So what orjson refuses goes the usual way.
    """

    @staticmethod
    def loads(text: str) -> object:
        try:
            return orjson.loads(text)
        except ValueError:
            return Packet.json.loads(text)

    @staticmethod
    def dumps(data: object, separators: tuple[str, str] | None = None) -> str:
        try:
            return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS).decode()
        except TypeError:
            return json.dumps(data, separators=separators)


class TextPacket(Packet):  # type: ignore[misc]
    json = _Json
    uses_binary_events = False  # so that no message is searched for bytes
    allow_binary_packets = False

    def decode(self, encoded_packet: str) -> int:
        try:
            attachments: int = super().decode(encoded_packet)
        except (ValueError, RecursionError):
            raise Malformed from None
        match self.data:
            case [str(event), *_] if self.packet_type == EVENT and event not in _RESERVED:
                return attachments
            case dict() | None if self.packet_type in (CONNECT, DISCONNECT):
                return attachments
        raise Malformed
