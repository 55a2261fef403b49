"""Holds the stickers and notes for real cards of Tressette."""

from typing import ClassVar

from cardtable.games.materials import (
    Materials,
)
from cardtable.games.tricks.materials import TRICK_NOTE
from cardtable.words import Msg, pmsg


class TressetteMaterials(Materials):
    stickers: ClassVar = {
        "boat": pmsg("a sticker", "Sailing boat"),
        "lighthouse": pmsg("a sticker", "Lighthouse"),
        "whale": pmsg("a sticker", "Whale"),
    }

    def real_card_notes(self) -> list[Msg]:
        return [TRICK_NOTE]
