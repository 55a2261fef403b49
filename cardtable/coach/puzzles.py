"""Makes solo puzzles. Each is a position of a real game in which the engine found a solution."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from attrs import frozen

from cardtable.engine.chance import MAX_SEED, Dice
from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.options import Options
from cardtable.engine.record import Record
from cardtable.words import Msg, msg

# How often a puzzle is built round a missed fact, and how many positions are tried for that.
_LEAN = 0.7
_TRIES = 1000
# Later levels multiply, so a missed sum has no place in them.
_LEVELS_THAT_ADD = 6

Pair = tuple[int, int]


class Task(NamedTuple):
    options: Options
    goal: Msg
    # The values of the cards that a move adds up, if it solves the puzzle.
    solves: Callable[[Match, Move], list[int] | None]
    # Why a legal move does not, where there is more to say than the goal.
    why_not: Callable[[Match, Move], Msg | None] = lambda match, move: None
    # For a game that asks after the move: any move is asked about, so asking gives nothing away.
    tries_out: bool = False
    # Whether a position with these solutions is hard enough.
    suits: Callable[[Match, Sequence[Move]], bool] = lambda match, solutions: True


class PuzzleSetter:
    """A game has puzzles if its folder has one of these in `puzzles.py`."""

    players: ClassVar[int] = 2
    # The picture of each level, easiest first.
    pictures: ClassVar[tuple[str, ...]] = (
        "2r 3b",
        "7y 5p",
        "4b 2r 5y",
        "6p 5b 4r",
        "3y 4r 6b 2p",
        "5r 3p 4y 1b 6r",
    )
    # How many positions of each game of random play are tried.
    positions: ClassVar[int] = 14

    def task(self, level: int, dice: Dice, pair: Pair | None) -> Task:
        """`pair` is a sum that the child has found hard."""
        raise NotImplementedError


@frozen
class Puzzle:
    game: AnyGame
    position: Record
    level: int
    task: Task
    solutions: tuple[Move, ...]

    leads = False

    @property
    def tries_out(self) -> bool:
        return self.task.tries_out

    def start(self) -> Match:
        return Match.replay(self.game, self.position)

    def words(self, match: Match) -> Msg:
        return self.task.goal if self.moves(match) else msg("You solved it!")

    def moves(self, match: Match) -> Sequence[Move]:
        return self.solutions if len(match.moves) == len(self.position.moves) else ()

    def objection(self, match: Match, move: Move) -> Msg | None:
        if self.task.solves(match, move):
            return None
        return self.task.why_not(match, move) or msg("Not that way. {goal}", goal=self.task.goal)


def has_puzzles(kind: type[AnyGame]) -> bool:
    return part_of(kind, "puzzles", PuzzleSetter) is not PuzzleSetter


def level_pictures(kind: type[AnyGame]) -> dict[int, str]:
    """Returns the game's puzzle levels, which count from 1, each with its picture."""
    return dict(enumerate(part_of(kind, "puzzles", PuzzleSetter).pictures, start=1))


def make_puzzle(kind: type[AnyGame], level: int, seed: int, missed: Sequence[Pair] = ()) -> Puzzle:
    """`missed` holds pairs of numbers that the child has found hard to add."""
    dice, setter = Dice(seed, "puzzle"), part_of(kind, "puzzles", PuzzleSetter)()
    leans = missed and level <= _LEVELS_THAT_ADD and dice.fraction() < _LEAN
    pair = dice.choice(missed) if leans else None
    task = setter.task(level, dice, pair)
    game, wanted, puzzle = kind(setter.players, task.options), Counter(pair), None
    for tries, match in enumerate(_positions(game, setter.positions, dice)):
        solutions = {m: values for m in match.legal_moves(0) if (values := task.solves(match, m))}
        if not solutions or not task.suits(match, list(solutions)):
            continue
        apt = [move for move, values in solutions.items() if wanted <= Counter(values)]
        if apt or not puzzle:
            ordered = tuple(dict.fromkeys([*apt, *solutions]))
            puzzle = Puzzle(game, match.record(), level, task, ordered)
        if puzzle and (apt or tries > _TRIES):
            break
    assert puzzle
    return puzzle


def _positions(game: AnyGame, each: int, dice: Dice) -> Iterator[Match]:
    """Early positions from random play, without end."""
    while True:
        match = Match(game, dice.below(MAX_SEED))
        for _ in range(each):
            yield match
            match.play(dice.choice(match.legal_moves()))


def next_level(kind: type[AnyGame], level: int, helped: bool) -> int:
    """Up after a puzzle solved alone, and down after one that needed the answer shown."""
    return min(max(level + (-1 if helped else 1), 1), len(level_pictures(kind)))
