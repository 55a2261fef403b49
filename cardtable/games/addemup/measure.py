"""Defines what the rule lab counts in this game."""

from cardtable.games.addemup.rules import AddemupFacts
from cardtable.games.measure import OwnMeasure
from cardtable.words import msg


class Sets(OwnMeasure[AddemupFacts]):
    key = "sets"
    name = msg("Sets taken")
    icon = "take"
    question = msg("Are there more sets?")
    less = msg("Fewer sets")
    more = msg("More sets")
    most = msg("The most sets")
    verb = "take"
