"""Lists the stickers and notes for real cards of Product."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.games.decks import deck_holding
from cardtable.games.materials import (
    FactDeal,
    Materials,
    deal_again_note,
)
from cardtable.games.product.rules import Product
from cardtable.words import Msg, all_of, msg, pmsg


class ProductMaterials(Materials):
    game: Product
    stickers: ClassVar = {
        "ladybird": pmsg("a sticker", "Ladybird"),
        "sunflower": pmsg("a sticker", "Sunflower"),
        "bee": pmsg("a sticker", "Bee"),
    }

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        match fact:
            case Operation.MULTIPLY, (first, second):
                return FactDeal(deck_holding(fact.operands), [[first, second]])
        return None

    def lesson_summary(self) -> Msg | None:
        return self.game.practises if self.game.tables else None

    def cards_needed(self) -> Msg:
        if not (tables := self.game.tables):
            return super().cards_needed()
        text = msg("Take every {values}, and these cards: {others}.")
        return text.fill(
            values=all_of(tables.values), others=[card.value for card in tables.others]
        )

    def real_card_notes(self) -> list[Msg]:
        return [deal_again_note(self.game)]
