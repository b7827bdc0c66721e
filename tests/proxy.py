"""A proxy on loopback that can go wrong as tunnels and Wi-Fi sign-in pages do."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


def replace(status, body, kind="text/plain"):
    """Answer for the server, which hears nothing."""

    def fault(line):
        head = f"HTTP/1.1 {status} Proxy\r\nContent-Type: {kind}\r\nConnection: close\r\n\r\n"
        line.client.sendall((head + body).encode())
        line.client.shutdown(socket.SHUT_WR)
        line.drain(line.client)  # closing with a body unread would reset the connection

    return fault


def drop(line):
    """The server obeys, and its answer is lost."""
    with line.forwarded() as server:
        line.drain(server)


def delay(line):
    """Hold the request until the proxy is mended."""
    line.server.mended.wait(120)
    relay(line)


def relay(line):
    with line.forwarded() as server:
        _pump(server, line.client)


def _pump(source, target):
    with suppress(OSError):
        while chunk := source.recv(65536):
            target.sendall(chunk)
    _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


class _Line(socketserver.BaseRequestHandler):
    """One request: the server is told to close the connection after it."""

    def handle(self):
        self.client, self.received = self.request, b""
        with suppress(OSError):
            while b"\r\n\r\n" not in self.received:
                if not (chunk := self.client.recv(65536)):
                    return
                self.received += chunk
            self.path = self.received.split()[1].decode()
            self.server.lines.append(self)
            fault, where = self.server.fault
            (fault if where in self.path else relay)(self)

    @contextmanager
    def forwarded(self):
        request = self.received.replace(b"Connection: keep-alive", b"Connection: close")
        if host := self.server.host:
            request = re.sub(rb"Host: \S+", f"Host: {host}".encode(), request, count=1)
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as server:
            server.sendall(request)
            threading.Thread(target=_pump, args=(self.client, server), daemon=True).start()
            yield server

    def drain(self, end):
        while end.recv(65536):
            pass


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 128

    def __init__(self, url, host):
        super().__init__(("127.0.0.1", 0), _Line)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.upstream, self.host = urlsplit(url).port, host
        self.lines, self.fault, self.mended = [], (relay, ""), threading.Event()

    @contextmanager
    def going_wrong(self, fault, where="/api/"):
        """Meanwhile, every request whose path holds `where`. Such sockets as are open are cut."""
        self.fault, self.mended = (fault, where), threading.Event()
        for line in self.lines:
            if where in line.path and "/live" in line.path:
                _hang_up(line.client)
        try:
            yield
        finally:
            self.fault = (relay, "")
            self.mended.set()


@contextmanager
def proxying(url, *, host=None):
    """`host` replaces the Host header."""
    with Proxy(url, host) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
            for line in proxy.lines:
                _hang_up(line.client)
