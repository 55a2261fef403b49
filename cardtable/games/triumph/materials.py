"""Holds the stickers and notes for real cards of Triumph."""

from typing import ClassVar

from cardtable.games.materials import (
    Materials,
)
from cardtable.games.tricks.materials import TRICK_NOTE
from cardtable.words import Msg, msg, pmsg


class TriumphMaterials(Materials):
    stickers: ClassVar = {
        "mitten": pmsg("a sticker", "Mitten"),
        "snowman": pmsg("a sticker", "Snowman"),
        "mountain": pmsg("a sticker", "Mountain"),
    }

    def real_card_notes(self) -> list[Msg]:
        cut = msg("Cut the cards before you deal. The colour that shows is trumps.")
        return [cut, TRICK_NOTE] if self.game.options["trumps"] == "random" else [TRICK_NOTE]
