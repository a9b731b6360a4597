"""This module finds this machine's addresses, and listens on one. No other host is ever asked."""

from __future__ import annotations

import errno
import os
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from tutor.errors import TutorError
from tutor.language.message import Message

USUAL_PORT = 8642
_HIGHEST_PORT = 65535
_VIRTUAL_ON_UNIX = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
_VIRTUAL_ON_WINDOWS = ("hyper-v virtual", "virtualbox", "vmware", "tap-", "wireguard", "wintun", "openvpn", "zerotier")


def listen(host: str, port: int | None) -> socket.socket:
    """Return a listening socket. With no port asked for, it has the usual one, or any other if that is taken."""
    if port is not None and not 0 <= port <= _HIGHEST_PORT:
        raise TutorError(f"--port must be from 1 to {_HIGHEST_PORT}, or 0 for any that is free.")
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE and port is None:
            return listen(host, 0)
        raise TutorError(_why_not_listening(error, host, port or USUAL_PORT)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Without this, half of a reply may wait 40 ms.
    return listener


def _why_not_listening(error: OSError, host: str, port: int) -> Message:
    if error.errno == errno.EADDRINUSE:
        return Message("web-port-in-use", port=port)
    if error.errno and error.errno > 0:  # A name that cannot be looked up gives a negative number.
        return Message("web-cannot-listen", host=host, port=port, cause=os.strerror(error.errno))
    return Message("web-unknown-host", host=host, port=port)


class _Candidate(NamedTuple):
    """An address of this machine, with whether its adapter belongs to a virtual machine or a tunnel."""

    address: IPv4Address
    is_virtual: bool

    def unlikeliness(self) -> tuple[bool, bool, bool]:
        """Return a key that sorts first the address that a room is likeliest to reach."""
        return self.is_virtual, self.address.is_link_local, not self.address.is_private


def own_addresses() -> list[str]:
    """Return the addresses at which a room might reach this machine, the likeliest first."""
    candidates = [
        _Candidate(IPv4Address(ip.ip), _is_virtual(adapter, ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    candidates.sort(key=_Candidate.unlikeliness)
    return [str(candidate.address) for candidate in candidates if not candidate.address.is_loopback]


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    """On Windows the adapter has the driver's description and the address has the friendly name. Either may tell."""
    names = (adapter.nice_name.lower(), ip.nice_name.lower())
    return any(name.startswith(_VIRTUAL_ON_UNIX + _VIRTUAL_ON_WINDOWS) for name in names)
