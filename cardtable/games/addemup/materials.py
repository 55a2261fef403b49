"""Holds the stickers and notes for real cards of Addemup."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.games.addemup.rules import Addemup
from cardtable.games.materials import (
    FactDeal,
    Materials,
)
from cardtable.words import Msg, msg, pmsg


class AddemupMaterials(Materials):
    game: Addemup
    stickers: ClassVar = {
        "apple": pmsg("a sticker", "Apple"),
        "carrot": pmsg("a sticker", "Carrot"),
        "melon": pmsg("a sticker", "Watermelon"),
    }
    option_pictures: ClassVar = {
        "operations": "+ − × ÷",
        "top": "1s → {}s",
        "red_negative": "4h → -4h",
        "flip_target": "back → 7c",
        "max_set": "{} icon:cards",
        "sets_per_turn": "{} icon:take",
    }

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        match fact:
            case Operation.SUBTRACT, (first, second):
                start = [10, first - 10] if first > 10 else [first]
                return FactDeal({"target": first - second}, [[*start, second]])
        return None

    def real_card_notes(self) -> list[Msg]:
        grid = msg("Lay the cards in a grid of {rows} × {columns}. The rest are the stock.")
        return [
            grid.fill(rows=self.game.rows, columns=self.game.columns),
            msg("Say your sum aloud, and use each card once. Keep the cards of your set."),
            msg("When your turn ends, fill the gaps from the stock."),
            msg("For new cards, put the old ones under the stock and lay out as many again."),
            msg("The last turn is the one that begins with the stock empty."),
        ]
