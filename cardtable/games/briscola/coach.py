"""Asks a child to add up their Briscola points, a heap at a time."""

from cardtable.coach.coach import Learners
from cardtable.coach.questions import AnswerMethod, Script
from cardtable.engine.view import View
from cardtable.games.briscola.heaps import heaps_of
from cardtable.games.briscola.rules import Briscola
from cardtable.games.tricks.coach import TrickCoach
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.heaps import count_heaps, turns_of


class BriscolaCoach(TrickCoach[Briscola, BasicTrickFacts]):
    counts_up = True

    def count_points(self, view: View[BasicTrickFacts], learners: Learners) -> Script:
        won = dict(zip(self.game.sides, self.game.won_by_sides(view.zones), strict=True))
        for side in self.children_first(learners):
            heaps = heaps_of(self.game, won[side])
            yield from count_heaps(side, heaps, turns_of(side, learners), AnswerMethod.PAD)
