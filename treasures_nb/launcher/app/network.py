"""This computer's addresses, as other devices would type them."""

import re
import socket
from ipaddress import ip_address

import psutil

EVERY_ADDRESS = "0.0.0.0"
# Containers, virtual machines and VPNs, which a tablet in the same room does not reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|lxc|lxd|cni|podman"
    r"|tun|tap|utun|wg|zt|tailscale|ppp",
    re.IGNORECASE,
)


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def is_every_address(address: str) -> bool:
    return address in ("", EVERY_ADDRESS, "::")


def own_addresses() -> list[str]:
    """The IPv4 addresses of the interfaces that are up, the likeliest for a home network first."""
    are_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in are_up and entry.family == socket.AF_INET:
                address = ip_address(entry.address)
                rank = (
                    address.is_link_local,
                    bool(_VIRTUAL.match(name)),
                    not address.is_private,
                    not entry.address.startswith("192.168."),
                )
                if not address.is_loopback:
                    ranked.append((rank, entry.address))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))
