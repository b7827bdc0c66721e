"""The headers that every answer carries."""

from caribbean_stud.server.pages import build

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)


def own_headers(*, kept: bool) -> list[tuple[bytes, bytes]]:
    """Files are `kept`, and checked each time so that an upgrade shows at once. Cards never are."""
    return [
        (b"content-security-policy", _POLICY),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),  # a table's address is its only key
        (b"cache-control", b"no-cache" if kept else b"no-store"),
        (b"caribbean-stud-build", build().encode()),  # it also tells our answers from a proxy's
    ]
