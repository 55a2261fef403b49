"""Holds the script of "Show me how"."""

from collections.abc import Sequence
from typing import ClassVar

from cardtable.coach.tutorial import Tutorial, stack
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.games.dernier.bot import CALL_FIRST
from cardtable.words import msg


class DernierTutorial(Tutorial):
    """The deal lets the script go on after any card of the colour that it names."""

    players = 2
    decks = (stack("5y 8r 0b 7p 3p 9p 6p", "8y 4r 1p 10p 4y 2b 0r", then="2y 9r"),)
    script = (
        (msg("Play a card of the same colour."), "0 play 5y, 1 play 8y"),
        (msg("The same number fits too."), "0 play 8r, 1 play 4r"),
        (msg("A zero goes on anything."), "0 play 0b"),
        (msg("After your zero, play any card."), "0 play 7p, 1 play 1p"),
        (msg("Play a card of the same colour."), "0 play 3p, 1 play 10p"),
        (msg("Play a card of the same colour."), "0 play 9p"),
        (msg("One card left! Call “Dernière!”"), "0 call, 1 play 0r, 1 play 2b, 1 call"),
        (msg("Nothing fits, so draw a card."), "0 draw"),
    )

    def moves(self, match: Match) -> Sequence[Move]:
        scripted = super().moves(match)
        if not scripted or scripted[0].seat or scripted[0].verb != "play":
            return scripted
        card = scripted[0].card
        alike = (e for e in match.legal_moves(0) if e.verb == "play" and e.card.suit == card.suit)
        return sorted(alike, key=lambda each: each.card != card)

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        usual = _ColourOnly if game.options["match"] == "colour" else cls
        if not game.options["catching"]:
            return usual

        class CallingFirst(DernierTutorial):
            options, decks = {**usual.options, "catching": True}, usual.decks
            script = (
                *usual.script[:5],
                (CALL_FIRST.reason, "0 call"),
                (msg("Play a card of the same colour."), "0 play 9p, 1 play 0r, 1 call, 1 play 2b"),
                usual.script[-1],
            )

        return CallingFirst


class _ColourOnly(DernierTutorial):
    options: ClassVar = {"match": "colour"}
    decks = (stack("5y 3y 0b 7p 3p 9p 6p", "8y 4r 1p 10p 4y 2b 0r", then="2y 9r"),)
    script = (
        DernierTutorial.script[0],
        (msg("Play a card of the same colour."), "0 play 3y, 1 play 4y"),
        *DernierTutorial.script[2:],
    )
