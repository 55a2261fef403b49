"""Counts the wars in a game, for the rule lab."""

from collections.abc import Sequence

from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.games.war.rules import WarFacts
from cardtable.words import msg


class Wars(OwnMeasure[WarFacts]):
    key = "wars"
    name = msg("Wars")
    icon = "shout"
    question = msg("Are there more wars?")
    less = msg("Fewer wars")
    more = msg("More wars")
    most = msg("The most wars")

    def count(self, moves: Sequence[Move], end: State[WarFacts]) -> int:
        return end.facts.all_wars
