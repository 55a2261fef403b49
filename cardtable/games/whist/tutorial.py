"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.examples import TRICK_EXAMPLE, Example
from cardtable.coach.tutorial import Tutorial, stack
from cardtable.words import msg


class WhistTutorial(Tutorial):
    players = 3
    options: ClassVar = {"last_round": 2}
    decks = ("10p 3y 5p 4p", stack("9y 8r", "4y 10r", "2y 1r", then="6b"))
    examples = (
        TRICK_EXAMPLE,
        Example(
            msg("The turned-up card's colour is trumps. Even a small trump beats other colours."),
            "icon:crown 4p",
            ("9b", "2p", "7b"),
            1,
        ),
        Example(
            msg("Your bid says how many tricks you expect to take. These trumps will take two."),
            "10p 9p →",
            ("0", "1", "2"),
            2,
        ),
    )
    script = (
        (
            msg("Purple is trumps, so your 10 will take the trick. Bid 1."),
            "0 bid 1, 1 bid 0, 2 bid 0",
        ),
        (
            msg("Now take your trick. An exact bid scores."),
            "0 play 10p, 1 play 3y, 2 play 5p, 1 bid 1, 2 bid 1",
        ),
        (msg("Low cards and no trumps: bid 0."), "0 bid 0, 1 play 9y, 2 play 4y"),
        (msg("Follow the colour, and try to lose."), "0 play 2y, 1 play 8r, 2 play 10r"),
        (msg("Follow the colour, and try to lose."), "0 play 1r"),
    )
