"""Defines what the rule lab counts in this game."""

from collections.abc import Sequence

from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.games.six_up.rules import SixUpFacts
from cardtable.words import msg


class CountersWon(OwnMeasure[SixUpFacts]):
    key = "counters"
    name = msg("Counters won")
    icon = "star"
    question = msg("Are there more counters?")
    less = msg("Fewer counters")
    more = msg("More counters")
    most = msg("The most counters")

    def count(self, moves: Sequence[Move], end: State[SixUpFacts]) -> int:
        return sum(end.facts.counters)
