"""Holds the stickers and notes for real cards of Briscola."""

from typing import ClassVar

from cardtable.games.materials import (
    Materials,
)
from cardtable.games.tricks.materials import TRICK_NOTE
from cardtable.words import Msg, msg, pmsg


class BriscolaMaterials(Materials):
    stickers: ClassVar = {
        "lemon": pmsg("a sticker", "Lemon"),
        "grapes": pmsg("a sticker", "Grapes"),
        "scooter": pmsg("a sticker", "Scooter"),
    }
    option_pictures: ClassVar = {
        "points": "8b → 8",
        "card_points": "3b → ?",
        "must_follow": "5y → 2y",
    }

    def real_card_notes(self) -> list[Msg]:
        return [TRICK_NOTE, msg("The winner draws first. When the stock is gone, play on.")]
