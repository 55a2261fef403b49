"""Holds the stickers and notes for real cards of One, Two, Three!"""

from typing import ClassVar

from cardtable.games.materials import (
    Materials,
)
from cardtable.words import Msg, msg, pmsg


class OneTwoThreeMaterials(Materials):
    stickers: ClassVar = {
        "drum": pmsg("a sticker", "Drum"),
        "balloons": pmsg("a sticker", "Balloons"),
        "tent": pmsg("a sticker", "Circus tent"),
    }
    option_pictures: ClassVar = {
        "penalties": "2y → back back",
        "slap_sum": "icon:plus {} icon:hand",
    }
    self_test_options: ClassVar = {"turn_limit": 60}

    def real_card_notes(self) -> list[Msg]:
        return [msg("Cards that you take go under your pile, and you turn up next.")]
