"""The names of what a player can do at a table."""

from typing import Literal

Action = Literal[
    "sit",
    "bet",
    "pass",
    "swap",
    "call",
    "fold",
    "leave",
    "top_up",
    "configure",
    "add_bot",
    "remove_bot",
    "remove_player",
    "pause",
    "resume",
    "start",
    "rematch",
]
