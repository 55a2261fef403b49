"""Holds the rules of one round of Meet the cards: count, pick the pattern, find, and make."""

import time
from collections.abc import Callable
from enum import Enum

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.skills import skill_of
from cardtable.engine.cards import OILER_SUITS, Card
from cardtable.engine.chance import Dice
from cardtable.play.question_log import MOST_ATTEMPTS, PICTURE, WORKING

MOST_UNITS = 10


class MeetTask(Enum):
    COUNT = "count"
    PATTERN = "pattern"
    FIND = "find"
    MAKE = "make"
    MET = "met"


class Round:
    """Each act says whether it was right. `note` is given a question after each attempt at it."""

    def __init__(self, card: Card, dice: Dice, note: Callable[[Asked], object]) -> None:
        self.card, self._note = card, note
        self.task = MeetTask.COUNT
        # The task has been done, and stays on show until `go_on`.
        self.done = False
        # The units in the order in which they were tapped.
        self.counted: list[int] = []
        self.offered = _offer(card, dice)
        # The card and two near it in its suit, whose patterns are offered.
        self.patterns = _near_in_suit(card, dice)
        self.found: list[Card] = []
        # How many units have been laid, and their suit.
        self.made, self.making = 0, OILER_SUITS[OILER_SUITS.index(card.suit) - 1]
        self._questions = 0
        self._attempts: tuple[Attempt, ...] = ()
        self._since = time.time()

    @property
    def misses(self) -> int:
        """At the question in hand."""
        return len(self._attempts)

    @property
    def to_find(self) -> list[Card]:
        return [c for c in self.offered if c.value == self.card.value and c not in self.found]

    def count(self, unit: int) -> bool:
        if unit not in self.counted:
            self.counted.append(unit)
        elif unit != self.counted[-1]:  # a finger that bounces has not counted twice
            return self._attempt("count", str(len(self.counted) + 1), right=False)
        return True

    def pick_pattern(self, card: Card) -> bool:
        self.done = self._attempt("match", str(card), card == self.card, len(self.patterns))
        return self.done

    def pick(self, card: Card) -> bool:
        choices = round((len(self.offered) - len(self.found)) / len(self.to_find))
        right = self._attempt("match", str(card), card in self.to_find, choices)
        if right:
            self.found.append(card)
            self.done = not self.to_find
        return right

    def add(self, units: int) -> None:
        self.made = max(0, min(MOST_UNITS, self.made + units))

    def finish(self) -> bool:
        """The child says that all are counted, or that they have made as many."""
        given = len(self.counted) if self.task is MeetTask.COUNT else self.made
        self.done = self._attempt("count", str(given), given == self.card.value)
        return self.done

    def go_on(self) -> None:
        left_out = () if self.card.value else (MeetTask.PATTERN, MeetTask.MAKE)
        tasks = [task for task in MeetTask if task not in left_out]
        self.task, self.done = tasks[tasks.index(self.task) + 1], False
        self.restart_clock()

    def restart_clock(self) -> None:
        self._since = time.time()

    def _attempt(self, operation: str, given: str, right: bool, choices: int = 0) -> bool:
        now, operands = time.time(), (self.card.value,)
        showing = ("", PICTURE, WORKING)[min(self.misses, 2)]
        attempt = Attempt(given, right, round(max(0, now - self._since), 1), showing)
        attempts = (*self._attempts[: MOST_ATTEMPTS - 1], attempt)
        skill = skill_of(operation, operands).value
        self._note(Asked(str(self._questions), now, skill, operation, operands, choices, attempts))
        self._attempts, self._since = () if right else attempts, now
        self._questions += right
        return right


def _near_in_suit(card: Card, dice: Dice) -> list[Card]:
    near = [value for value in range(1, MOST_UNITS + 1) if 0 < abs(value - card.value) <= 2]
    values = [card.value, *dice.shuffled(near)[:2]]
    return [Card(value, card.suit) for value in dice.shuffled(values)]


def _offer(card: Card, dice: Dice) -> list[Card]:
    """Two of each other suit, so that the colour tells nothing: one with as many, and one near."""
    near = [value for value in range(MOST_UNITS + 1) if 0 < abs(value - card.value) <= 2]
    suits = [suit for suit in OILER_SUITS if suit != card.suit]
    cards = [Card(value, suit) for suit in suits for value in (card.value, dice.choice(near))]
    return sorted(cards, key=lambda _: dice.fraction())
