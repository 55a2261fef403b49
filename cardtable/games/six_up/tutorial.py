"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.engine.game import AnyGame
from cardtable.words import msg


class SixUpTutorial(Tutorial):
    players = 2
    decks = (stack("7s 8h 4c 2d 9c", "6d 5s 1h 3c 10s"),)
    script = (
        (msg("Tap a card, then tap where it goes."), "0 place 7s a1, 1 place 6d c2"),
        (
            msg("Make 15 in a line to win a counter. Try your 8 beside the 7."),
            "0 place 8h b1, 1 place 5s b2",
        ),
        (
            msg("A line can have three cards. Try your 4 beside the 5."),
            "0 place 4c a2, 1 place 1h c1",
        ),
        (msg("Columns count, and you may cover a card. Put the 9 on the 1."), "0 place 9c c1"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        return _SmallGrid if game.options["grid"] == "2x2" else cls


class _SmallGrid(Tutorial):
    players = 2
    options: ClassVar = {"grid": "2x2", "target": 10}
    decks = (stack("7s 3h 4c 2d 9c", "6d 5s 1h 3c 10s"),)
    script = (
        (msg("Tap a card, then tap where it goes."), "0 place 7s a1, 1 place 6d b2"),
        (
            msg("Make 10 in a line to win a counter. Try your 3 beside the 7."),
            "0 place 3h b1, 1 place 1h a2",
        ),
        (msg("Columns count, and you may cover a card. Put the 4 on the 3."), "0 place 4c b1"),
    )
