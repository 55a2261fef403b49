"""Lists every sticker: those of each game, and those that belong to no game."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtable.games import GAMES
from cardtable.games.materials import own_materials
from cardtable.words import Msg, pmsg

_OF_NO_GAME = {
    "meet": {
        "toadstool": pmsg("a sticker", "Toadstool"),
        "snail": pmsg("a sticker", "Snail"),
        "rainbow": pmsg("a sticker", "Rainbow"),
    },
    "puzzles": {
        "jigsaw": pmsg("a sticker", "Jigsaw piece"),
        "key": pmsg("a sticker", "Key"),
        "bulb": pmsg("a sticker", "Light bulb"),
    },
    "feats": {
        "medal": pmsg("a sticker", "Medal"),
        "trophy": pmsg("a sticker", "Trophy"),
        "crown": pmsg("a sticker", "Crown"),
    },
}


class Sticker(NamedTuple):
    name: Msg
    # A game's name, or "meet", "puzzles" or "feats".
    theme: str


def _names_in(theme: str) -> Mapping[str, Msg]:
    return own_materials(GAMES[theme]).stickers if theme in GAMES else _OF_NO_GAME.get(theme, {})


def stickers_of(theme: str) -> list[str]:
    """Returns the ids of the theme's stickers, the grandest last. It loads no other game."""
    return list(_names_in(theme))


def all_stickers() -> dict[str, Sticker]:
    """Returns every sticker by its id, which loads every game."""
    return {
        id: Sticker(name, theme)
        for theme in (*GAMES, *_OF_NO_GAME)
        for id, name in _names_in(theme).items()
    }
