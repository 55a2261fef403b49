"""Holds the stickers and notes for real cards of Six Up."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.games.materials import (
    FactDeal,
    Materials,
)
from cardtable.games.six_up.rules import SixUp
from cardtable.words import Msg, msg, pmsg


class SixUpMaterials(Materials):
    game: SixUp
    stickers: ClassVar = {
        "starfish": pmsg("a sticker", "Starfish"),
        "crab": pmsg("a sticker", "Crab"),
        "sandcastle": pmsg("a sticker", "Sandcastle"),
    }
    option_pictures: ClassVar = {
        "holes": "back icon:close back",
        "point_limit": "{} icon:star",
        "minutes": "{} icon:clock",
        "long_rows": "5c 7d 3s 2h",
    }

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        match fact:
            case Operation.ADD, (first, second, *more) if len(more) < 2:
                # The players take turns to lay the line.
                return FactDeal({"target": fact.result}, [[first, *more], [second]])
        return None

    def real_card_notes(self) -> list[Msg]:
        grid = msg("You need counters, and the mat or a grid of {rows} × {columns} spaces.")
        return [
            grid.fill(rows=self.game.rows, columns=self.game.columns),
            msg("After each turn, draw a card from the stock."),
            msg("A line needs two cards or more. A row and a column can each win a counter."),
        ]
