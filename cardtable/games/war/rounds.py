"""Defines War's option `rounds`, which gives each round its own calculation.

It is a string of signs, such as "+x-|/x". A bar is a fresh shuffle between two rounds: one pack
has only four of each number, and a stacked deal such as My deck may need more.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Comparison, Operation
from cardtable.engine.about import Origin, Rule
from cardtable.engine.options import Option, Options
from cardtable.games.war.turn_rule import PRODUCT, SUM, TurnRule
from cardtable.words import Msg, msg

# One card each, which its player counts before the cards are compared.
COUNTING = "#"
SHUFFLE = "|"
_MOST_ROUNDS = 60
# In the order in which children meet them.
TURN_RULES: dict[str, TurnRule] = {
    Comparison.LESS: TurnRule(),
    COUNTING: TurnRule(),
    ADD: TurnRule(SUM, 2),
    SUBTRACT: TurnRule(SUM, 2, hides_a_card=True),
    MULTIPLY: TurnRule(PRODUCT, 2),
    DIVIDE: TurnRule(PRODUCT, 2, hides_a_card=True),
}
_SIGN = "[<#+x/-]"
_OFFERS = ("", "++--" * 3, "xx//" * 3, "+-x/" * 3)
_LINES = {
    Comparison.LESS: Rule(msg("Everybody turns up their top card."), "back → 3r"),
    COUNTING: Rule(msg("In some rounds, say how many are on your card."), "3r → 3"),
    ADD: Rule(msg("In an adding round, add your two cards."), "3r + 2y → 5"),
    SUBTRACT: Rule(msg("Where you are told the sum, work out the hidden card."), "3r + back = 5"),
    MULTIPLY: Rule(msg("In a multiplying round, multiply your two cards."), "3r × 2y → 6"),
    DIVIDE: Rule(msg("Where you are told the product, work out the hidden card."), "3r × back = 6"),
}
_MIXED = Rule(msg("Each round asks its own question about your cards."), "3r + 2y → ?")


class RoundPlan(NamedTuple):
    """Holds the option's value: each round's sign, and the rounds that begin with a shuffle."""

    signs: str = ""
    shuffled: frozenset[int] = frozenset()

    @classmethod
    def read(cls, text: str) -> "RoundPlan":
        bars = [at for at, each in enumerate(text) if each == SHUFFLE]
        return cls(text.replace(SHUFFLE, ""), frozenset(at - n for n, at in enumerate(bars)))

    @property
    def kinds(self) -> list[str]:
        """Each sign that is used, once, with the hardest last."""
        return [sign for sign in TURN_RULES if sign in self.signs]

    @property
    def goes_beyond_adding(self) -> bool:
        """Then a sum must show its sign, or nothing would say what to do with its cards."""
        return any(each in self.signs for each in (SUBTRACT, MULTIPLY, DIVIDE))

    @property
    def in_words(self) -> Msg | str:
        operations = [str(each.sign) for each in Operation if each in self.signs]
        return " ".join(operations) or msg("More or fewer")

    def rules(self, lowest_wins: bool) -> list[Rule]:
        """The lines of the rules page that say what to turn up, and who wins the cards."""
        first, *others = self.kinds
        rules = [
            _MIXED if others else _LINES[first],
            Rule(msg("The lowest number takes all the cards."), "2 < 5")
            if lowest_wins
            else Rule(msg("The highest number takes all the cards."), "5 > 2"),
        ]
        return [Rule(each.text, each.picture, Origin.HOUSE) for each in rules]


@frozen(kw_only=True)
class RoundsOption(Option):
    default: str = ""

    def check(self, value: object, others: Options) -> str:
        pattern = rf"({_SIGN}(\|?{_SIGN}){{0,{_MOST_ROUNDS - 1}}})?"
        if isinstance(value, str) and re.fullmatch(pattern, value):
            return value
        text = msg(
            'The option "{key}" must be up to 60 of the signs + - x / < #, with | for a shuffle'
            " between two of them, not {value}."
        )
        raise self.refuse(text, value)

    def describe(self, value: str) -> Msg | str:
        return RoundPlan.read(value).in_words if value else msg("No")

    def lab_values(self, options: Options) -> Sequence[tuple[str, Msg | str]]:
        return [(value, self.describe(value)) for value in _OFFERS]


ROUNDS = RoundsOption(
    key="rounds",
    label=msg("Mixed rounds"),
    help=msg("Each round has its own calculation, and the cards turn by themselves."),
    house=True,
    inventive=True,
)
