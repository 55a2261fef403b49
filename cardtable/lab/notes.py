"""Holds what children add to an experiment: their vote, their own games and their explanation."""

from datetime import date

from attrs import Factory, define

from cardtable.lab.experiment import Prediction
from cardtable.lab.measures import Measure

LONGEST_NAMES, LONGEST_EXPLANATION, MOST_PAPER_GAMES = 80, 600, 100


@define
class Notes:
    day: date = Factory(date.today)
    names: str = ""
    explanation: str = ""
    # How many hands went up for each prediction.
    hands: dict[Prediction, int] = Factory(dict)
    # Games with paper cards: a measure's key, a variant and an amount. No verdict rests on them.
    paper: list[tuple[str, int, float]] = Factory(list)

    def on_paper(self, measure: Measure, variant: int) -> tuple[float, ...]:
        return tuple(
            amount for key, at, amount in self.paper if (key, at) == (measure.key, variant)
        )

    def take_back(self, measure: Measure, variant: int) -> None:
        """The last paper game that was entered for this measure and variant."""
        found = [at for at, each in enumerate(self.paper) if each[:2] == (measure.key, variant)]
        del self.paper[found[-1]]
