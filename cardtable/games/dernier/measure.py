"""Defines what the rule lab counts in this game."""

from cardtable.games.dernier.rules import DernierFacts
from cardtable.games.measure import OwnMeasure
from cardtable.words import msg


class DrawingTurns(OwnMeasure[DernierFacts]):
    key = "drawing_turns"
    name = msg("Turns spent drawing")
    icon = "draw"
    question = msg("Are cards drawn more often?")
    less = msg("Cards drawn less often")
    more = msg("Cards drawn more often")
    most = msg("Cards drawn most often")
    verb = "draw"
