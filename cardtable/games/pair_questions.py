"""Makes the questions that War and Product ask about two cards, and says who gets each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, Operation
from cardtable.coach.pictures import DotArray, NumberLine, Picture, picture_of_sum
from cardtable.coach.questions import AnswerMethod, Question
from cardtable.words import Msg, msg


class Results(NamedTuple):
    """Tells the table whose results have been said so far, and whose is being worked out."""

    said: tuple[int, ...] = ()
    working: int | None = None


def who_works_out(
    facts: Mapping[int, Fact], children: Sequence[int], people: Sequence[int]
) -> list[tuple[int, int | None]]:
    """Pairs each seat with the child who works out its fact, or with None if it is told.

    Children do their own first. Each then does one computer player's, unless that fact has just
    been answered.
    """
    turns: list[tuple[int, int | None]] = [(seat, seat) for seat in facts if seat in children]
    free = [seat for seat, _ in turns]
    met = {fact_of(*facts[seat]) for seat in free}
    for seat, fact in facts.items():
        if seat not in children:
            is_asked = free and seat not in people and fact_of(*fact) not in met
            turns.append((seat, free.pop(0) if is_asked else None))
            met.add(fact_of(*fact))
    return turns


def calculation(seat: int, fact: Fact, method: AnswerMethod, subject: Results) -> Question:
    """Asks for the result of a fact with two operands."""
    operation, (left, right) = Operation(fact.operation), fact.operands
    nudge, picture = _help_with(operation, left, right)
    return Question(
        seat=seat,
        prompt=operation.question(left, right),
        method=method,
        operation=operation,
        operands=fact.operands,
        answer=fact.result,
        nudge=nudge,
        working=msg("{sum} = {total}", sum=operation.written(left, right), total=fact.result),
        picture=picture,
        subject=subject,
    )


def _help_with(operation: Operation, left: int, right: int) -> tuple[Msg, Picture | None]:
    if operation is DIVIDE:
        return msg("Not yet. {right} times what makes {left}?", left=left, right=right), None
    if operation is MULTIPLY:
        nudge = msg("Not yet. Count the dots, a row at a time.")
        if not (left and right):
            nudge = msg("Not yet. One card is a zero. How many dots does that make?")
        return nudge, DotArray(left, right)
    if not (left and right):
        return msg("Not yet. One card is a zero. Does that change the other number?"), None
    if operation is ADD:
        nudge = msg("Not yet. Start at the larger number, and count on.")
        return nudge, picture_of_sum(left, right)
    return msg("Not yet. Start at the larger number, and hop back."), NumberLine(left, (-right,))
