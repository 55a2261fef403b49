"""The question in front of a child: what they have typed, and how it has gone so far."""

from cardtable.coach.questions import Answer, Question
from cardtable.words import Msg

_MOST_DIGITS = 3


class Quiz:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.digits = ""
        self.negative = False
        self.misses: list[int] = []
        # Whether the child has asked for the picture, or to count on.
        self.helped = self.counted = False

    @property
    def entry(self) -> int | None:
        return int(self.digits) * (-1 if self.negative else 1) if self.digits else None

    @property
    def written(self) -> str:
        return "−" * self.negative + self.digits

    @property
    def words(self) -> Msg:
        """A mistake gets a push first, and the working only after another."""
        question = self.question
        return (question.prompt, question.nudge, question.working)[min(len(self.misses), 2)]

    def type_digit(self, digit: int) -> None:
        self.digits = str(int(f"{self.digits}{digit}"))[:_MOST_DIGITS]

    def switch_sign(self) -> None:
        self.negative = not self.negative

    def rub_out(self) -> None:
        self.negative = self.negative and bool(self.digits)
        self.digits = self.digits[:-1]

    def mark(self, given: int) -> Answer:
        answer = Answer(
            self.question, given, helped=self.helped or self.counted or bool(self.misses)
        )
        if not answer.right:
            self.misses.append(given)
            self.digits, self.negative = "", False
        return answer
