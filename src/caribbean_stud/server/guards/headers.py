"""The headers that every answer carries."""

from caribbean_stud.server.bundle import bundle
from caribbean_stud.server.pages import build

_POLICY = (
    b"default-src 'self'; script-src 'self' '%b'%b; img-src 'self' data:; object-src 'none'; "
    b"base-uri 'none'; form-action 'self'; frame-ancestors '%b'"
)


def own_headers(*, kept: bool, pocket: bool = False) -> list[tuple[bytes, bytes]]:
    """Pages and files may be `kept`, and say for how long themselves. Cards never are."""
    # The pocket edition runs Python as WebAssembly, and shows its pages in a frame.
    needs = (b" 'wasm-unsafe-eval'", b"self") if pocket else (b"", b"none")
    headers = [
        (b"content-security-policy", _POLICY % (bundle().boot.encode(), *needs)),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),  # a table's address is its only key
        (b"caribbean-stud-build", build().encode()),  # it also tells our answers from a proxy's
    ]
    return headers if kept else [*headers, (b"cache-control", b"no-store")]
