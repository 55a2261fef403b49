"""What the rule lab must know of this game's scores."""

from typing import Any

from cardtable.games.measure import OwnMeasure


class BriscolaScores(OwnMeasure[Any]):
    rescored_by = ("points", "card_points")
