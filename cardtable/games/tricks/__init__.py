"""Holds the code that the four trick games share."""

from cardtable.games.tricks.rules import COLOUR_RULE, FOLLOW_RULE, TrickGame

__all__ = ["COLOUR_RULE", "FOLLOW_RULE", "TrickGame"]
