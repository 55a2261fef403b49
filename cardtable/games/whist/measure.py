"""Defines what the rule lab counts in this game."""

from collections.abc import Sequence

from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.games.whist.rules import WhistFacts
from cardtable.words import msg


class ExactBids(OwnMeasure[WhistFacts]):
    key = "exact_bids"
    name = msg("Exact bids")
    icon = "check"
    question = msg("Are more bids exact?")
    less = msg("Fewer exact bids")
    more = msg("More exact bids")
    most = msg("The most exact bids")
    rescored_by = ("exact_points", "trick_points", "miss_points")

    def count(self, moves: Sequence[Move], end: State[WhistFacts]) -> int:
        return sum(not entry.missed_by for row in end.facts.sheet for entry in row.entries)

    def out_of(self) -> int:
        return self.game.players * int(self.game.options["last_round"])
