"""The pages and their files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

STATIC = Path(__file__).parent / "static"
PAGES = {"/": "index", "/t/{id}": "table", "/rules": "rules", "/learn": "learn", "/odds": "odds"}


def add_pages(app: FastAPI) -> None:
    # Windows' registry may call it plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), compresslevel=6))
    for path, name in PAGES.items():

        async def page(request: Request, name: str = name) -> FileResponse:
            return FileResponse(STATIC / f"{name}.html")

        app.add_route(path, page)
