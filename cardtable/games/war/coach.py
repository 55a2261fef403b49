"""War has a child point at the winner before the pot moves, and at the longest row at the end.

With two cards each, every player first says their own sum.
"""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from cardtable.coach.answers import comparison
from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.pictures import CountOn, Pairing
from cardtable.coach.questions import PLUS, Question, Script, Telling, Way
from cardtable.engine.cards import Cards
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.games.war.rules import FLIPPED, War, WarFacts
from cardtable.words import Msg, Who, msg

POINTS = HelpLevel("points", msg("Points at the winner"))

# The answer is the winning seat, or this.
SAME = "same"
# Those who play with no higher card than this are too young for tens and two digits.
_YOUNG_TOP = 7


class PilesInRows(NamedTuple):
    """The piles of these seats are laid out one under another, card for card."""

    seats: tuple[int, ...]


class Sums(NamedTuple):
    """The seats whose sums have been said so far."""

    seats: tuple[int, ...] = ()


class WarCoach(Coach[War, WarFacts]):
    levels = (POINTS, NOT_ASKED)
    counts_up = True

    def after(self, view: View[WarFacts], event: AnyEvent, learners: Learners) -> Script:
        facts, shown = view.facts, view.facts.shown
        asked = [s for s in facts.contenders if s in learners and learners[s].level == POINTS]
        if FLIPPED.of(event) and not facts.to_flip and asked:
            said = Sums()
            # Children go first, since another pair may make the same.
            for seat in sorted(facts.contenders, key=lambda seat: seat not in asked):
                if len(shown[seat]) > 1:
                    adding = _adding(seat, shown[seat], said)
                    said = Sums((*said.seats, seat))
                    yield adding if seat in asked else Telling(seat, adding.working, said, 1)
            totals = {each: sum(card.value for card in shown[each]) for each in facts.contenders}
            lowest = self.game.lowest_wins
            upper, lower = sorted(_best_two(totals, lowest))
            question = _pointing(asked[(facts.pots + facts.wars) % len(asked)], totals, lowest)
            yield evolve(
                question,
                picture=Pairing(shown[upper], shown[lower]),
                subject=said if said.seats else None,
            )

    def at_the_end(self, view: View[WarFacts], learners: Learners) -> Script:
        piles = {seat: cards for seat, cards in enumerate(view.scores) if cards}
        asked = [seat for seat in learners if learners[seat].level == POINTS]
        if len(piles) < 2 or not asked:
            return
        if self.game.options["top"] > _YOUNG_TOP:
            yield from count_cards_won(piles, learners)
        else:
            yield evolve(
                _pointing(asked[view.facts.pots % len(asked)], piles, lowest=False),
                prompt=msg("Who has more cards?"),
                nudge=msg("Look at the ends of the rows. Are any left over?"),
                subject=PilesInRows(tuple(piles)),
                topic="piles",
            )

    def tip(self) -> Msg:
        return msg("The shapes and colours change, but how many stays the same.")


def _adding(seat: int, cards: Cards, said: Sums) -> Question:
    left, right = (card.value for card in cards)
    larger_first = tuple(sorted(cards, key=lambda card: -card.value))
    nudge = msg("Not yet. Start at {start} and count on.", start=max(left, right))
    if not (left and right):
        nudge = msg("Not yet. One card is a zero. Does that change the other number?")
    return Question(
        seat=seat,
        prompt=msg("{who}, what do your two cards make?", who=Who(seat)),
        way=Way.STRIP,
        operation=PLUS,
        operands=(left, right),
        answer=left + right,
        nudge=nudge,
        working=msg("{sum} = {total}", sum=f"{left} + {right}", total=left + right),
        picture=CountOn(larger_first),
        subject=said,
    )


def _best_two(totals: Mapping[int, int], lowest: bool) -> list[int]:
    return sorted(totals, key=totals.__getitem__, reverse=not lowest)[:2]


def _pointing(seat: int, totals: Mapping[int, int], lowest: bool) -> Question:
    best, second = _best_two(totals, lowest)
    operation = comparison(totals[best], totals[second])
    working = {
        "=": msg("{best} and {other} are the same."),
        "<": msg("{best} is fewer than {other}."),
        ">": msg("{best} is more than {other}."),
    }[operation]
    nudge = msg("Put them in pairs. Are any left over?")
    if not (totals[best] and totals[second]):  # there is nothing to pair
        nudge = msg("An empty card is zero. Look again.")
    return Question(
        seat=seat,
        prompt=msg("Which is fewer?") if lowest else msg("Which is more?"),
        way=Way.POINT,
        operation=operation,
        operands=(totals[best], totals[second]),
        answer=SAME if operation == "=" else best,
        nudge=nudge,
        working=working.fill(best=totals[best], other=totals[second]),
        choices=len(totals) + 1,
    )
