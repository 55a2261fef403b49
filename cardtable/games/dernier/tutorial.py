"""Holds the script of "Show me how"."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.engine.game import AnyGame
from cardtable.games.dernier.bot import CALL_FIRST
from cardtable.words import msg


class DernierTutorial(Tutorial):
    players = 2
    decks = (stack("5y 8r 0b 7p 3p 9p 6b", "8y 4r 1p 10p 4y 2b 5b", then="2y 9r 6p"),)
    script = (
        (msg("Play a card of the same colour."), "0 play 5y, 1 play 8y"),
        (msg("The same number fits too."), "0 play 8r, 1 play 4r"),
        (msg("A zero goes on anything."), "0 play 0b"),
        (msg("After your zero, play any card."), "0 play 7p, 1 play 1p"),
        (msg("Play a card of the same colour."), "0 play 3p, 1 play 10p"),
        (msg("Play a card of the same colour."), "0 play 9p"),
        (msg("One card left! Call “Dernière!”"), "0 call, 1 draw"),
        (msg("Nothing fits, so draw a card."), "0 draw"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        usual = _ColourOnly if game.options["match"] == "colour" else cls
        if not game.options["catching"]:
            return usual

        class CallingFirst(Tutorial):
            players, options, decks = 2, {**usual.options, "catching": True}, usual.decks
            script = (
                *usual.script[:5],
                (CALL_FIRST.reason, "0 call"),
                (msg("Play a card of the same colour."), "0 play 9p, 1 draw"),
                usual.script[-1],
            )

        return CallingFirst


class _ColourOnly(Tutorial):
    players = 2
    options: ClassVar = {"match": "colour"}
    decks = (stack("5y 3y 0b 7p 3p 9p 6b", "8y 4r 1p 10p 4y 2b 5b", then="2y 9r 6p"),)
    script = (
        DernierTutorial.script[0],
        (msg("Play a card of the same colour."), "0 play 3y, 1 play 4y"),
        *DernierTutorial.script[2:],
    )
