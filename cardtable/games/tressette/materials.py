"""Holds the stickers and notes for real cards of Tressette."""

from typing import ClassVar

from cardtable.games.tricks.materials import TrickMaterials
from cardtable.words import pmsg


class TressetteMaterials(TrickMaterials):
    stickers: ClassVar = {
        "boat": pmsg("a sticker", "Sailing boat"),
        "lighthouse": pmsg("a sticker", "Lighthouse"),
        "whale": pmsg("a sticker", "Whale"),
    }
