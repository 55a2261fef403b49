"""Lists the stickers, ready-made lessons and notes for real cards of Product."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.coach.skills import Skill
from cardtable.games.decks import deck_holding
from cardtable.games.materials import (
    FactDeal,
    LessonSteps,
    Materials,
    deal_again_note,
    step,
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
    lessons: ClassVar = {
        Skill.TABLES_1_2_5_10: LessonSteps(
            step("product", tables="1-2-10"),
            step("tables-2-5-10"),
            step("tables-3-4"),
        ),
        Skill.TABLES_3_4: LessonSteps(
            step("tables-2-5-10"),
            step("tables-3-4"),
            step("tables-6-9"),
        ),
        Skill.TABLES_6_TO_9: LessonSteps(step("tables-3-4"), step("tables-6-9"), step("to-12")),
    }
    # A teacher may look for the English words in any language.
    search_words = (
        pmsg("words that a search finds", "times tables, multiplication, multiplying, 1x1"),
        "times tables",
    )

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
