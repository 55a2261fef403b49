"""A child's chance of being right on each skill and fact, from their age and their record.

The log odds of knowing a fact are a sum: what is expected at the age, and how far this child is
ahead in general, in the strand, in the skill, with each number in the fact, and with the fact
itself. Each term stays near zero until answers move it, so a fact borrows from its neighbours.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from cardtable.coach.ability import SLIP, Belief, FactEvidence, fit_skills, logistic
from cardtable.coach.answers import Asked
from cardtable.coach.difficulty import expected, fact_of, usual_age
from cardtable.coach.facts import Fact
from cardtable.coach.memory import family_of, is_number_fact
from cardtable.coach.operations import DIVIDE, Comparison, Operation
from cardtable.coach.recency import faded
from cardtable.coach.skills import Skill, skill_of

# How much children of one age differ in each term, as a variance of log odds.
_GENERAL, _NUMBER, _FACT = 0.7, 0.08, 0.25
_USUAL_AGE, _GENERAL_WITHOUT_AGE = 6, 3.0
_CREDIT_WITH_HELP = 0.5

# In fresh answers that could not be guessed.
_ENOUGH = 8
_WEAK_BELOW, _SOUND_FROM = 0.72, 0.78
# For choosing what to practise, each skill starts with this many answers at the sound share.
_DOUBT_ANSWERS = 3
# These move a skill's place in that order, in the unit of a share.
_A_YEAR_AHEAD, _A_YEAR_BEHIND, _UNSETTLED = 0.25, 0.03, 0.1
_PLAIN_MISSES, _FRESH_WEIGHT = 3, 0.85
# Before any answer, and then the share right with a gap in a skill and without one.
_GAP_ODDS, _WITH_GAP, _WITHOUT_GAP = 0.2, 0.45, 0.85
_NAMEABLE = (*Operation, Comparison.LESS, Comparison.EQUAL, "count")


class Verdict(Enum):
    TOO_FEW = "too-few-answers"
    WEAK = "weak"
    GROWING = "growing"
    SOUND = "sound"


class SkillEstimate(NamedTuple):
    verdict: Verdict
    # Of being right with no guess to help, on the facts that were met. None with too few answers.
    chance: float | None


class Estimate:
    """`now` is this laptop's clock. Making one reads the whole record; asking it is cheap."""

    def __init__(self, record: Iterable[Asked], age: int | None, now: float) -> None:
        self.age = age
        self.assumed_age = _USUAL_AGE if age is None else age
        # Those with a free answer, and not a choice among a few.
        self._fresh_misses = Counter[Skill]()
        self._tallies = self._tally(record, now)

    @cached_property
    def _skills(self) -> Mapping[Skill, Belief]:
        """It is fitted when a chance is first wanted, since a verdict needs none."""
        return fit_skills(self._tallies, _GENERAL_WITHOUT_AGE if self.age is None else _GENERAL)

    def chance(self, operation: str, operands: Sequence[int], choices: int = 0) -> float:
        """Of being right first time, on any question, whether or not it has been met."""
        fact, skill = fact_of(operation, tuple(operands)), skill_of(operation, operands)
        odds = expected(fact, self.assumed_age) + self._ahead(skill, fact, self._details)
        # Doubt draws a chance towards a half.
        doubt = sqrt(1 + 0.39 * (self._skills[skill].variance + _FACT))
        guess = _guess(choices)
        return guess + (1 - SLIP - guess) * logistic(odds / doubt)

    def skill(self, skill: Skill) -> SkillEstimate:
        if (verdict := self.verdict(skill)) is Verdict.TOO_FEW:
            return SkillEstimate(verdict, None)
        chances = (each.asked * self.chance(*each.fact) for each in self._tallies[skill])
        return SkillEstimate(verdict, sum(chances) / self.answers(skill))

    def share(self, skill: Skill) -> float | None:
        """Returns the share right among the faded answers, or None if they are too few."""
        tallies = self._tallies.get(skill, ())
        is_few = sum(each.asked * (1 - each.guess) for each in tallies) < _ENOUGH
        if is_few and not self._is_plainly_weak(skill):
            return None
        return sum(each.right for each in tallies) / self.answers(skill)

    def verdict(self, skill: Skill) -> Verdict:
        if (share := self.share(skill)) is None:
            return Verdict.TOO_FEW
        # What is said of a child rests on their own answers, not on what their age leads us to
        # expect. Guesses cannot make a skill sound, and few answers must be worse to be weak.
        tallies, asked = self._tallies[skill], self.answers(skill)
        guessed = sum(each.asked * each.guess for each in tallies) / asked
        if share < _WEAK_BELOW - 0.25 / sqrt(asked):
            return Verdict.WEAK
        sound = (share - guessed) / (1 - guessed) >= _SOUND_FROM
        return Verdict.SOUND if sound else Verdict.GROWING

    def answers(self, skill: Skill) -> float:
        """How many fresh answers the child's faded answers on a skill are worth."""
        return sum(each.asked for each in self._tallies.get(skill, ()))

    def odds_of_gap(self, skill: Skill, more_right: int = 0) -> float:
        """Compares two children: one who has a gap in this skill, and one who has none."""
        right = sum(each.right for each in self._tallies.get(skill, ()))
        wrong = self.answers(skill) - right
        # Not knowing what has not been taught yet is no gap.
        odds = _GAP_ODDS / (1 + 3 * max(0, usual_age(skill) - self.assumed_age))
        odds *= (_WITH_GAP / _WITHOUT_GAP) ** (right + more_right)
        return float(odds * ((1 - _WITH_GAP) / (1 - _WITHOUT_GAP)) ** wrong)

    def _is_plainly_weak(self, skill: Skill) -> bool:
        """Three fresh misses, in at least half of the answers, need no more to confirm them."""
        right = sum(each.right for each in self._tallies.get(skill, ()))
        return self._fresh_misses[skill] >= max(_PLAIN_MISSES, right)

    def skills_to_practise(self) -> list[Skill]:
        """The skills that seem not to be sound, even on a few answers, with the most needed first.

        It is for choosing questions, and never for telling anybody. A gap in what the child's
        age has been taught comes before a skill that they have only begun, and one that
        a few more answers would settle is moved up.
        """
        needs = {}
        for skill, tallies in self._tallies.items():
            right = sum(each.right for each in tallies) + _SOUND_FROM * _DOUBT_ANSWERS
            share = right / (self.answers(skill) + _DOUBT_ANSWERS)
            if share < _WEAK_BELOW:
                years = usual_age(skill) - self.assumed_age
                is_unsettled = self.answers(skill) < 2 * _ENOUGH
                needs[skill] = (
                    share
                    + _A_YEAR_AHEAD * max(0, years - 0.5)
                    - _A_YEAR_BEHIND * min(max(0, -years), 3)
                    - _UNSETTLED * is_unsettled
                )
        return sorted(needs, key=lambda skill: (needs[skill], skill))

    def weak_skills(self) -> list[Skill]:
        """The weakest first."""
        return self._named(Verdict.WEAK)

    def sound_skills(self) -> list[Skill]:
        """The soundest first."""
        return self._named(Verdict.SOUND)[::-1]

    def _named(self, verdict: Verdict) -> list[Skill]:
        found = {skill: self.skill(skill) for skill in Skill}
        del found[Skill.OTHER]
        named = [skill for skill, each in found.items() if each.verdict is verdict]
        return sorted(named, key=lambda skill: found[skill].chance or 0)

    def _tally(self, record: Iterable[Asked], now: float) -> dict[Skill, list[FactEvidence]]:
        # A slap is a race, and says more of the hand than of the maths.
        # Nor does an answer of no skill, such as matching a colour, say anything of numbers.
        no_skill = Skill.OTHER
        tried = [each for each in record if each.attempts and each.skill != no_skill]
        counted = [each for each in tried if each.operation != "slap" and each.choices != 1]
        by_skill = defaultdict[Skill, list[FactEvidence]](list)
        tallies: dict[tuple[Fact, int], FactEvidence] = {}
        for asked, weight in faded(counted, now):
            fact = fact_of(asked.operation, asked.operands)
            if not (tally := tallies.get((fact, asked.choices))):
                tally = FactEvidence(fact, _guess(asked.choices), expected(fact, self.assumed_age))
                tallies[fact, asked.choices] = tally
                by_skill[skill_of(*fact)].append(tally)
            tally.asked += weight
            if (first := asked.attempts[0]).right:
                tally.right += weight * _CREDIT_WITH_HELP if first.help else weight
            elif not asked.choices and weight > _FRESH_WEIGHT:
                self._fresh_misses[skill_of(*fact)] += 1
        return dict(by_skill)

    def _ahead(self, skill: Skill, fact: Fact, details: Mapping[object, float]) -> float:
        terms = (details.get(key, 0.0) for key in (*_numbers(fact), *_own_keys(fact)))
        return self._skills[skill].mean + sum(terms)

    @cached_property
    def _details(self) -> dict[object, float]:
        """What the skills leave unexplained goes to the numbers, and the rest to the facts."""
        details: dict[object, float] = {}
        for keys_of, spread in ((_numbers, _NUMBER), (_own_keys, _FACT)):
            slopes, weights = defaultdict[object, float](float), defaultdict[object, float](float)
            for skill, tallies in self._tallies.items():
                for tally in tallies:
                    slope, information = tally.pull(self._ahead(skill, tally.fact, details))
                    keys = keys_of(tally.fact)
                    for key in keys:
                        slopes[key] += slope
                        # The numbers of one fact move together, and share its error.
                        weights[key] += information * len(keys)
            details |= {key: slopes[key] / (weights[key] + 1 / spread) for key in slopes}
        return details


@lru_cache(4096)
def _numbers(fact: Fact) -> list[object]:
    """What a fact shares with its neighbours, such as being in the 7 times table."""
    if fact.operation not in _NAMEABLE:
        return []
    if fact.operation == DIVIDE and len(fact.operands) == 2 and fact.is_calculation:
        fact = fact.inverse  # 56 ÷ 7 is in the 7 and 8 times tables
    return [(fact.operation, number) for number in sorted(set(fact.operands))]


@lru_cache(4096)
def _own_keys(fact: Fact) -> list[object]:
    """A fact shares a term with its inverses, so that 7 × 8 tells of 56 ÷ 7."""
    return [fact, ("family", family_of(fact))] if is_number_fact(fact) else [fact]


def _guess(choices: int) -> float:
    return 1 / choices if choices > 1 else 0.02
