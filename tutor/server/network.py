"""This machine's addresses, from its interfaces. No other host is asked."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale"),
    *("hyper-v virtual", "virtualbox", "vmware", "tap-", "wireguard", "wintun", "openvpn", "zerotier"),  # on Windows
)


def own_addresses() -> list[str]:
    """Those that a room might reach, the likeliest first."""
    found = [
        (_is_virtual(adapter, ip), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    """On Windows the adapter has the driver's description and the address has the friendly name. Either may tell."""
    return any(name.lower().startswith(_VIRTUAL) for name in (adapter.nice_name, ip.nice_name))
