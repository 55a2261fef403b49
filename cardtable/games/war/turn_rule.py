"""Works out what a player's turned-up cards are worth in War, and which is hidden."""

from math import lcm
from typing import NamedTuple

from cardtable.coach.facts import DIGITS, Fact
from cardtable.engine.cards import HIGHEST_VALUE, Cards
from cardtable.games.card_pairs import OPERATION_NAMED, fact_of_pair

SUM, DIFFERENCE, PRODUCT, FRACTION = "sum", "difference", "product", "fraction"
# Every fraction of two cards is a whole number of these parts, so they are compared exactly.
_PARTS = lcm(*range(1, HIGHEST_VALUE + 1))


class TurnRule(NamedTuple):
    """Holds the options `operation`, `cards_per_turn`, `fixed` and `hidden_card`."""

    operation: str = SUM
    cards: int = 1
    fixed: int = 0
    hides_a_card: bool = False

    @property
    def calculates(self) -> bool:
        """Whether there is more to do than to compare single cards."""
        return self.cards > 1 or self.fixed > 0

    def numbers(self, cards: Cards) -> tuple[int, ...]:
        """Returns the values of the cards, after the fixed number if there is one."""
        values = [card.value for card in cards]
        return (self.fixed, *values) if self.fixed else tuple(values)

    def fraction(self, cards: Cards) -> tuple[int, int]:
        """Returns the top and the bottom. A lone card is one whole."""
        return min(cards).value, max(cards).value

    def worth(self, cards: Cards) -> int:
        """Returns the number that is compared. For a fraction, only its order has a meaning."""
        if self.operation == FRACTION:
            top, bottom = self.fraction(cards)
            return _PARTS * top // bottom
        if len(cards) == 1 and not self.fixed:
            return cards[0].value
        first, second = self.fixed or cards[0].value, cards[-1].value
        if self.operation == SUM:
            return first + second
        if self.operation == DIGITS:
            return 10 * first + second
        return fact_of_pair(OPERATION_NAMED[self.operation], first, second).result

    def written(self, cards: Cards) -> str:
        """Writes the worth as a child reads it, such as 56 or 3/4."""
        if self.operation == FRACTION:
            return "{}/{}".format(*self.fraction(cards))
        return str(self.worth(cards))

    def hidden(self, cards: Cards) -> int | None:
        """Returns the index of the face-down card. A zero that showed would tell nothing."""
        numbers = self.numbers(cards)
        if not self.hides_a_card or len(numbers) < 2 or not any(numbers):
            return None
        return len(cards) - 1 if numbers[0] else 0

    def fact(self, cards: Cards) -> Fact | None:
        """Returns what a child works out, or None for a fraction or a lone card."""
        numbers = self.numbers(cards)
        if len(numbers) < 2 or self.operation == FRACTION:
            return None
        if self.operation == DIGITS:
            return Fact(DIGITS, numbers)
        operation = OPERATION_NAMED[self.operation]
        if self.hidden(cards) is None:
            return fact_of_pair(operation, *numbers)
        return Fact(operation.inverse, (self.worth(cards), numbers[0] or numbers[1]))
