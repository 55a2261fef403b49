"""Defines a question. An answer is not a move: the rules neither know of it nor wait for it."""

from collections.abc import Generator
from enum import Enum
from typing import Any, NamedTuple

from attrs import Factory, field, frozen

from cardtable.coach.pictures import Picture
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.cards import Card
from cardtable.words import Msg, msg

# A number, or the word for what was pointed at.
Response = int | str
STRIP_TOP = 20
MORE_THAN_STRIP = "more"


class AnswerMethod(Enum):
    """How a question is answered."""

    POINT = "point"
    # One tap on a number up to STRIP_TOP, or on MORE_THAN_STRIP.
    STRIP = "strip"
    # Digits, then OK.
    PAD = "pad"
    # By making a move, such as a match or a capture.
    MOVE = "move"


@frozen(kw_only=True)
class Question:
    seat: int
    prompt: Msg
    method: AnswerMethod
    # The fact that is recorded, as in `Asked`: 15 − 6 is SUBTRACT with (15, 6).
    operation: str
    operands: tuple[int, ...]
    answer: Response
    # The answer with its reason, for when it has been given or is told.
    working: Msg
    # A push after a wrong answer.
    nudge: Msg = field(
        default=Factory(
            lambda self: msg("Not yet. {question}", question=self.prompt), takes_self=True
        )
    )
    skill: Skill = field(
        default=Factory(lambda self: skill_of(self.operation, self.operands), takes_self=True)
    )
    # How many things a guess has to choose among. 0 for a free number.
    choices: int = 0
    # Whether the pad has a minus. It must not depend on the answer, which it would give away.
    may_be_negative: bool = False
    # For counting and pairing. A calculation needs none, since it has its ways.
    picture: Picture | None = None
    # The cards that stay in view while a way is worked. None is one that is face down.
    cards: tuple[Card | None, ...] = ()
    # Plain data for the game's own table, such as the run of cards to mark.
    subject: object = None
    # Tells apart two questions of one move that could have the same fact.
    topic: str = ""
    # Questions that the child may choose to answer in place of this one.
    instead: "tuple[Question, ...]" = ()
    # False where the child only has to press something, and no maths is done.
    recorded: bool = True
    # The host gives it.
    id: str = ""

    @property
    def misses_until_told(self) -> int:
        """A number is told only after two misses with its picture, or at a step of a way."""
        is_number = self.method in (AnswerMethod.STRIP, AnswerMethod.PAD)
        return 3 if is_number and self.recorded else 2

    def accepts(self, given: Response) -> bool:
        if self.method is AnswerMethod.STRIP and given == MORE_THAN_STRIP:
            return isinstance(self.answer, int) and self.answer > STRIP_TOP
        return given == self.answer


class Claim(NamedTuple):
    """A move that is itself an answer."""

    question: Question
    given: Response
    right: bool


class Telling(NamedTuple):
    """Something that is shown and not asked, such as a computer player's working."""

    seat: int
    words: Msg | None
    subject: object = None
    pace: float = 1.2


# Yields what is asked and told, in order. It is sent each question as the child chose it.
Script = Generator[Question | Telling, Any, None]
