"""Listening, and the addresses that friends can reach."""

import errno
import re
import socket
from ipaddress import ip_address

import ifaddr

from caribbean_stud.game.errors import RuleError, quoted
from caribbean_stud.server.addresses import is_loopback
from caribbean_stud.server.guards.limits import UNREAD_SECONDS

# Bridges and tunnels, whose addresses a phone on the Wi-Fi cannot reach.
# Windows gives an adapter's description, where other systems give its name.
_VIRTUAL = re.compile(
    "^(br-|veth|virbr|u?tun|tap|wg|bridge|zt)|docker|vmnet|vbox|vmware|virtual|hyper-v|parallels"
    "|vpn|tunnel|tailscale|zerotier|wireguard|wintun|loopback",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = address[0] == "::"  # everywhere includes the IPv4 addresses that invites give
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            state = "in use" if error.errno == errno.EADDRINUSE else "reserved"
            message = f"Port {port} is {state}. Choose another with --port."
        else:
            message = f"Cannot listen on {quoted(host)}. Give --host an address of this computer."
        raise RuleError("cannot_listen", message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux: drop a client that has stopped reading
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest for a home network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip) and not ip_address(ip.ip).is_link_local
    ]
    return [address for *_, address in sorted(found)]
