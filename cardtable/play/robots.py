"""Names the computer players, so that no two at a table look alike."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.bots import CHARACTERS, STRENGTHS
from cardtable.words import Msg, pmsg

# The first robot of each strength. Any more at the table come from `_FRIENDS`, in order.
_FIRSTS = {"random": "dizzy", "easy": "pip", "medium": "bolt", "strong": "nova"}
_FRIENDS = {
    "ziggy": pmsg("a robot's name", "Ziggy"),
    "momo": pmsg("a robot's name", "Mimo"),
    "tinker": pmsg("a robot's name", "Tinker"),
    "echo": pmsg("a robot's name", "Echo"),
    "fizz": pmsg("a robot's name", "Fizz"),
}


class Robot(NamedTuple):
    name: Msg
    # Its drawing, and after a colon the stars that show its strength.
    avatar: str


def robot_for(level: str, earlier: Sequence[str] = ()) -> Robot:
    """Who plays at `level`, after seats of the `earlier` kinds."""
    stars = STRENGTHS.index(level)
    if level not in earlier:
        return Robot(CHARACTERS[level], f"{_FIRSTS[level]}:{stars}")
    robots = [kind for kind in earlier if kind in STRENGTHS]
    friend = list(_FRIENDS)[(len(robots) - len(set(robots))) % len(_FRIENDS)]
    return Robot(_FRIENDS[friend], f"{friend}:{stars}")
