"""The pages and their files."""

import hashlib
import html
import mimetypes
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from caribbean_stud.game.errors import RuleError
from caribbean_stud.server.addresses import addresses

STATIC = Path(__file__).parent / "static"


class Page(NamedTuple):
    """The title and the line are also a pasted link's preview, so they name no table or player."""

    title: str
    about: str
    script: str
    styles: str


_GAME = "Caribbean Stud Poker with friends: seven seats, a coach, play money only."
PAGES = {
    "/": Page("Caribbean Stud", _GAME, "home/main", "sign home"),
    "/t/{id}": Page(
        "Caribbean Stud · 캐리비안 스터드",
        "Come and take a seat. No sign-up, play money only. "
        "함께 한 판 해요. 가입 없이, 게임 머니로만.",
        "table/main",
        "sign table/table tournament",
    ),
    "/t/{id}/tv": Page("Shared screen · Caribbean Stud", _GAME, "tv/main", "sign tv"),
    "/r/{id}": Page(
        "Tournament result · 토너먼트 결과",
        "See who won at Caribbean Stud. 캐리비안 스터드, 누가 우승했을까요?",
        "tournament/page",
        "tournament",
    ),
    "/move": Page("Caribbean Stud", _GAME, "move/main", ""),
    "/rules": Page(
        "Rules · Caribbean Stud",
        "How to play Caribbean Stud Poker, in a minute and in pictures.",
        "study/rules/page",
        "sign study/study study/rules",
    ),
    "/learn": Page(
        "Learn · Caribbean Stud",
        "Practise Caribbean Stud's close decisions, and print the exact strategy card.",
        "study/learn/page",
        "study/study study/drill study/card study/print",
    ),
    "/study": Page(
        "Study · Caribbean Stud",
        "Exact answers about Caribbean Stud, for players, dealers and analysts.",
        "study/hub",
        "study/study",
    ),
    "/hand": Page(
        "One hand · Caribbean Stud",
        "Call or fold? What each choice is worth with any Caribbean Stud hand, exactly.",
        "study/hand/page",
        "study/study study/question study/hand",
    ),
    "/trip": Page(
        "A trip · Caribbean Stud",
        "How far a budget goes at Caribbean Stud.",
        "study/trip/page",
        "study/study study/question study/trip",
    ),
    "/deal": Page(
        "Dealer's drill · Caribbean Stud",
        "Practise paying Caribbean Stud: kickers, odd antes, caps and shared jackpots.",
        "study/deal/page",
        "study/study study/question study/deal",
    ),
    "/sheet": Page(
        "Par sheet · Caribbean Stud",
        "Caribbean Stud's par sheet for any house rules, to print or as CSV.",
        "study/sheet",
        "study/study study/sheet study/print",
    ),
    "/odds": Page(
        "Odds · Caribbean Stud",
        "The exact house edge of Caribbean Stud under any house rules.",
        "study/odds/page",
        "study/study study/form study/odds",
    ),
}

_ID = re.compile("([a-z2-7]{24})(/tv)?")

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
    for path in ("/t/{link:path}", "/T/{link:path}", "/r/{link:path}"):
        app.add_route(path, _linked_page)
    for path in PAGES:

        async def page(request: Request, path: str = path) -> Response:
            return _page(request, PAGES[path])

        app.add_route(path, page)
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
    if found and found[2] and path + found[2] in PAGES:
        path += found[2]
    if found and asked != path.format(id=found[1]):
        return RedirectResponse(path.format(id=found[1]))
    return _page(request, PAGES[path])


async def _without_the_slash(request: Request) -> Response:
    """Starlette's own redirect names the host, which a proxy may have rewritten."""
    return RedirectResponse(
        str(request.url.replace(scheme="", netloc="", path=request.url.path[:-1]))
    )


def _page(request: Request, page: Page) -> Response:
    sheets = ("base", *page.styles.split())
    return HTMLResponse(
        Template((STATIC / "page.html").read_text("utf-8")).substitute(
            build=build(),
            title=html.escape(page.title),
            about=html.escape(page.about),
            site=html.escape(addresses(request.scope).for_others(request)[0]),
            styles="".join(f'<link rel="stylesheet" href="/static/css/{n}.css">' for n in sheets),
            script=page.script,
        )
    )
