"""Which rules of thumb go with which game."""

from functools import lru_cache
from typing import Any

from cardtable.bots.addemup import AddemupSense
from cardtable.bots.dernier import DernierSense
from cardtable.bots.flipping import FlippingSense
from cardtable.bots.product import ProductSense
from cardtable.bots.scopa import ScopaSense
from cardtable.bots.sense import Sense
from cardtable.bots.six_up import SixUpSense
from cardtable.bots.taking import BriscolaSense, TressetteSense
from cardtable.bots.whist import WhistSense
from cardtable.engine.game import AnyGame

_SENSES: dict[str, type[Sense[Any]]] = {
    "addemup": AddemupSense,
    "six-up": SixUpSense,
    "war": FlippingSense,
    "one-two-three": FlippingSense,
    "dernier": DernierSense,
    "scopa": ScopaSense,
    "product": ProductSense,
    "briscola": BriscolaSense,
    "tressette": TressetteSense,
    "triumph": TressetteSense,
    "whist": WhistSense,
}


@lru_cache(maxsize=8)
def sense_for(game: AnyGame) -> Sense[Any]:
    return _SENSES.get(game.name, Sense)(game)
