"""Asks the count-up of Tressette and Triumph: thirds, eights, cards and the last trick."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.coach.coach import Learners
from cardtable.coach.questions import AnswerMethod, Question, Script, Telling
from cardtable.engine.cards import Cards
from cardtable.engine.view import View
from cardtable.games.tressette.rules import SideScore, Tressette
from cardtable.games.tricks.coach import TrickCoach
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.heaps import BRISK, WHOLES, Heap, count_heaps, turns_of
from cardtable.words import Msg, Who, msg, nmsg


class Thirds(NamedTuple):
    """Tells the table that a side's thirds are being made into wholes."""

    side: tuple[int, ...]
    cards: Cards


def _wholes_made(thirds: int) -> Msg:
    return nmsg(
        "Three thirds fill a plate. These make {n} whole point.",
        "Three thirds fill a plate. These make {n} whole points.",
        n=thirds // 3,
    )


class TressetteCoach(TrickCoach[Tressette, BasicTrickFacts]):
    counts_up = True

    def count_points(self, view: View[BasicTrickFacts], learners: Learners) -> Script:
        game = self.game
        tallies = {each.seats: each for each in game.tallies(view.zones, view.facts)}
        won = dict(zip(game.sides, game.won_by_sides(view.zones), strict=True))
        if game.scores_most_cards:
            yield from self.count_cards(view, learners)
        # A count of cards needs the pad, and a game keeps to one way of answering.
        method = AnswerMethod.PAD if game.scores_most_cards else AnswerMethod.STRIP
        for side in self.children_first(learners):
            turns = turns_of(side, learners)
            if thirds := tuple(sorted(filter(game.is_third, won[side]))):
                yield from self._make_wholes(Thirds(side, thirds), turns, method)
            heaps = self._heaps(tallies[side], won[side])
            if [heap.picture for heap in heaps] != [WHOLES]:
                yield from count_heaps(side, heaps, turns, method)

    def _make_wholes(
        self, thirds: Thirds, turns: Iterator[int] | None, method: AnswerMethod
    ) -> Script:
        count = len(thirds.cards)
        if not turns:
            yield Telling(thirds.side[0], _wholes_made(count), thirds, BRISK)
            return
        seat = next(turns)
        yield Question(
            seat=seat,
            prompt=msg("{who}, how many whole points do your thirds make?", who=Who(seat)),
            method=method,
            operation="thirds",
            operands=(count,),
            answer=count // 3,
            nudge=msg("Three thirds make a whole. Tap your cards to fill the plates."),
            working=_wholes_made(count),
            subject=thirds,
        )
        # The full plates stay to be looked at.
        yield Telling(seat, _wholes_made(count), thirds, BRISK)

    def _heaps(self, tally: SideScore, won: Cards) -> list[Heap]:
        eights = tuple(sorted(filter(self.game.is_point, won)))
        heaps = (
            Heap(tally.thirds // 3, msg("Thirds"), picture=WHOLES),
            Heap(tally.eights, msg("Eights"), eights, (1,) * len(eights)),
            Heap(tally.most_cards, msg("Most cards"), picture="trophy"),
            Heap(tally.last_trick, msg("The last trick"), picture="flag"),
        )
        return [heap for heap in heaps if heap.points]
