"""Asks a child to work out their own row of Whist's score sheet after each deal."""

from typing import NamedTuple

from cardtable.coach.coach import Learners
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.coach.pictures import NumberLine
from cardtable.coach.questions import AnswerMethod, Question, Script
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.common import COLLECTED
from cardtable.games.tricks.coach import TrickCoach
from cardtable.games.tricks.heaps import counters
from cardtable.games.whist.rules import Whist, WhistFacts
from cardtable.games.whist.score_sheet import SeatScore
from cardtable.words import Msg, Who, in_own_signs, msg, nmsg


class OwnRow(NamedTuple):
    """Tells the table whether the deal's points or the new total is being asked."""

    seat: int
    entry: SeatScore
    has_points: bool = False


class WhistCoach(TrickCoach[Whist, WhistFacts]):
    def after(self, view: View[WhistFacts], event: AnyEvent, learners: Learners) -> Script:
        yield from super().after(view, event, learners)
        # The next event writes the row, and reads it out.
        if event.kind == COLLECTED and not view.count(HAND[0]):
            entries = self.game.row_of(view.facts).entries
            for seat in counters(self.game.seats, learners):
                yield _points(OwnRow(seat, entries[seat]))
                if view.facts.sheet:
                    yield _new_total(OwnRow(seat, entries[seat], has_points=True))

    def tip(self) -> Msg:
        if self.game.lowest_wins:
            return msg("Count your low trumps and your zeros before you bid.")
        return msg("Count your high trumps and your 10s before you bid.")


def _scoring_fact(entry: SeatScore) -> Fact:
    """With other rates than fives and tens, it is plain adding or taking away."""
    if not any(rate % 5 for rate in entry.rates):
        return Fact("score", (entry.bid, entry.took))
    if entry.missed_by:
        return Fact(SUBTRACT, (0, -entry.points))
    return Fact(ADD, (entry.rates.exact, entry.points - entry.rates.exact))


def _points(row: OwnRow) -> Question:
    entry, rates = row.entry, row.entry.rates
    fact = _scoring_fact(entry)
    picture, working = None, _makes(entry.scoring, entry.points)
    if entry.missed_by and not rates.miss:
        nudge = msg("Your bid was not exact. What does a miss cost in this game?")
        working = msg("A miss costs nothing in this game, so you score 0.")
    elif entry.missed_by:
        nudge = nmsg(
            "You were {n} trick out, so go back {miss} from 0. Where do you land?",
            "You were {n} tricks out, so go back {miss} for each. Where do you land?",
            n=entry.missed_by,
            miss=rates.miss,
        )
        working = nmsg(
            "You were {n} trick out, so you lose {lost}. That is {points}.",
            "You were {n} tricks out, so you lose {lost}. That is {points}.",
            n=entry.missed_by,
            lost=-entry.points,
            points=entry.points,
        )
        picture = NumberLine(0, (-rates.miss,) * entry.missed_by, leaps=True)
    else:
        nudge = msg("Your bid was exact! Start with the points for that, then add for each trick.")
        picture = NumberLine(0, (rates.exact, *(rates.trick,) * entry.took))
    return Question(
        seat=row.seat,
        prompt=msg(
            "{who}, you bid {bid} and took {took}. What do you score?",
            who=Who(row.seat),
            bid=entry.bid,
            took=entry.took,
        ),
        method=AnswerMethod.PAD,
        operation=fact.operation,
        operands=fact.operands,
        answer=entry.points,
        nudge=nudge,
        working=working,
        picture=picture,
        may_be_negative=True,
        subject=row,
    )


def _new_total(row: OwnRow) -> Question:
    entry = row.entry
    loses = entry.points < 0
    return Question(
        seat=row.seat,
        prompt=msg("{who}, what is your new total? {sum}", who=Who(row.seat), sum=entry.new_total),
        method=AnswerMethod.PAD,
        operation=SUBTRACT if loses else ADD,
        operands=(entry.before, abs(entry.points)),
        answer=entry.total,
        working=_makes(entry.new_total, entry.total),
        may_be_negative=True,
        subject=row,
    )


def _makes(written: str, total: int) -> Msg:
    return msg("{sum} makes {total}.", sum=in_own_signs(written), total=total)
