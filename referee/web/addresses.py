"""The addresses at which phones can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr

_VIRTUAL = re.compile(
    "^(tun|tap|utun|wg|ppp|br-|bridge|veth|virbr|vmnet|vbox|zt|lxc|cni)|docker|tailscale|vpn|virtual|hyper-v|wsl",
    re.IGNORECASE,
)


def lan_urls(host: str, port: int) -> tuple[str, ...]:
    if host not in ("0.0.0.0", "::", ""):
        return (f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}",)
    adapters = [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return tuple(f"http://{address}:{port}" for address in likeliest_first(adapters) or ["localhost"])


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Real adapters before VPNs and virtual machines, and the ranges of home routers before others."""
    usable = [(name, ip) for name, ip in adapters if not is_loopback(ip) and not ip_address(ip).is_link_local]
    usable.sort(key=lambda adapter: _likelihood(*adapter), reverse=True)
    return list(dict.fromkeys(ip for _, ip in usable))


def _likelihood(name: str, ip: str) -> tuple[bool, ...]:
    return not _VIRTUAL.search(name), ip.startswith("192.168."), ip.startswith("10.")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
