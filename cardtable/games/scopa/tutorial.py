"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.engine.game import AnyGame
from cardtable.words import msg


class ScopaTutorial(Tutorial):
    players = 2
    options: ClassVar = {"sums": True}
    decks = (stack("7y 5b 2p", "9r 10b 8p", then="7b 3r 2y 10r"),)
    script = (
        (msg("Use your 7 to capture the other 7."), "0 capture 7y 7b, 1 capture 10b 10r"),
        (msg("3 and 2 make 5. Capture both with your 5."), "0 capture 5b 3r 2y, 1 discard 9r"),
        (msg("Nothing to capture? Put a card on the table."), "0 discard 2p"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        return _EqualCards if not game.options["sums"] else cls


class _EqualCards(Tutorial):
    players = 2
    decks = (stack("7y 3b 2p", "9r 10b 8p", then="7b 3r 4y 10r"),)
    script = (
        (msg("Use your 7 to capture the other 7."), "0 capture 7y 7b, 1 capture 10b 10r"),
        (msg("Which card has as many as your 3? Capture it."), "0 capture 3b 3r, 1 discard 9r"),
        (msg("Nothing to capture? Put a card on the table."), "0 discard 2p"),
    )
