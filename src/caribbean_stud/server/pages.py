"""The pages and their files."""

import html
import re
from functools import partial
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.addresses import addresses
from caribbean_stud.server.bundle import bundle, notice_rebuild

_HASHED = re.compile(r"-[A-Z2-7]{8}\.")
_TYPES = {"js": "text/javascript", "css": "text/css", "png": "image/png", "txt": "text/plain"}
_ID = re.compile("([a-z2-7]{24})(/tv|/host)?")

_FOREIGN_HOST = Template("""<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Caribbean Stud</title>
<h1>Caribbean Stud</h1>
<p>$message</p>
<p lang="ko">이 서버는 이 이름으로는 열리지 않습니다. IP 주소로 접속하거나,
serve --public-url 뒤에 지금 연 주소를 적어 서버를 다시 시작하세요.</p>
<p><code>$code</code></p>
</html>""")


def build() -> str:
    return bundle().build


def add_pages(app: FastAPI) -> None:
    app.add_route("/static/{name:path}", _file)
    for path in ("/t/{link:path}", "/T/{link:path}", "/r/{link:path}"):
        app.add_route(path, _linked_page)
    for path in bundle().pages:
        app.add_route(path, partial(_page, path=path))
        if path != "/":
            app.add_route(f"{path}/", _without_the_slash)


def foreign_host_page(error: RuleError) -> Response:
    """It needs no style or script, since those would be refused too."""
    message = html.escape(str(error))
    return HTMLResponse(_FOREIGN_HOST.substitute(message=message, code=error.code), 403)


async def _linked_page(request: Request) -> Response:
    """A link may come in capitals, or with the rest of a sentence stuck to it."""
    asked = request.scope["path"]
    found = _ID.search(asked.lower())
    path = asked[:3].lower() + "{id}"
    if found and found[2] and path + found[2] in bundle().pages:
        path += found[2]
    if found and asked != path.format(id=found[1]):
        return RedirectResponse(path.format(id=found[1]))
    return await _page(request, path, found[1] if found else "")


async def _without_the_slash(request: Request) -> Response:
    """Starlette's own redirect names the host, which a proxy may have rewritten."""
    return RedirectResponse(
        str(request.url.replace(scheme="", netloc="", path=request.url.path[:-1]))
    )


async def _page(request: Request, path: str, id: str = "") -> Response:
    """It names its build's files, so it is asked for each time."""
    notice_rebuild()
    site = html.escape(addresses(request.scope).for_others(request)[0])
    page = bundle().pages[path].replace("$build", build()).replace("{id}", id)
    return HTMLResponse(page.replace("$site", site), headers={"Cache-Control": "no-cache"})


async def _file(request: Request) -> Response:
    name, files = request.path_params["name"], bundle().files
    if name not in files:  # another build's, which the next answer may have
        return Response(status_code=404, headers={"Cache-Control": "no-store"})
    kept = "max-age=31536000, immutable" if _HASHED.search(name) else "max-age=3600"
    headers = {"Cache-Control": kept, "Vary": "Accept-Encoding"}
    media_type = _TYPES.get(name.rpartition(".")[2])
    if "gzip" in request.headers.get("Accept-Encoding", "") and f"{name}.gz" in files:
        name, headers["Content-Encoding"] = f"{name}.gz", "gzip"
    return Response(files[name], headers=headers, media_type=media_type)
