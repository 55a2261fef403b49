"""Defines what the rule lab counts in this game."""

from collections.abc import Sequence

from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.games.scopa.rules import ScopaFacts
from cardtable.words import msg


class Sweeps(OwnMeasure[ScopaFacts]):
    key = "sweeps"
    name = msg("Sweeps")
    icon = "broom"
    question = msg("Are there more sweeps?")
    less = msg("Fewer sweeps")
    more = msg("More sweeps")
    most = msg("The most sweeps")
    rescored_by = ("scopa", "settebello", "denari", "primiera", "match_to")

    def count(self, moves: Sequence[Move], end: State[ScopaFacts]) -> int:
        return sum(end.facts.sweeps)
