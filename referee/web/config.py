"""How a server is set up. docs/server.md lists the variables."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

_DAY = 24 * 60 * 60
_LARGEST_NUMBER = 100_000


class BadConfig(Exception):
    """Its message is one plain sentence."""


@dataclass(frozen=True)
class Config:
    public_url: str | None = None
    proxies: int = 0  # how many hops' forwarded headers to believe
    rate_limits: bool = True
    table_lifetime: float = 30 * _DAY
    club_lifetime: float = 731 * _DAY
    pocket: Path | None = None  # a site that `referee pocket` built
    lan_urls: tuple[str, ...] = ()  # this machine's own addresses, the likeliest first

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Config":
        public_url = environment.get("PUBLIC_URL", "").rstrip("/") or None
        if public_url and not _is_origin(public_url):
            raise BadConfig("PUBLIC_URL should look like https://cards.example.org, with no path.")
        return cls(
            public_url=public_url,
            proxies=int(_number(environment, "REFEREE_PROXIES", cls.proxies, least=0)),
            rate_limits=environment.get("REFEREE_RATE_LIMITS", "on").lower() != "off",
            table_lifetime=_lifetime(environment, "REFEREE_TABLE_DAYS", cls.table_lifetime),
            club_lifetime=_lifetime(environment, "REFEREE_CLUB_DAYS", cls.club_lifetime),
            pocket=Path(pocket) if (pocket := environment.get("REFEREE_POCKET")) else None,
        )


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    has_more = parts.path or parts.query or parts.fragment
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not has_more


def _lifetime(environment: Mapping[str, str], name: str, default: float) -> float:
    """In seconds, as is the default. The variable is in days."""
    return _number(environment, name, default / _DAY, least=1e-6) * _DAY


def _number(environment: Mapping[str, str], name: str, default: float, least: float) -> float:
    try:
        number = float(environment.get(name) or default)
    except ValueError:
        number = math.nan
    if not least <= number <= _LARGEST_NUMBER:
        raise BadConfig(f"{name} should be a positive number up to {_LARGEST_NUMBER}, not {environment[name]!r}.")
    return number
