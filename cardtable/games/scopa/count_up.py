"""Asks Scopa's count-up: the cards, the yellows, the primiera, and last the score."""

from itertools import cycle
from typing import NamedTuple

from cardtable.coach.coach import NOT_ASKED, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.operations import ADD
from cardtable.coach.questions import AnswerMethod, Question, Script, Telling
from cardtable.engine.cards import OILER_SUITS, Cards
from cardtable.engine.view import View
from cardtable.games.scopa.points import PRIMIERA_WORTH, Award, primiera_cards
from cardtable.games.scopa.rules import Scopa, ScopaFacts
from cardtable.words import Who, msg, nmsg

_BRISK = 1.6


class Yellows(NamedTuple):
    seat: int
    cards: Cards


class Picking(NamedTuple):
    """Asks for the best of `among`, to join those `picked` from the other colours."""

    seat: int
    picked: Cards
    among: Cards


class Adding(NamedTuple):
    """Asks for the sum of the first `upto` cards of a primiera."""

    seat: int
    picked: Cards
    upto: int


class PointWinners(NamedTuple):
    """Holds who won each point."""

    seat: int
    awards: tuple[Award, ...]


class NewTotal(NamedTuple):
    """A deal's points are added to those of the match."""

    seat: int
    before: int
    points: int


def count_up(game: Scopa, view: View[ScopaFacts], learners: Learners) -> Script:
    """Partners count their cards as one pile, and answer in turn."""
    asked = [seat for seat, learner in learners.items() if learner.level != NOT_ASKED]
    if not asked:
        return
    turns = [cycle([seat for seat in side if seat in asked] or side[:1]) for side in game.sides]

    def next_round() -> list[tuple[int, int]]:
        """Each side with the seat that speaks for it, the computer's first."""
        return sorted(enumerate(map(next, turns)), key=lambda each: each[1] in asked)

    won = game.won_by_sides(view.zones)
    yield from count_cards_won({seat: len(won[side]) for side, seat in next_round()}, learners)
    awards = {award.key: award for award in game.awards(view.zones, view.facts)}
    if yellows := awards.get("denari"):
        for side, seat in next_round():
            yield _yellows(seat, tuple(sorted(yellows.cards[side])), seat in asked)
    if "primiera" in awards:
        for side, seat in next_round():
            yield from _primiera(seat, won[side], seat in asked)
    for side, seat in next_round() if awards else ():
        if seat in asked:
            points = sum(award.points[side] for award in awards.values())
            yield _score(PointWinners(seat, tuple(awards.values())), points)
            if points and (before := game.totals(view.facts)[side]):
                yield _new_total(NewTotal(seat, before, points))


def _yellows(seat: int, cards: Cards, asked: bool) -> Question | Telling:
    subject = Yellows(seat, cards)
    words = nmsg("{who} has {n} yellow.", "{who} has {n} yellows.", who=Who(seat), n=len(cards))
    if not (asked and cards):
        return Telling(seat, words, subject, _BRISK)
    return Question(
        seat=seat,
        prompt=msg("{who}, how many yellow cards have you won?", who=Who(seat)),
        method=AnswerMethod.STRIP,
        operation="count",
        operands=(len(cards),),
        answer=len(cards),
        nudge=msg("Not yet. Count each card once."),
        working=words,
        subject=subject,
        topic="yellows",
    )


def _primiera(seat: int, won: Cards, asked: bool) -> Script:
    best = primiera_cards(won)
    if len(best) < len(OILER_SUITS):
        words = msg("{who} lacks a colour, and so has no primiera.", who=Who(seat))
        yield Telling(seat, words, Adding(seat, best, 0), _BRISK)
        return
    worths = [PRIMIERA_WORTH[card.value] for card in best]
    if not asked:
        words = msg("{who}'s primiera makes {total}.", who=Who(seat), total=sum(worths))
        yield Telling(seat, words, Adding(seat, best, len(best)), _BRISK + 1)
        return
    for at, card in enumerate(best):
        among = tuple(sorted(each for each in won if each.suit == card.suit))
        # Where they all count the same, there is nothing to choose.
        if len({PRIMIERA_WORTH[each.value] for each in among}) > 1:
            yield _pick(Picking(seat, best[:at], among))
    for upto in range(2, len(best) + 1):
        so_far, worth = sum(worths[: upto - 1]), worths[upto - 1]
        yield Question(
            seat=seat,
            prompt=msg("Add up your primiera. What is {sum}?", sum=f"{so_far} + {worth}"),
            method=AnswerMethod.PAD,
            operation=ADD,
            operands=(so_far, worth),
            answer=so_far + worth,
            working=msg("{sum} = {total}", sum=f"{so_far} + {worth}", total=so_far + worth),
            subject=Adding(seat, best, upto),
            topic="primiera",
        )


def _pick(picking: Picking) -> Question:
    """Only cards that count 10 can tie, and any other beats them, so one card is right."""
    *_, second, most = sorted(PRIMIERA_WORTH[card.value] for card in picking.among)
    return Question(
        seat=picking.seat,
        prompt=msg("{who}, which card counts most for your primiera?", who=Who(picking.seat)),
        method=AnswerMethod.POINT,
        operation=">",
        operands=(most, second),
        answer=primiera_cards(picking.among)[0].value,
        nudge=msg("Look at the number under each card."),
        working=msg("{most} is the most.", most=most),
        choices=len(picking.among),
        subject=picking,
        topic=picking.among[0].suit,
    )


def _new_total(total: NewTotal) -> Question:
    seat, before, points = total
    written = f"{before} + {points}"
    return Question(
        seat=seat,
        prompt=msg("{who}, what is your new total? {sum}", who=Who(seat), sum=written),
        method=AnswerMethod.PAD,
        operation=ADD,
        operands=(before, points),
        answer=before + points,
        working=msg("{sum} = {total}", sum=written, total=before + points),
        subject=total,
        topic="match",
    )


def _score(tally: PointWinners, score: int) -> Question:
    seat = tally.seat
    return Question(
        seat=seat,
        prompt=msg("{who}, each star is a point. What is your score?", who=Who(seat)),
        method=AnswerMethod.STRIP,
        operation="count",
        operands=(score,),
        answer=score,
        nudge=msg("Not yet. Count the stars in your row."),
        working=nmsg("{who} has {n} point.", "{who} has {n} points.", who=Who(seat), n=score),
        subject=tally,
        topic="score",
        recorded=score > 0,
    )
