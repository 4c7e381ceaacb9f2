"""The devices at a table. Each is known by the hash of its token, and shown to the others by a number."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NamedTuple

from referee.rules.moves import Player


def device_key(code: str, token: str) -> str:
    """The table's code is hashed in, so a token is worth nothing at another table."""
    return sha256(f"{code}:{token}".encode(errors="replace")).hexdigest()


class Device(NamedTuple):
    number: int
    seat: Player | None = None
    asks: str = ""  # the name under which it is waiting to be let in


@dataclass(frozen=True, slots=True)
class Access:
    host: str
    devices: Mapping[str, Device]
    removed: frozenset[str] = field(default_factory=frozenset)
    locked: bool = False  # nobody new may sit down or ask to
    guarded: bool = False  # only the host corrects
    numbered: int = 1

    def key_of(self, number: int) -> str | None:
        return next((key for key, device in self.devices.items() if device.number == number), None)

    def key_at(self, seat: Player) -> str | None:
        return next((key for key, device in self.devices.items() if device.seat == seat), None)

    def with_device(self, key: str, seat: Player | None, asks: str = "") -> "Access":
        known = self.devices.get(key)
        device = Device(known.number if known else self.numbered + 1, seat, asks)
        return replace(self, devices={**self.devices, key: device}, numbered=self.numbered + (not known))

    def without(self, key: str) -> "Access":
        return replace(self, devices={other: device for other, device in self.devices.items() if other != key})

    def seating(self, key: str, seat: Player) -> "Access":
        """The device takes over from the seat's old one, as host too: that phone is dead."""
        old = self.key_at(seat)
        access = self.with_device(key, seat)
        if old is None or old == key:
            return access
        return replace(access.without(old), host=key if old == self.host else self.host)
