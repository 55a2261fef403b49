"""Tells the rule lab which options change the meaning of Tressette's scores."""

from typing import Any

from cardtable.games.measure import OwnMeasure


class TressetteScores(OwnMeasure[Any]):
    rescored_by = ("scoring",)
