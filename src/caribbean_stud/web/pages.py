"""The pages and their files."""

import hashlib
import mimetypes
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

STATIC = Path(__file__).parent / "static"
PAGES = {"/": "index", "/t/{id}": "table", "/rules": "rules", "/learn": "learn", "/odds": "odds"}

_TABLE_ID = re.compile("[a-z2-7]{24}")


@cache
def build() -> str:
    """A name for this version of the pages, by which an open one knows that it is out of date."""
    digest = hashlib.sha256(version("caribbean-stud").encode())
    for file in sorted(STATIC.rglob("*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def add_pages(app: FastAPI) -> None:
    # Windows' registry may call it plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), compresslevel=6))
    for path in ("/t/{link:path}", "/T/{link:path}"):
        app.add_route(path, _table_page)
    for path, name in PAGES.items():

        async def page(request: Request, name: str = name) -> Response:
            return _page(name)

        app.add_route(path, page)


async def _table_page(request: Request) -> Response:
    """A link may come in capitals, or with the rest of a sentence stuck to it."""
    id = _TABLE_ID.search(request.path_params["link"].lower())
    if id and request.scope["path"] != f"/t/{id[0]}":
        return RedirectResponse(f"/t/{id[0]}")
    return _page("table")


def _page(name: str) -> Response:
    html = (STATIC / f"{name}.html").read_text("utf-8")
    return HTMLResponse(html.replace("<html ", f'<html data-build="{build()}" ', 1))
