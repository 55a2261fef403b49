"""Holds the stickers and notes for real cards of Whist."""

from typing import ClassVar

from cardtable.games.materials import (
    NEW_DEAL,
    Materials,
)
from cardtable.games.tricks.materials import TRICK_NOTE
from cardtable.games.whist.rules import FULL_HAND, Whist
from cardtable.words import Msg, msg, pmsg


class WhistMaterials(Materials):
    game: Whist
    stickers: ClassVar = {
        "umbrella": pmsg("a sticker", "Umbrella"),
        "teapot": pmsg("a sticker", "Teapot"),
        "cupcake": pmsg("a sticker", "Cupcake"),
    }
    option_pictures: ClassVar = {
        "hook": "icon:speak icon:skip",
        "last_round": "1 → {}",
        "exact_points": "icon:check → {}",
        "trick_points": "icon:take → {}",
        "miss_points": "icon:close → {}",
    }
    self_test_options: ClassVar = {"last_round": 4}

    def real_card_notes(self) -> list[Msg]:
        notes = [
            TRICK_NOTE,
            msg("The face-up card shows trumps, and is not played. The leader bids first."),
            NEW_DEAL,
        ]
        if self.game.last_round == FULL_HAND:
            notes.append(msg("The last round is dealt once for each player to lead."))
        return [
            *notes,
            msg("Write the bids and scores on the score sheet. The highest total wins."),
        ]
