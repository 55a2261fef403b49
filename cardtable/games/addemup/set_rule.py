"""Says what one seat's sets must be like, which a handicap can make harder than the table's."""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations, product
from typing import NamedTuple

from cardtable.coach.operations import ADD, MULTIPLY, Operation
from cardtable.engine.cards import Cards
from cardtable.games.addemup.calculation import Calculation, Worth
from cardtable.games.addemup.search import find_calculations
from cardtable.games.addemup.sum_line import SumLine
from cardtable.words import Msg, msg, nmsg, one_of


class SetRule(NamedTuple):
    operations: Sequence[Operation]
    max_set: int
    min_set: int = 2
    # The sign that every set must use.
    sign: Operation | None = None

    @property
    def multiplies(self) -> bool:
        return MULTIPLY in self.operations

    def fault(self, calculation: Calculation) -> Msg | None:
        """Why the calculation is no set, whatever it makes."""
        size = len(calculation.cards)
        if size < 2:
            return msg("A set needs at least two cards.")
        if size < self.min_set:
            text = nmsg("Your sets need at least {n} card.", "Your sets need at least {n} cards.")
            return text.fill(n=self.min_set)
        if size > self.max_set:
            return set_too_large(self.max_set)
        if not set(calculation.operations) <= set(self.operations):
            signs = one_of(each.sign for each in self.operations)
            return msg("In this game, use only {signs}.", signs=signs)
        if self.sign and self.sign not in calculation.operations:
            return msg("Your sets must use {sign}.", sign=self.sign.sign)
        return None

    def sets_among(self, cards: Cards, worth: Worth, target: int) -> list[Calculation]:
        """One calculation for each set."""
        found = find_calculations(cards, worth, target, self.max_set, self.operations)
        if self.min_set == 2 and not self.sign:
            return found
        large = (each for each in found if len(each.cards) >= self.min_set)
        return [each for set in large if (each := self._with_sign(set, worth, target))]

    def _with_sign(self, found: Calculation, worth: Worth, target: int) -> Calculation | None:
        if not self.sign or self.sign in found.operations:
            return found
        if not self.multiplies:  # cards that add up to the target cannot also make it with a minus
            return None
        for signs in product(self.operations, repeat=len(found.cards) - 1):
            for order in permutations(found.cards) if self.sign in signs else ():
                steps = zip((ADD, *signs), order, strict=True)
                line = reduce(lambda so_far, step: so_far.place(*step), steps, SumLine(worth))
                if not line.impossible_step and line.steps[-1].result == target:
                    return line.as_laid()
        return None


def set_too_large(most: int) -> Msg:
    return nmsg("A set may have {n} card at most.", "A set may have {n} cards at most.", n=most)
