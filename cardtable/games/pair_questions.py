"""Makes the questions that War and Product ask about two cards, and says who gets each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.coach.questions import AnswerMethod, Question, Telling
from cardtable.coach.ways.aloud import SELDOM, thinking_aloud
from cardtable.engine.cards import Card
from cardtable.words import msg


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


def own_way(seat: int, fact: Fact, moves: int, said: tuple[int, ...]) -> Iterator[Telling]:
    """Now and then, how a computer player finds the result that has just been said."""
    return thinking_aloud(seat, fact, moves, Results(said), SELDOM)


def calculation(
    seat: int, fact: Fact, method: AnswerMethod, subject: Results, cards: tuple[Card | None, ...]
) -> Question:
    """Asks for the result of a fact with two operands."""
    operation, (left, right) = Operation(fact.operation), fact.operands
    return Question(
        seat=seat,
        prompt=operation.question(left, right),
        method=method,
        operation=operation,
        operands=fact.operands,
        answer=fact.result,
        working=msg("{sum} = {total}", sum=operation.written(left, right), total=fact.result),
        cards=cards,
        subject=subject,
    )
