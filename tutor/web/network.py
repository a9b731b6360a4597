"""This machine's addresses, from its interfaces. No other host is asked."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "vethernet")


def own_addresses() -> list[str]:
    """Those that a room might reach, the likeliest first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(one.ip))
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]
