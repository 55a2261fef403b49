"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.engine.game import AnyGame
from cardtable.games.tricks.tutorial_parts import GIVE_LOW, LEAD_HIGH, LEAD_LOW, TRUMP_IT


class BriscolaTutorial(Tutorial):
    players = 2
    options: ClassVar = {"trumps": True}
    decks = (stack("10y 3b 2p", "5y 8r 4b", then="6p 1y 7b 9y 0y"),)
    script = (
        (LEAD_HIGH, "0 play 10y, 1 play 5y"),
        (LEAD_LOW, "0 play 3b, 1 play 4b, 1 play 8r"),
        (TRUMP_IT, "0 play 2p"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        return _NoTrumps if not game.options["trumps"] else cls


class _NoTrumps(Tutorial):
    players = 2
    decks = BriscolaTutorial.decks
    script = (*BriscolaTutorial.script[:2], (GIVE_LOW, "0 play 2p"))
