"""Holds the scripts of "Show me how": one for each set of signs."""

from typing import ClassVar

from cardtable.coach.tutorial import Tutorial
from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move, cards_of
from cardtable.words import Msg, msg


class AddemupTutorial(Tutorial):
    players = 2
    decks = ("9s 3h 10c 4d 2s 7c 1h 8d 6h 6s 5c 10d 1s",)
    script: ClassVar[tuple[tuple[Msg, str], ...]] = (
        (
            msg("Make 12. Tap the 9 and the 3, say what they make, and take the set."),
            "0 take 9s+3h",
        ),
        (msg("You can take away too. Try 10 plus 4, then minus 2."), "0 take 10c+4d-2s"),
        (msg("These cards cannot make 12. End your turn."), "0 end, 1 take 6h+6s, 1 end"),
        (msg("What goes with the 7 to make 12?"), "0 take 7c+5c"),
    )

    @classmethod
    def suiting(cls, game: AnyGame) -> type[Tutorial]:
        others = {each.options["operations"]: each for each in (_Adding, _Multiplying, _Dividing)}
        return others.get(game.options["operations"], cls)

    def is_as_good(self, move: Move, wanted: Move) -> bool:
        """Any calculation with the same cards is."""
        return move.verb == wanted.verb and set(cards_of(move)) == set(cards_of(wanted))


class _Adding(AddemupTutorial):
    options: ClassVar = {"operations": "add", "target": 10, "top": 5}
    decks = ("5s 5h 4c 4d 2s 1c 3h 3d 5c 5d 4s 1h 1s",)
    script = (
        (msg("Make 10. Tap the two 5s, say what they make, and take the set."), "0 take 5s+5h"),
        (msg("Three cards can make 10 too. Try 4, 4 and 2."), "0 take 4c+4d+2s"),
        (msg("These cards cannot make 10. End your turn."), "0 end, 1 take 5c+5d, 1 end"),
    )


class _Multiplying(AddemupTutorial):
    options: ClassVar = {"operations": "multiply", "target": 24}
    decks = ("6s 4h 9c 3d 2s 5c 10h 1d",)
    script = (
        (msg("Make 24. Tap the 6, then the times sign, then the 4."), "0 take 6s*4h"),
        (
            msg("Add 9 and 3. Then multiply by 2, and watch the brackets appear."),
            "0 take (9c+3d)*2s",
        ),
    )


class _Dividing(AddemupTutorial):
    options: ClassVar = {"operations": "divide", "target": 24}
    decks = ("6s 2h 8c 10d 5s 4c 3h 7d",)
    script = (
        (msg("Make 24. Divide the 6 by the 2, then multiply by 8."), "0 take 6s/2h*8c"),
        (
            msg("A division must leave nothing over. Try 10 divided by 5, times 4, times 3."),
            "0 take 10d/5s*4c*3h",
        ),
    )
