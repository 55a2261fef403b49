"""Holds the script of "Show me how"."""

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.games.tricks.tutorial_parts import GIVE_LOW, LEAD_HIGH, LEAD_LOW, NO_REDS
from cardtable.words import msg


class TressetteTutorial(Tutorial):
    players = 2
    decks = (stack(NO_REDS, "6y 8b 9r 4y", size=11, then="1y 2y 3p 5p 1b 3b"),)
    script = (
        (LEAD_HIGH, "0 play 10y, 1 play 6y"),
        (LEAD_LOW, "0 play 2b, 1 play 8b, 1 play 9r"),
        (GIVE_LOW, "0 play 1p, 1 play 4y"),
        (msg("Yellow was led, so you must play a yellow. Beat the 4."), "0 play 5y"),
    )
