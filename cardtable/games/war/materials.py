"""Lists the stickers and notes for real cards of War."""

from typing import ClassVar

from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.operations import COMPARISONS, DIVIDE
from cardtable.games.decks import STANDARD, deck_holding
from cardtable.games.materials import (
    FactDeal,
    Materials,
)
from cardtable.games.war.rules import War
from cardtable.games.war.turn_rule import FRACTION, PRODUCT
from cardtable.words import Msg, msg, pmsg


class WarMaterials(Materials):
    game: War
    stickers: ClassVar = {
        "shield": pmsg("a sticker", "Shield"),
        "castle": pmsg("a sticker", "Castle"),
        "dragon": pmsg("a sticker", "Dragon"),
    }
    option_pictures: ClassVar = {
        "call": "2b = 2y icon:shout",
        "fixed": "{} × 3r",
        "hidden_card": "3r back → 5",
    }
    self_test_options: ClassVar = {"turn_limit": 15}

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        numbers, two_cards = fact.operands, {"cards_per_turn": 2}
        if fact.operation in COMPARISONS and len(numbers) == 2:
            return FactDeal({}, [numbers[:1], numbers[1:]])
        if fact.operation == DIVIDE and len(numbers) == 2 and fact.is_calculation:
            cards = numbers[1], fact.result
            options = {**two_cards, "operation": PRODUCT, "hidden_card": True}
            return FactDeal(options | deck_holding(cards), [cards])
        if fact.operation == FRACTIONS and fact.can_be_written:
            options = {**two_cards, "operation": FRACTION, "deck": STANDARD}
            return FactDeal(options | deck_holding(numbers), [numbers[:2], numbers[2:]])
        if fact.operation == DIGITS and len(numbers) == 2:
            return FactDeal({**two_cards, "operation": DIGITS, "top": 9}, [numbers])
        return None

    def lesson_summary(self) -> Msg | None:
        rule = self.game.rule
        if not rule.fixed or rule.operation != PRODUCT:
            return None
        text = msg("Dividing by {number}") if rule.hides_a_card else msg("The {number} times table")
        return text.fill(number=rule.fixed)

    def real_card_notes(self) -> list[Msg]:
        notes = [msg("Only those who tied go to war. Its winner takes every card on the table.")]
        if self.game.rule.fixed:
            text = msg("Write {number} on a piece of paper, and lay it in the middle.")
            notes.append(text.fill(number=self.game.rule.fixed))
        if self.game.rule.hides_a_card:
            notes.append(msg("Another player looks at your hidden card, and tells you the result."))
        return notes
