"""A tutorial is a stacked deal and a script, in a game's `tutorial.py`. The child has seat 0."""

from collections.abc import Sequence
from itertools import islice
from typing import ClassVar

from cardtable.bots import advise
from cardtable.coach.examples import Example
from cardtable.engine.cards import OILER_DECK
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.options import Options
from cardtable.words import Msg, Problem, Who, msg

_MOVES_ADVISED = 4


class Tutorial:
    """Leads a child through a script, or with none through the first moves that Hint gives."""

    # 0 for the game's usual number.
    players: ClassVar[int] = 0
    options: ClassVar[Options] = {}
    decks: ClassVar[tuple[str, ...]] = ()
    # Each line is what to say, the child's move, and the computer players' moves that follow.
    script: ClassVar[tuple[tuple[Msg, str], ...]] = ()
    # They are acted out first, to explain the words that the script uses.
    examples: ClassVar[tuple[Example, ...]] = ()

    leads = True
    tries_out = False

    @classmethod
    def suiting(cls, game: AnyGame) -> type["Tutorial"]:
        """Another, if this one teaches a rule that `game` lacks."""
        return cls

    def __init__(self, kind: type[AnyGame]) -> None:
        self._begun: list[Move] = []
        self.game = kind(self.players or kind.usual_players, self.options)
        self.lines = self._scripted() if self.script else self._advised()

    def start(self) -> Match:
        match = Match(self.game, 0, self.decks)
        for move in self._begun:
            match.play(move)
        return match

    def go_on_from(self, written: Sequence[object]) -> None:
        """Makes `start` begin after these moves, if they are a true beginning of this tutorial."""
        moves = [move for _, move in self.lines[:-1][: len(written)]]
        self._begun = moves if list(map(str, moves)) == list(written) else []

    def _scripted(self) -> list[tuple[Msg, Move]]:
        match, parse = self.start(), self.game.parse
        lines = [(words, parse(move)) for words, moves in self.script for move in moves.split(",")]
        for _, move in lines:
            match.play(move)
        return lines

    def _advised(self) -> list[tuple[Msg, Move]]:
        match = self.start()
        lines = []
        while not match.state.over and sum(not move.seat for move in match.moves) < _MOVES_ADVISED:
            seat = self.game.actors(match.state)[0]
            advice = advise(match.view(seat), seat, match.legal_moves(seat))
            lines.append((msg("Follow the hand."), advice.move))
            match.play(advice.move)
        return lines

    def words(self, match: Match) -> Msg:
        left = self.lines[len(match.moves) :]
        if not left:
            return msg("Now you know how to play!")
        words, move = left[0]
        # The script speaks to seat 0, but a friend may have the next.
        return msg("{who}, follow the hand.", who=Who(move.seat)) if move.seat else words

    def moves(self, match: Match) -> Sequence[Move]:
        return [move for _, move in self.lines[len(match.moves) :][:1]]

    def objection(self, match: Match, move: Move) -> Msg | None:
        if any(self.is_as_good(move, wanted) for wanted in self.moves(match)):
            return None
        return msg("You could do that. This time, follow the hand.")

    def is_as_good(self, move: Move, wanted: Move) -> bool:
        return move == wanted


def tutorial_saying(game: AnyGame, sayings: Sequence[Msg]) -> type[Tutorial]:
    """Makes a tutorial of this game's own options: a saying for each round of hinted moves."""
    match, rounds = Match(game, 0), []
    for words in sayings:
        if match.state.over:
            break
        if match.state.over:
            break
        for seat in game.seats:
            match.play(advise(match.view(seat), seat, match.legal_moves(seat)).move)
        rounds.append((words, ", ".join(map(str, match.moves[-game.players :]))))

    class OwnRules(Tutorial):
        players, options, script = game.players, game.options, tuple(rounds)

    return OwnRules


def tutorial_for(kind: type[AnyGame], game: AnyGame | None = None) -> Tutorial:
    """`game` is the one that is about to be played."""
    usual = part_of(kind, "tutorial", Tutorial)
    try:
        return (usual.suiting(game) if game else usual)(kind)
    except Problem:  # it has inherited a script that its own rules do not allow
        return Tutorial(kind)


def stack(*hands: str, size: int = 0, then: str = "") -> str:
    """A deck that deals these hands, made up to `size` with spare Oiler cards, and `then` more."""
    named = " ".join((*hands, then)).split()
    spare = (str(card) for card in OILER_DECK if str(card) not in named)
    full = [[*hand.split(), *islice(spare, max(0, size - len(hand.split())))] for hand in hands]
    return " ".join([*(card for row in zip(*full, strict=True) for card in row), then])
