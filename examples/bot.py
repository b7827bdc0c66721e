"""Sit at a table and play perfectly: python examples/bot.py TABLE_LINK ROUNDS"""

import json
import sys
import time
from urllib.request import HTTPCookieProcessor, build_opener
from uuid import uuid4

site, id = sys.argv[1].split("/t/")
table = f"/api/tables/{id}"
browser = build_opener(HTTPCookieProcessor())  # the cookie is who you are


def ask(path: str, **body: object) -> dict:
    return json.load(browser.open(site + path, json.dumps(body).encode() if body else None))


def send(type: str, **fields: object) -> dict:
    return ask(f"{table}/commands", id=str(uuid4()), type=type, **fields)


ask("/api/players", name="Example bot")
view = send("sit")
table = f"/api/tables/{view['id']}"  # a tournament may have seated it at another
stop = view["round"] + int(sys.argv[2])
while (view := ask(table))["round"] < stop and "top_up" not in view["you"]["actions"]:
    if "bet" in view["you"]["actions"]:
        send("bet", round=view["round"], ante=view["rules"]["min_ante"], jackpot=False)
    elif "call" in view["you"]["actions"]:
        advice = ask(f"{table}/advice")
        move = "swap" if advice["swap"] else advice["decision"]
        send(move, round=view["round"], card=advice["swap"])
    time.sleep(0.2)
chips, currency = send("leave")["you"]["balance"], view["rules"]["currency"]
print(f"Left with {chips if currency in ('JPY', 'KRW') else chips / 100:,.2f} {currency}")
