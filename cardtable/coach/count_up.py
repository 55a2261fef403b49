"""Has the child count the cards won, stacked in tens, at the end of a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtable.coach.coach import NOT_ASKED, Learners
from cardtable.coach.pictures import NumberLine
from cardtable.coach.questions import AnswerMethod, Question, Script, Telling
from cardtable.words import Who, msg, nmsg


class Stacks(NamedTuple):
    """One seat's cards, and the seat and count of those that have been counted already."""

    seat: int
    cards: int
    counted: tuple[tuple[int, int], ...]


def count_cards_won(won: Sequence[int] | Mapping[int, int], learners: Learners) -> Script:
    """`won` is by seat; partners give one seat a side. The children count first."""
    piles = dict(won) if isinstance(won, Mapping) else dict(enumerate(won))
    asked = {seat for seat in piles if seat in learners and learners[seat].level != NOT_ASKED}
    counted: tuple[tuple[int, int], ...] = ()
    for seat in sorted(piles if asked else (), key=lambda each: each not in asked):
        cards = piles[seat]
        stacks = Stacks(seat, cards, counted)
        total = nmsg("{who} has {n} card.", "{who} has {n} cards.", n=cards, who=Who(seat))
        if seat in asked and cards:
            yield Question(
                seat=seat,
                prompt=msg("{who}, how many cards have you won?", who=Who(seat)),
                method=AnswerMethod.PAD,
                operation="count",
                operands=(cards,),
                answer=cards,
                nudge=msg("Not yet. Count the tens, and then count on.")
                if cards > 10
                else msg("Not yet. Count them one at a time."),
                working=total,
                picture=NumberLine(0, (cards,)),
                subject=stacks,
                topic="cards won",
            )
        else:
            yield Telling(seat, total, stacks, 2.0)
        counted = (*counted, (seat, cards))
