"""Asks a count-up in heaps: each heap is totalled, and then the heaps are added."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from cardtable.coach.coach import NOT_ASKED, Learners
from cardtable.coach.operations import ADD
from cardtable.coach.questions import AnswerMethod, Question, Script, Telling
from cardtable.engine.cards import Cards
from cardtable.words import Msg, Who, all_of, msg, nmsg

# How long a computer player's finished count stays in view.
BRISK = 2.2


class Heap(NamedTuple):
    points: int
    label: Msg | None = None
    # The cards to be totalled, and what each of them is worth.
    cards: Cards = ()
    worths: tuple[int, ...] = ()
    # With no cards it shows one of these, or else an icon's name.
    picture: str = ""

    @property
    def is_added(self) -> bool:
        """Where every card is worth one point, the heap is counted and not added."""
        return len(self.worths) > 1 and max(self.worths) > 1


# The pictures of a heap that are not icons: whole plates of thirds, and a pile of cards won.
WHOLES, PILE = "wholes", "pile"


class Heaps(NamedTuple):
    """Tells the table which step of the count is being asked."""

    side: tuple[int, ...]
    heaps: tuple[Heap, ...]
    # The heap that is being totalled. Once all are, the number of heaps.
    at: int
    # The count is over, and nothing is held back.
    told: bool = False


def counters(side: Sequence[int], learners: Learners) -> list[int]:
    """Those of a side who are asked."""
    return [seat for seat in side if seat in learners and learners[seat].level != NOT_ASKED]


def turns_of(side: Sequence[int], learners: Learners) -> Iterator[int] | None:
    """Partners answer in turn. None where the computer counts for the side."""
    asked = counters(side, learners)
    return cycle(asked) if asked else None


def written(numbers: Sequence[int | str]) -> str:
    return " + ".join(map(str, numbers))


def count_heaps(
    side: tuple[int, ...], heaps: Sequence[Heap], turns: Iterator[int] | None, method: AnswerMethod
) -> Script:
    """A heap without cards is known already, unless it is all that there is."""
    count = Heaps(side, tuple(heaps), len(heaps))
    totals = tuple(heap.points for heap in heaps)
    if not turns or not heaps:
        points = nmsg("{n} point", "{n} points", n=sum(totals))
        if heaps and heaps[0].picture == PILE:
            points = nmsg("{n} card", "{n} cards", n=sum(totals))
        words = msg("{who}: {points}", who=all_of(map(Who, side)), points=points)
        yield Telling(side[0], words, count._replace(told=True), BRISK)
        return
    for at, heap in enumerate(heaps):
        if heap.cards or len(heaps) == 1:
            yield _total_of(heap, next(turns), count._replace(at=at), method)
    if len(heaps) > 1:
        seat = next(turns)
        yield Question(
            seat=seat,
            prompt=msg("{who}, add it all up: {sum}", who=Who(seat), sum=written(totals)),
            method=method,
            operation=ADD,
            operands=totals,
            answer=sum(totals),
            working=msg("{sum} makes {total}.", sum=written(totals), total=sum(totals)),
            subject=count,
            topic="all heaps",
        )


def _total_of(heap: Heap, seat: int, count: Heaps, method: AnswerMethod) -> Question:
    adds = heap.is_added
    prompt = msg("{who}, how many points are in this heap?")
    if set(heap.worths) == {1}:
        prompt = msg("{who}, each of these cards is one point. How many points?")
    if adds:
        nudge = msg("Start with the largest number, and add the others one by one.")
        working = msg("{sum} makes {total}.", sum=written(heap.worths), total=heap.points)
    else:
        nudge = msg("Count the points one by one.")
        working = nmsg("That is {n} point.", "That is {n} points.", n=heap.points)
    return Question(
        seat=seat,
        prompt=prompt.fill(who=Who(seat)),
        method=method,
        operation=ADD if adds else "count",
        operands=heap.worths if adds else (heap.points,),
        answer=heap.points,
        nudge=nudge,
        working=working,
        cards=heap.cards,
        subject=count,
        topic=f"heap {count.at}",
    )
