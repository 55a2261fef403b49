"""Which rules of thumb go with which game."""

from functools import lru_cache
from typing import Any

from cardtable.bots.addemup import AddemupSense
from cardtable.bots.sense import Sense
from cardtable.bots.six_up import SixUpSense
from cardtable.engine.game import AnyGame

_SENSES: dict[str, type[Sense[Any]]] = {
    "addemup": AddemupSense,
    "six-up": SixUpSense,
}


@lru_cache(maxsize=8)
def sense_for(game: AnyGame) -> Sense[Any]:
    return _SENSES.get(game.name, Sense)(game)
