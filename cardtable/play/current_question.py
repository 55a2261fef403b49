"""Holds what a child has chosen and typed for the question in front of them."""

from collections.abc import Callable
from time import monotonic

from cardtable.coach.questions import AnswerMethod, Question, Response
from cardtable.coach.ways.steps import has_way
from cardtable.play.commands import Answer
from cardtable.play.news import Posed
from cardtable.words import Msg, msg

_MOST_DIGITS = 3


class CurrentQuestion:
    """Holds the choice and the typed digits of one attempt."""

    def __init__(self, posed: Posed, send: Callable[[Answer], object]) -> None:
        self.posed, self._send = posed, send
        self.choices = (posed.question, *posed.question.instead)
        self.question: Question = posed.question
        # False until the child has said which of several questions they mean.
        self.has_chosen = len(self.choices) == 1
        # At the whiteboard the teacher decides, whatever has been missed.
        self.picture_wanted: bool | None = None
        self.digits = ""
        self.negative = False
        self._since = monotonic()

    @property
    def misses(self) -> int:
        return len(self.posed.misses)

    @property
    def shows_picture(self) -> bool:
        if self.picture_wanted is not None:
            return self.picture_wanted
        return self.posed.pictured or (self.misses > 0 and not has_way(self.question))

    @property
    def is_told(self) -> bool:
        return self.misses >= self.question.misses_until_told

    @property
    def words(self) -> Msg:
        """A mistake gets a push first, and the working only after more."""
        question = self.question
        if self.is_told and question.method in (AnswerMethod.STRIP, AnswerMethod.PAD):
            return msg("Tap in the answer. {working}", working=question.working)
        if self.is_told:
            return question.working
        return question.nudge if self.misses else question.prompt

    def restart_clock(self) -> None:
        """Leaves the time that an example took out of the answer's."""
        self._since = monotonic()

    def choose(self, question: Question) -> None:
        self.question, self.has_chosen = question, True

    @property
    def entry(self) -> int | None:
        return int(self.digits) * (-1 if self.negative else 1) if self.digits else None

    @property
    def written(self) -> str:
        return "−" * self.negative + self.digits

    def type_digit(self, digit: int) -> None:
        self.digits = str(int(f"{self.digits}{digit}"))[:_MOST_DIGITS]

    def switch_sign(self) -> None:
        self.negative = not self.negative

    def rub_out(self) -> None:
        self.negative = self.negative and bool(self.digits)
        self.digits = self.digits[:-1]

    def answer(self, given: Response) -> None:
        question, since = self.question, self._since
        self.digits, self.negative, self._since = "", False, monotonic()
        self._send(Answer(question.seat, question.id, given, self._since - since))
