"""The addresses by which browsers reach this server: its own, the Wi-Fi's, and a public one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import cast

from pydantic import AnyHttpUrl, ValidationError
from starlette.datastructures import URL
from starlette.requests import HTTPConnection
from starlette.types import Scope

from caribbean_stud.game.errors import RuleError, quoted


@dataclass(frozen=True)
class Addresses:
    lan_hosts: Sequence[str] = ()
    """This computer's addresses on local networks where the server listens, likeliest first."""
    public: str | None = None
    """The origin of a tunnel or proxy, as a browser writes it."""

    def answers_to(self, host: str) -> bool:
        """Whether a `Host` is ours. Any site can point a name of its own at this computer."""
        name = _name(host)
        return (
            "." not in name
            or name.endswith(".local")
            or _address(name) is not None
            or (self.public is not None and name == _name(URL(self.public).netloc))
        )

    def for_others(self, connection: HTTPConnection) -> list[str]:
        """The origins to offer to another device, best first."""
        if self.public and self._came_by(self.public, connection):
            return [self.public]
        own = connection.base_url.replace(path="")
        origins = [self.public] if self.public else []
        if is_loopback(own.hostname):
            _, port = connection.scope["server"]  # the one in `Host` may be a proxy's
            hosts = (f"[{host}]" if ":" in host else host for host in self.lan_hosts)
            origins += (f"http://{host}:{port}" for host in hosts)
        else:
            origins.append(str(own))
        return origins or [str(own)]

    def is_secure(self, connection: HTTPConnection) -> bool:
        """A proxy may not say so. On the Wi-Fi's plain address a secure cookie would be dropped."""
        if self.public and self._came_by(self.public, connection):
            return self.public.startswith("https:")
        return connection.url.scheme == "https"

    @staticmethod
    def _came_by(origin: str, connection: HTTPConnection) -> bool:
        """A proxy may rewrite `Host`, but a page still says where it is."""
        page = connection.headers.get("origin") or connection.headers.get("referer", "")
        return f"{page}/".startswith(f"{origin}/") or connection.url.netloc == URL(origin).netloc


def addresses(scope: Scope) -> Addresses:
    return cast(Addresses, scope["app"].state.addresses)


def public_origin(typed: str) -> str:
    try:
        url = AnyHttpUrl(typed.strip())
    except ValidationError:
        problem = "is not an address"
    else:
        if url.path == "/" and not (url.query or url.fragment or url.username or url.password):
            return str(url).removesuffix("/")
        problem = "has more than a host and a port, and the server must be at the root"
    raise RuleError(
        "bad_url", f"--public-url {quoted(typed)} {problem}. Give one like https://stud.example.org"
    )


def is_loopback(host: str | None) -> bool:
    """Whether it leads each device back to itself, as 0.0.0.0 also does."""
    address = _address(host or "")
    return address.is_loopback or address.is_unspecified if address else host == "localhost"


def unmapped(peer: tuple[str, int] | None) -> tuple[str, int] | None:
    """A socket that takes both kinds of address gives 127.0.0.1 as ::ffff:127.0.0.1."""
    return peer and (str(_address(peer[0])), peer[1])


@lru_cache(maxsize=64)
def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


@lru_cache(maxsize=64)
def _name(host: str) -> str:
    """Not by Starlette, which puts the server's own address for a `Host` that it cannot read."""
    return re.sub(r":[0-9]*$", "", host).strip("[]").removesuffix(".").lower()
