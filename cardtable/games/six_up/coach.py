"""Asks what a Six Up line makes, before anything shows whether it scored."""

from typing import NamedTuple

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learners
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD
from cardtable.coach.pictures import CountOn
from cardtable.coach.questions import AnswerMethod, Question, Script
from cardtable.coach.ways.aloud import thinking_aloud
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.games.six_up.rules import PLACED, Run, SixUp, SixUpFacts
from cardtable.words import Msg, msg

ONE_LINE = HelpLevel("one", msg("Adds up one line"))
EVERY_LINE = HelpLevel("every", msg("Adds up every line"))
SCORING_LINES = HelpLevel("scoring", msg("Adds up scoring lines"))

TAKE = "counter"


class Bonus(NamedTuple):
    """Holds a line that scored although the child added up the other."""

    run: Run


class SixUpCoach(Coach[SixUp, SixUpFacts]):
    levels = (ONE_LINE, EVERY_LINE, SCORING_LINES, NOT_ASKED)

    def after(self, view: View[SixUpFacts], event: AnyEvent, learners: Learners) -> Script:
        placed = PLACED.of(event)
        if not placed or placed.seat is None:
            return
        if placed.seat not in learners:
            for run in [run for run in placed.details["runs"] if run.scores][:1]:
                fact = Fact(ADD, tuple(card.value for card in run.cards))
                yield from thinking_aloud(placed.seat, fact, view.moves, run)
            return
        seat, level = placed.seat, learners[placed.seat].level
        runs = [run for run in placed.details["runs"] if run.scores or level != SCORING_LINES]
        if not runs or level == NOT_ASKED:
            return
        first, *others = (_total(seat, run) for run in runs)
        chosen = yield evolve(first, instead=tuple(others))
        for run in runs:
            if run == chosen.subject:
                continue
            if level != ONE_LINE:
                yield _total(seat, run)
            elif run.scores:
                yield _take(seat, run)

    def tip(self) -> Msg:
        return msg("Start from the biggest card and count on. It is quicker.")


def _total(seat: int, run: Run) -> Question:
    start = max(run.cards, key=lambda card: card.value)
    return Question(
        seat=seat,
        prompt=msg("What does this row make?")
        if run.across
        else msg("What does this column make?"),
        method=AnswerMethod.STRIP,
        operation=ADD,
        operands=tuple(card.value for card in run.cards),
        answer=run.total,
        working=_working(run),
        # The target is on the table, and is what a child would guess.
        choices=2 if run.scores else 0,
        # For the Count on button.
        picture=CountOn((start, *(card for card in run.cards if card != start))),
        cards=run.cards,
        subject=run,
        topic="row" if run.across else "column",
    )


def _take(seat: int, run: Run) -> Question:
    words = msg("Look: {sum} makes {total}. Take your counter!", sum=run.written, total=run.total)
    return Question(
        seat=seat,
        prompt=words,
        method=AnswerMethod.POINT,
        operation=ADD,
        operands=tuple(card.value for card in run.cards),
        answer=TAKE,
        nudge=words,
        working=_working(run),
        subject=Bonus(run),
        topic=TAKE,
        recorded=False,
    )


def _working(run: Run) -> Msg:
    return msg("{sum} = {total}", sum=run.written, total=run.total)
