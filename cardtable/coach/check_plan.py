"""Plans a deck that asks some skills evenly, whatever the child finds hard or easy.

A first check needs this: a deck that aims at four right answers in five would hide the differences
between children.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from cardtable.coach.deck_plan import (
    COUNT,
    OILER_VALUES,
    ROUNDS,
    STANDARD_VALUES,
    DeckPlan,
    PlannedRound,
    cards_for,
    facts_on,
    is_trivial,
)
from cardtable.coach.estimate import Estimate
from cardtable.coach.facts import Fact
from cardtable.coach.memory import family_of
from cardtable.coach.operations import ADD, MULTIPLY, Comparison
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.chance import Dice

# What one card each can ask.
ONE_CARD_FACTS = (
    *(Fact(COUNT, (value,)) for value in OILER_VALUES if value),
    *(Fact(Comparison.LESS, pair) for pair in combinations(OILER_VALUES, 2)),
)


def checked_facts(skill: Skill, values: range = STANDARD_VALUES) -> list[Fact]:
    """Lists the facts that a check can ask of a skill. Some skills have none."""
    telling = (fact for fact in facts_on(values) if not is_trivial(fact))
    return [fact for fact in (*ONE_CARD_FACTS, *telling) if skill_of(*fact) is skill]


def plan_check(estimate: Estimate, skills: Collection[Skill], dice: Dice) -> DeckPlan:
    """Most rounds go to the skills with the fewest answers so far."""
    is_standard = not all(checked_facts(skill, OILER_VALUES) for skill in skills)
    values = STANDARD_VALUES if is_standard else OILER_VALUES
    facts = [fact for skill in skills for fact in checked_facts(skill, values)]
    return plan_evenly(facts, dice, values, {skill: estimate.answers(skill) for skill in skills})


def plan_evenly(
    facts: Iterable[Fact], dice: Dice, values: range, answers: Mapping[Skill, float]
) -> DeckPlan:
    """Takes the facts at random, evening up each skill's `answers`. None repeats until it must."""
    skill = {fact: skill_of(*fact) for fact in dice.shuffled(facts) if _is_on(fact, values)}
    asked, times = dict.fromkeys(skill.values(), 0.0) | dict(answers), Counter[Fact]()

    def need(fact: Fact) -> tuple[float, int]:
        return asked[skill[fact]], times[fact]

    def take(among: Iterable[Fact]) -> Fact | None:
        if fact := min(among, key=need, default=None):
            # A child counts only their own card, which is one of the two.
            asked[skill[fact]] += 0.5 if fact.operation == COUNT else 1
            times[fact] += 1
        return fact

    def cards(fact: Fact) -> tuple[int, ...]:
        may_swap = fact.operation in (ADD, MULTIPLY)
        return tuple(dice.shuffled(cards_for(fact))) if may_swap else cards_for(fact)

    rounds = list[PlannedRound]()
    while len(rounds) < ROUNDS and (first := take(skill)):
        if first.operation == Comparison.LESS:
            sides: tuple[tuple[int, ...], ...] = first.operands[:1], first.operands[1:]
        else:
            # Pairs that make 10 all tie, so they may need a fact from outside the list.
            others = (*ONE_CARD_FACTS, *facts_on(values))
            second = take(_rivals(first, skill)) or dice.choice(_rivals(first, others))
            sides = cards(first), cards(second)
        rounds.append(PlannedRound(first.operation, sides))
    return DeckPlan(dice.shuffled(rounds), values == STANDARD_VALUES)


def _is_on(fact: Fact, values: range) -> bool:
    return all(value in values for value in cards_for(fact))


def _rivals(fact: Fact, among: Iterable[Fact]) -> list[Fact]:
    """The facts that could share its round, with no tie."""
    same = (each for each in among if each.operation == fact.operation)
    return [each for each in same if _total(each) != _total(fact)]


def _total(fact: Fact) -> int:
    return fact.operands[0] if fact.operation == COUNT else family_of(fact).result
