"""Simulated pupils for the `learner` benchmark. They are never adjusted to suit the estimate.

The estimate is a logistic curve over a sum of abilities. A pupil here has no such curve, and
reads none of the estimate's numbers. They try three things in turn: to recall the fact, to work
it out with a method in which every step can go wrong, and to guess. Then they may still slip.
Practice improves both recall and method, and both wear off with time.
"""

from collections import defaultdict
from math import exp
from random import Random

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.skills import Skill, skill_of

DAY = 86_400.0
FIRST_DAY = 1_790_000_000.0

# The age at which an ordinary pupil finds the method three times in four. These are invented.
_MET_AT = {
    Skill.COUNTING_TO_5: 3.0,
    Skill.COUNTING_TO_10: 4.0,
    Skill.COUNTING_BEYOND_10: 5.5,
    Skill.COMPARING: 3.5,
    Skill.MATCHING: 3.5,
    Skill.ADDING_WITHIN_10: 5.0,
    Skill.MAKING_10: 5.5,
    Skill.DOUBLES: 5.5,
    Skill.CROSSING_TEN: 6.5,
    Skill.ADDING_WITHIN_20: 6.0,
    Skill.ADDING_BEYOND_20: 7.5,
    Skill.THREE_ADDENDS: 6.5,
    Skill.SUBTRACTING_WITHIN_10: 6.0,
    Skill.SUBTRACTING_ACROSS_TEN: 7.5,
    Skill.SUBTRACTING_WITHIN_20: 7.0,
    Skill.SUBTRACTING_BEYOND_20: 8.0,
    Skill.NEGATIVES: 10.5,
    Skill.TABLES_1_2_5_10: 7.0,
    Skill.TABLES_3_4: 8.0,
    Skill.TABLES_6_TO_9: 9.0,
    Skill.MULTIPLYING_FURTHER: 10.0,
    Skill.TABLES_11_12: 9.5,
    Skill.DIVIDING_1_2_5_10: 7.5,
    Skill.DIVIDING_3_4: 8.5,
    Skill.DIVIDING_6_TO_9: 9.5,
    Skill.DIVIDING_11_12: 10.0,
    Skill.DIVIDING_FURTHER: 10.5,
    Skill.TENS_AND_ONES: 6.0,
    Skill.FRACTIONS: 9.5,
    Skill.FIVES_AND_TENS: 7.0,
    Skill.THIRDS: 8.5,
    Skill.TAKING_TRICKS: 6.0,
    Skill.OTHER: 7.0,
}
_LUCKY_NUMBER = 0.04


def _steps(operation: str, operands: tuple[int, ...]) -> float:
    """How many hops the method takes: counting on, counting back or skip counting."""
    sizes = sorted(abs(each) for each in operands)
    if operation == "+":
        return sum(each // 10 + each % 10 for each in sizes[:-1])
    if operation == "-":
        return min(sizes[0], sizes[-1] - sizes[0] + 2, 10)
    if operation == "x":
        return 1 if 10 in sizes else sizes[0] * (1 if 5 in sizes else 2)
    if operation == "count":
        return sum(sizes)
    if operation in ("<", "=", ">"):
        return sizes[-1] / (1 + sizes[-1] - sizes[0])
    return 3


class Pupil:
    def __init__(self, age: int, seed: str) -> None:
        self.age, self.now = age, FIRST_DAY
        self.record: list[Asked] = []
        self._random = random = Random(seed)
        maturity = age + random.random() - 0.5 + random.gauss(0, 0.9)
        self._years_ahead = {s: maturity + random.gauss(0, 0.7) - at for s, at in _MET_AT.items()}
        self._slip = random.uniform(0.02, 0.09)
        self._pace = random.lognormvariate(0, 0.5)
        self._days_to_forget = random.uniform(25, 100)
        self._practice: dict[Skill, float] = defaultdict(float)
        self._traces: dict[object, float] = defaultdict(float)
        # A few facts have a wrong answer stuck to them, until it is put right.
        self._muddled: dict[object, bool] = defaultdict(lambda: random.random() < 0.06)
        self._form = 1.0

    def wait(self, days: float) -> None:
        self.now += days * DAY
        self._form = self._random.uniform(0.6, 1.4)
        kept = exp(-days / self._days_to_forget)
        for fact in self._traces:
            self._traces[fact] *= kept
        for skill in self._years_ahead:
            self._years_ahead[skill] += days / 365
            self._practice[skill] *= kept**0.5

    def chance(self, operation: str, operands: tuple[int, ...], choices: int) -> float:
        skill, fact = skill_of(operation, operands), (operation, operands)
        ahead = self._years_ahead[skill]
        untaught = max(0.02, min(0.97, 0.25 - ahead * (0.11 if ahead > 0 else 0.25)))
        unsure = untaught / (1 + self._practice[skill])
        fumble = (0.004 + 0.07 * unsure) * self._form
        method = (1 - unsure) * (1 - fumble) ** _steps(operation, operands)
        recall = 1 - exp(-self._traces[fact])
        known = recall + (1 - recall) * method * (0.4 if self._muddled[fact] else 1)
        guess = 1 / choices if choices else _LUCKY_NUMBER
        return known * (1 - self._slip * self._form) + (1 - known) * guess

    def answer(
        self, operation: str, operands: tuple[int, ...], choices: int, chance: float | None = None
    ) -> bool:
        """Whether the first try is right. `chance` overrules the pupil's own."""
        if chance is None:
            chance = self.chance(operation, operands, choices)
        right = self._random.random() < chance
        skill, fact = skill_of(operation, operands), (operation, operands)
        self._practice[skill] += 0.008 * self._pace
        self._traces[fact] += (0.08 if right else 0.04) * self._pace
        if not right and self._random.random() < 0.2:
            self._muddled[fact] = False
        self.now += 15
        tries = [Attempt("", right, 5.0, "")] + [Attempt("", True, 5.0, "")] * (not right)
        number = str(len(self.record))
        self.record.append(Asked(number, self.now, skill, *fact, choices, tuple(tries)))
        return right

    def wins(self, strength: int, games_played: int) -> bool:
        """Against a computer player of strength 0 to 3. No cards are played."""
        cunning = 0.2 * (self.age - 3) + min(1.0, games_played / 15)
        return self._random.random() < max(0.1, min(0.9, 0.5 + 0.2 * (cunning - strength)))
