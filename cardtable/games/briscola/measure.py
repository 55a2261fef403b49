"""Tells the rule lab which options change the meaning of Briscola's scores."""

from typing import Any

from cardtable.games.measure import OwnMeasure


class BriscolaScores(OwnMeasure[Any]):
    rescored_by = ("points", "card_points")
