"""Holds the stickers and notes for real cards of Dernier."""

from typing import ClassVar

from cardtable.games.materials import (
    Materials,
)
from cardtable.words import Msg, msg, pmsg


class DernierMaterials(Materials):
    stickers: ClassVar = {
        "moon": pmsg("a sticker", "Moon"),
        "planet": pmsg("a sticker", "Planet"),
        "rocket": pmsg("a sticker", "Rocket"),
    }
    option_pictures: ClassVar = {
        "match": "5y → 2y 5r",
        "effects": "10p icon:reverse icon:skip",
    }
    self_test_options: ClassVar = {"turn_limit": 120}

    def real_card_notes(self) -> list[Msg]:
        return [msg("Take turns to play onto the face-up card. Drawing a card ends your turn.")]
