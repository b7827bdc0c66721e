"""The addresses by which browsers reach this server: its own, the Wi-Fi's, and a public one."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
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

    def for_others(self, connection: HTTPConnection) -> list[str]:
        """The origins to offer to another device, best first."""
        if self.public and self._came_by(self.public, connection):
            return [self.public]
        own = connection.base_url.replace(path="")
        local = [own.replace(hostname=host) for host in self.lan_hosts if is_loopback(own.hostname)]
        origins = [self.public] if self.public else []
        origins += map(str, local if is_loopback(own.hostname) else [own])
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
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"
