"""A tutorial is a stacked deal and a script. The child sits in seat 0."""

from collections.abc import Sequence
from itertools import islice

from attrs import frozen

from cardtable.engine.cards import OILER_DECK
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.options import Options
from cardtable.games import new_game
from cardtable.words import Msg, msg


@frozen
class Tutorial:
    game: str
    players: int
    options: Options
    decks: tuple[str, ...]
    # Each line is what to say, the child's move, and the computer players' moves that follow.
    script: tuple[tuple[Msg, str], ...]

    leads = True

    def start(self) -> Match:
        return Match(new_game(self.game, self.players, self.options), 0, self.decks)

    def _left(self, match: Match) -> list[tuple[Msg, str]]:
        lines = [(words, move) for words, moves in self.script for move in moves.split(",")]
        return lines[len(match.moves) :]

    def words(self, match: Match) -> Msg:
        left = self._left(match)
        return left[0][0] if left else msg("Now you know how to play!")

    def moves(self, match: Match) -> Sequence[Move]:
        return [match.game.parse(move) for _, move in self._left(match)[:1]]

    def objection(self, match: Match, move: Move) -> Msg | None:
        if any(_gist(move) == _gist(wanted) for wanted in self.moves(match)):
            return None
        return msg("You could do that. This time, follow the hand.")


def _gist(move: Move) -> object:
    """Any calculation with the same cards is as good."""
    return set(move.args[0].cards) if move.verb == "take" else move


def stack(*hands: str, size: int = 0, then: str = "") -> str:
    """A deck that deals these hands, made up to `size` with spare Oiler cards, and `then` more."""
    named = " ".join((*hands, then)).split()
    spare = (str(card) for card in OILER_DECK if str(card) not in named)
    full = [[*hand.split(), *islice(spare, max(0, size - len(hand.split())))] for hand in hands]
    return " ".join([*(card for row in zip(*full, strict=True) for card in row), then])
