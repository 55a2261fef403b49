"""Describes sets of facts by a test, so that one set can fill a deck and judge a game."""

from collections.abc import Callable

from attrs import frozen

from cardtable.coach.check_plan import ONE_CARD_FACTS
from cardtable.coach.deck_plan import COUNT, cards_for, facts_in
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT
from cardtable.coach.skills import Skill, skill_of


@frozen
class FactSet:
    holds: Callable[[Fact], bool]

    def __or__(self, other: "FactSet") -> "FactSet":
        return FactSet(lambda fact: self.holds(fact) or other.holds(fact))

    def __and__(self, other: "FactSet") -> "FactSet":
        return FactSet(lambda fact: self.holds(fact) and other.holds(fact))

    def cards(self, lowest: int, highest: int) -> "FactSet":
        """Those whose cards all lie in this range."""
        return self & FactSet(lambda f: lowest <= min(cards_for(f)) <= max(cards_for(f)) <= highest)

    def on_a_deck(self) -> tuple[Fact, ...]:
        """Lists those that My deck can ask. A table's zero teaches nothing about the table."""
        facts = filter(self.holds, (*ONE_CARD_FACTS, *facts_in(list(Skill))))
        return tuple(
            f for f in facts if not (f.operation in (MULTIPLY, DIVIDE) and 0 in f.operands)
        )


def in_skill(*skills: Skill) -> FactSet:
    return FactSet(lambda fact: skill_of(*fact) in skills)


def _using(operation: str) -> FactSet:
    return FactSet(lambda fact: fact.operation == operation)


COUNTS, SUMS, DIFFERENCES, PRODUCTS, QUOTIENTS = map(
    _using, (COUNT, ADD, SUBTRACT, MULTIPLY, DIVIDE)
)


def largest(lowest: int, highest: int) -> FactSet:
    """The facts whose largest number is in this range."""
    return FactSet(lambda fact: lowest <= max(fact.operands, default=-1) <= highest)


def giving(*results: int) -> FactSet:
    return FactSet(lambda fact: fact.is_calculation and fact.result in results)


def parts_within(gap: int) -> FactSet:
    """The sums, and their inverses, whose two parts differ by this much at most."""
    return FactSet(lambda f: bool(f.addends and max(f.addends) - min(f.addends) <= gap))


def plus(*numbers: int) -> FactSet:
    return SUMS & FactSet(lambda fact: not set(numbers).isdisjoint(fact.operands))


def minus(*numbers: int) -> FactSet:
    return DIFFERENCES & FactSet(lambda fact: fact.operands[1] in numbers)


def times(*tables: int, up_to: int = 12) -> FactSet:
    """The products in these tables, as far as `up_to` times."""
    pairs = {tuple(sorted((table, other))) for table in tables for other in range(up_to + 1)}
    return PRODUCTS & FactSet(lambda fact: tuple(sorted(fact.operands)) in pairs)


def divided_by(*tables: int, up_to: int = 12) -> FactSet:
    return QUOTIENTS & giving(*range(up_to + 1)) & FactSet(lambda f: f.operands[1] in tables)


FROM_10 = in_skill(Skill.SUBTRACTING_WITHIN_10)
# Unlike the skill of that name, it has the doubles too.
ACROSS_TEN = SUMS.cards(2, 9) & giving(*range(11, 19))
BACK_ACROSS_TEN = in_skill(Skill.SUBTRACTING_ACROSS_TEN)
