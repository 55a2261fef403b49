"""Defines what the rule lab counts in this game."""

from cardtable.games.measure import OwnMeasure
from cardtable.games.one_two_three.rules import OneTwoThreeFacts
from cardtable.words import msg


class Slaps(OwnMeasure[OneTwoThreeFacts]):
    key = "slaps"
    name = msg("Slaps")
    icon = "hand"
    question = msg("Are there more slaps?")
    less = msg("Fewer slaps")
    more = msg("More slaps")
    most = msg("The most slaps")
    verb = "slap"
