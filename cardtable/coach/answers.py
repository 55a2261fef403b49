"""Defines the record of a question. It counts once, however many attempts it took."""

from enum import Enum
from typing import NamedTuple


class Attempt(NamedTuple):
    # Such as "14", "7y" or "same". Empty where format 1 did not keep it.
    given: str
    right: bool
    seconds: float
    # What help was showing: empty for none, or a word such as "picture", "hint" or "working".
    help: str


class Standing(Enum):
    """The values are stored."""

    RIGHT_FIRST_TIME = "right-first-time"
    RIGHT_WITH_HELP = "right-with-help"
    MISSED = "missed"


class Asked(NamedTuple):
    """One question, with its attempts in order. Until it has one, it is not kept."""

    # Stable, and unique within a game's key, such as "12.0.1".
    id: str
    at: float
    skill: str
    # An `Operation` with two or more operands; the `Comparison` that is true of two; or any other
    # word, such as "count" or "trick", with any number of operands.
    operation: str
    operands: tuple[int, ...]
    # How many things could be pointed at, so that guessing can be allowed for. 0: a free number.
    choices: int
    attempts: tuple[Attempt, ...]

    @property
    def standing(self) -> Standing:
        first = self.attempts[0]
        if not first.right:
            return Standing.MISSED
        return Standing.RIGHT_WITH_HELP if first.help else Standing.RIGHT_FIRST_TIME
