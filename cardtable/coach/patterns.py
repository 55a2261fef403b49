"""Finds the slips that a child makes by habit, and not by chance."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.facts import Fact
from cardtable.coach.recency import faded
from cardtable.coach.skills import Skill, skill_of
from cardtable.coach.slips import Slip, slips_of
from cardtable.engine.averages import binomial_tail, mean

_FEWEST_MISSES = 3
# A habit that a child has dropped goes once newer answers have taken its place.
_LEAST_WEIGHT = 0.25
# How often any child's miss is such a slip. Their other misses fall within `_NEAR` of the answer.
_BY_CHANCE, _OTHERS_BY_CHANCE = {Slip.ONE_OUT: 0.15, Slip.NEXT_IN_TABLE: 0.2}, 0.03
_NEAR = 5
# The risk of naming a habit that is not there, shared among the skills that are looked at.
_RISK = 0.03


class SlipPattern(NamedTuple):
    """Names a slip that explains most of a child's recent misses in one skill."""

    slip: Slip
    skill: Skill
    # The misses that it explains, newest first, each with the number that the child said.
    examples: tuple[tuple[Fact, int], ...]
    # All of that skill's misses.
    misses: int


def patterns_in(record: Iterable[Asked], now: float) -> list[SlipPattern]:
    """Returns each slip once at most, with the one that explains most misses first."""
    misses = defaultdict[Skill, list[tuple[Fact, int]]](list)
    for asked, weight in faded([each for each in record if each.attempts], now):
        if weight < _LEAST_WEIGHT or asked.attempts[0].right:
            continue
        if (fact := Fact(asked.operation, asked.operands)).is_calculation:
            with suppress(ValueError):  # the answer was a move, or "more than 20"
                said = int(asked.attempts[0].given)
                misses[skill_of(*fact)].append((fact, said))
    enough = {skill: each for skill, each in misses.items() if len(each) >= _FEWEST_MISSES}
    found = []
    for skill, wrong in enough.items():
        fitting = [slips_of(*each) for each in wrong]
        for slip in Slip:
            fits = tuple(each for each, slips in zip(wrong, fitting, strict=True) if slip in slips)
            if len(fits) >= _FEWEST_MISSES and 2 * len(fits) > len(wrong):
                by_chance = mean(_by_chance(slip, fact) for fact, _ in wrong)
                if binomial_tail(len(fits), len(wrong), by_chance) < _RISK / len(enough):
                    found.append(SlipPattern(slip, skill, fits, len(wrong)))
    best: dict[Slip, SlipPattern] = {}
    for each in sorted(found, key=lambda each: (-len(each.examples), each.slip, each.skill)):
        best.setdefault(each.slip, each)
    return list(best.values())


@lru_cache(4096)
def _by_chance(slip: Slip, fact: Fact) -> float:
    """How often a miss of this fact fits the slip in a child who has no such habit.

    Most answers near a small product are next in one of its tables, and few near a large one.
    """
    near = [fact.result + gap for gap in range(-_NEAR, _NEAR + 1) if gap]
    near = [each for each in near if each >= min(0, fact.result)]
    least = _BY_CHANCE.get(slip, _OTHERS_BY_CHANCE)
    return least + (1 - least) * mean(slip in slips_of(fact, said) for said in near)
