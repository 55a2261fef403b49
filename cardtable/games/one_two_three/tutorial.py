"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.words import msg


class OneTwoThreeTutorial(Tutorial):
    players = 2
    options: ClassVar = {"top": 4}
    decks = (stack("1b 4y 2r", "3r 4p 2b"),)
    script = (
        (msg("Tap your pile to turn up a card."), "0 flip, 1 flip"),
        (msg("Keep going. Watch for the same number twice."), "0 flip, 1 flip"),
        (msg("Both cards have as many! Quick, tap them to slap."), "0 slap"),
        (msg("You won the pile. Turn up the next card."), "0 flip, 1 flip"),
        (msg("The same again. Slap!"), "0 slap"),
    )
