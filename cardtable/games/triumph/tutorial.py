"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.games.tricks.tutorial_parts import LEAD_HIGH, LEAD_LOW, NO_REDS, TRUMP_IT


class TriumphTutorial(Tutorial):
    players = 4
    options: ClassVar = {"trumps": "b"}
    decks = (stack(NO_REDS, "4y 9p 10r", "2y 2p 4r", "7y 3p 2r", size=11),)
    script = (
        (LEAD_HIGH, "0 play 10y, 1 play 4y, 2 play 2y, 3 play 7y"),
        (
            LEAD_LOW,
            "0 play 1p, 1 play 9p, 2 play 2p, 3 play 3p, 1 play 10r, 2 play 4r, 3 play 2r",
        ),
        (TRUMP_IT, "0 play 2b"),
    )
