"""The pocket edition on a plain static host, and its pages as party.py's helpers expect them."""

import inspect
import json
import threading
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from playwright.sync_api import expect

from caribbean_stud.game.rules import STANDARD
from caribbean_stud.pocket.site import site, write
from caribbean_stud.pocket.sources import packed
from tests.support import stacked

PATH = "/deep/er/"
_DOOR = "caribbean_stud/pocket/door.py"
_STACKING = """
from functools import partial
from caribbean_stud.game.cards import parse_cards
{stacked}
Door = partial(Door, deck_for=stacked(*map(parse_cards, {decks!r})))
"""


class Host:
    """Each address ends in #, so that a path is added to it as to a server's."""

    def __init__(self, root, worked_out):
        self.folder, self._worked_out = root / PATH.strip("/"), worked_out
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root))
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}#"
        self.insecure_url = self.url.replace("127.0.0.1", "table.local")
        """No service worker runs here, which spares a test the copying of the site."""

    def publish(self, *decks, rules=STANDARD):
        """Each start of its Python deals these decks first. Other decks make another version."""
        with patch("caribbean_stud.pocket.site.packed", partial(_stacked_source, decks)):
            self.site = site(rules)
        write(self.site, self._worked_out, self.folder)
        return self

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def _stacked_source(decks, rules):
    if not decks:
        return packed(rules)
    files = json.loads(zlib.decompress(packed(rules)))
    texts = [" ".join(map(str, deck)) for deck in decks]
    files[_DOOR] += _STACKING.format(stacked=inspect.getsource(stacked), decks=texts)
    return zlib.compress(json.dumps(files).encode())


class Framed:
    """A tab whose content is looked for in the shell's frame. All else goes to the tab itself."""

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        inside = name == "locator" or name.startswith("get_by_")
        return getattr(self.tab.frame_locator("iframe") if inside else self.tab, name)

    @property
    def context(self):
        return _FramedContext(self.tab.context)

    def evaluate(self, *arguments):
        return self.tab.wait_for_selector("iframe").content_frame().evaluate(*arguments)

    def wait_for_selector(self, selector):
        self.locator(selector).first.wait_for()

    def inner_text(self, selector):
        return self.locator(selector).inner_text()


class _FramedContext:
    def __init__(self, context):
        self._context = context

    def __getattr__(self, name):
        return getattr(self._context, name)

    def new_page(self):
        return Framed(self._context.new_page())


def expect_offline(page, state):
    """On the home page."""
    expect(page.locator(".offline-state")).to_have_attribute("data-state", state)


def with_books(page, work, argument=None):
    """Runs `work(store, argument)` in one transaction, and gives the result of its request."""
    return page.tab.evaluate(
        f"""(argument) => new Promise((done, failed) => {{
            const opening = indexedDB.open("caribbean-stud-pocket {PATH}:");
            opening.onsuccess = () => {{
                const transaction = opening.result.transaction("books", "readwrite");
                const request = ({work})(transaction.objectStore("books"), argument);
                transaction.oncomplete = () => done(request.result);
                transaction.onabort = () => failed(new Error(transaction.error.name));
                opening.result.close();
            }};
        }})""",
        argument,
    )


def books(page):
    return with_books(page, "(store) => store.getAll()")
