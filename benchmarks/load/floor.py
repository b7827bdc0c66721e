"""The floor: the casino's stack relaying a POST to a table's sockets, with no game or storage."""

from collections import Counter, defaultdict
from typing import Any

from fastapi import FastAPI, Response, WebSocket
from pydantic_core import to_json

from caribbean_stud.server import network
from caribbean_stud.server.app import run

app = FastAPI()
sockets = defaultdict[str, set[WebSocket]](set)
versions = Counter[str]()


@app.post("/api/tables/{id}/commands")
async def relay(id: str, command: dict[str, Any]) -> Response:
    versions[id] += 1
    news = to_json({"version": versions[id], **command}).decode()
    for socket in sockets[id]:
        await socket.send_text(news)
    return Response(news, media_type="application/json")


@app.websocket("/api/tables/{id}/live")
async def watch(id: str, socket: WebSocket) -> None:
    await socket.accept()
    sockets[id].add(socket)
    await socket.receive()
    sockets[id].remove(socket)


if __name__ == "__main__":
    with network.listen("127.0.0.1", 0) as listener:
        print(f"The floor is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        run(app, listener)
