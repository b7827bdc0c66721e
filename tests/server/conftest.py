from contextlib import ExitStack

import httpx2
import pytest

from tests.server.clients import Client
from tests.support import serving


@pytest.fixture
def serve(open_casino):
    """`serve(rules, deck_for=..., limits=...)`: a real server, and a way to make its clients."""
    with ExitStack() as running:

        def start(*rules, limits=None, lan_hosts=(), public_url=None, **options):
            casino = open_casino(*rules, **options)
            url = running.enter_context(
                serving(casino, limits=limits, lan_hosts=lan_hosts, public_url=public_url)
            )
            return lambda: Client(running.enter_context(httpx2.Client(base_url=url, timeout=300)))

        yield start
