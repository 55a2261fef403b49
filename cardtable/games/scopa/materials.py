"""Holds the stickers and notes for real cards of Scopa."""

from typing import ClassVar

from cardtable.games.materials import (
    NEW_DEAL,
    Materials,
    deal_again_note,
)
from cardtable.words import Msg, msg, pmsg


class ScopaMaterials(Materials):
    stickers: ClassVar = {
        "broom": pmsg("a sticker", "Broom"),
        "pizza": pmsg("a sticker", "Pizza"),
        "ice-cream": pmsg("a sticker", "Ice cream"),
    }
    option_pictures: ClassVar = {
        "sums": "7y = 3b 4r",
        "must_capture": "7y icon:take 7b",
        "scopa": "icon:broom → 1",
        "settebello": "7y → 1",
        "denari": "2y 5y 9y",
        "primiera": "7y 7b 6r 7p",
        "make": "icon:plus = {}",
        "equal_first": "7y = 7b",
        "match_to": "{} icon:trophy",
    }

    def real_card_notes(self) -> list[Msg]:
        turns = msg("Take turns. Keep the cards that you capture, and the one that you used.")
        notes = [turns, deal_again_note(self.game)]
        return [*notes, NEW_DEAL] if "match_to" in self.game.invented else notes
