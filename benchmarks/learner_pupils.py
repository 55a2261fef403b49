"""Simulates pupils for the `learner` benchmark. They are never adjusted to suit the product.

The estimate is a logistic curve over a sum of abilities. A pupil here has no such curve, and
reads none of the estimate's numbers. They try three things in turn: to recall the fact, to work
it out with a method in which every step can go wrong, and to guess. Then they may still slip.
Practice improves both recall and method, and both wear off with time. A pupil may be given a weak
skill, or a habit that makes one kind of slip.
"""

from collections import defaultdict
from collections.abc import Callable
from math import exp
from random import Random

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.questions import Question, Response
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
# How often a habit strikes where it can, and how many other misses are out by just one step.
_HABIT_STRIKES, _NEAR_MISSES = 0.4, 0.2

# For each habit, by the name of its slip: the age from which it is planted, and what it says
# for an operation, its two numbers and the right answer. None where it does not apply.
HABITS: dict[str, tuple[int, Callable[[str, int, int, int], int | None]]] = {
    "one-out": (6, lambda op, a, b, right: right - 1 if op == "+" and min(a, b) > 1 else None),
    "lost-ten": (
        7,
        lambda op, a, b, right: right - 10 if op == "+" and max(a, b) < 10 < right else None,
    ),
    "digits-swapped": (
        7,
        lambda op, a, b, right: int(str(right)[::-1]) if 12 <= right < 100 and right % 10 else None,
    ),
    "smaller-from-larger": (
        8,
        lambda op, a, b, right: (
            10 + b - a % 10 if op == "-" and 10 < a < 20 and a % 10 < b < 10 else None
        ),
    ),
    "wrong-operation": (8, lambda op, a, b, right: a + b if op == "x" and min(a, b) > 1 else None),
    "next-in-table": (
        8,
        lambda op, a, b, right: right - max(a, b) if op == "x" and min(a, b) > 2 else None,
    ),
    "zero-or-one": (8, lambda op, a, b, right: a + b if op == "x" and min(a, b) < 2 else None),
}
# The skills in which a weakness may be planted, for three years after they are met.
_PLANTED = (
    Skill.ADDING_WITHIN_10,
    Skill.CROSSING_TEN,
    Skill.SUBTRACTING_WITHIN_10,
    Skill.SUBTRACTING_ACROSS_TEN,
    Skill.TABLES_1_2_5_10,
    Skill.TABLES_3_4,
    Skill.TABLES_6_TO_9,
    Skill.DIVIDING_3_4,
    Skill.DIVIDING_6_TO_9,
)


def plantable(age: int) -> list[Skill]:
    return [skill for skill in _PLANTED if 0 <= age - _MET_AT[skill] <= 3]


def _steps(operation: str, operands: tuple[int, ...]) -> float:
    """How many hops the method takes: counting on, counting back or skip counting."""
    sizes = sorted(abs(each) for each in operands)
    if operation == "+":
        return sum(each // 10 + each % 10 for each in sizes[:-1])
    if operation == "-":
        return min(sizes[0], sizes[-1] - sizes[0] + 2, 10)
    if operation == "x":
        return 1 if 10 in sizes else sizes[0] * (1 if 5 in sizes else 2)
    if operation == "/" and len(sizes) == 2 and operands[1]:
        return _steps("x", (operands[0] // operands[1], operands[1]))
    if operation == "count":
        return sum(sizes)
    if operation in ("<", "=", ">"):
        return sizes[-1] / (1 + sizes[-1] - sizes[0])
    return 3


class Pupil:
    def __init__(self, age: int, seed: str, weakness: Skill | None = None, habit: str = "") -> None:
        self.weakness, self.habit = weakness, habit
        self.age, self.now = age, FIRST_DAY
        self.record: list[Asked] = []
        self._random = random = Random(seed)
        maturity = age + random.random() - 0.5 + random.gauss(0, 0.9)
        self._years_ahead = {s: maturity + random.gauss(0, 0.7) - at for s, at in _MET_AT.items()}
        if weakness:
            self._years_ahead[weakness] = -1  # which makes about two answers in five right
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

    def reply(self, question: Question) -> tuple[Response, float]:
        """Gives a first answer at a table, and the seconds that it took."""
        operation, operands, right = question.operation, question.operands, question.answer
        recalls = self._random.random() > exp(-self._traces[operation, operands])
        seconds = self._random.uniform(2, 3) + (0 if recalls else 0.7 * _steps(operation, operands))
        by_habit = None
        if self.habit and len(operands) == 2 and isinstance(right, int):
            by_habit = HABITS[self.habit][1](operation, *operands, right)
        if by_habit not in (None, right) and self._random.random() < _HABIT_STRIKES:
            self.answer(operation, operands, question.choices, 0)
            return by_habit, seconds
        if self.answer(operation, operands, question.choices):
            return right, seconds
        return self._wrong(question), seconds

    def _wrong(self, question: Question) -> Response:
        right, random = question.answer, self._random
        if not isinstance(right, int):
            return "something else"
        if random.random() < _NEAR_MISSES:
            gaps = question.operands if question.operation == "x" else (1,)
        else:
            gaps = tuple(range(2, 6 + abs(right) // 6))
        near = [right + way * gap for gap in gaps for way in (-1, 1) if gap]
        return random.choice([each for each in near if each >= min(0, right)] or [right + 1])
