"""Defines what can be counted in a finished game."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from attrs import field, frozen

from cardtable.engine.game import AnyGame
from cardtable.engine.game_parts import part_of
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.games.measure import OwnMeasure
from cardtable.words import Msg, decimal, msg, nmsg, percent


class FinishedGame(NamedTuple):
    game: AnyGame
    moves: Sequence[Move]
    state: State[Any]
    winners: tuple[int, ...]
    # Where the trial's first computer player sat.
    careful_seat: int


@frozen
class Measure:
    key: str
    name: Msg = field(eq=False)
    count: Callable[[FinishedGame], float] = field(eq=False)
    # A share of the games, from 0 to 1, rather than a number of things.
    is_share: bool = False
    # What its numbers stand for under given rules. Only amounts with equal units are compared.
    unit: Callable[[AnyGame], Hashable] = field(default=lambda game: None, eq=False)

    def compares(self, games: Sequence[AnyGame]) -> bool:
        return len({self.unit(game) for game in games}) == 1

    def told(self, amount: float, games: int) -> Msg | str:
        """As a child would say it."""
        if not self.is_share:
            return str(int(amount)) if amount == int(amount) else self.written(amount)
        count, total = out_of_a_hundred(amount, games)
        return nmsg("{n} game out of {total}", "{n} games out of {total}", n=count, total=total)

    def written(self, amount: float) -> str:
        if self.is_share:
            return percent(amount)
        return str(round(amount)) if amount >= 100 else decimal(amount)


def out_of_a_hundred(share: float, games: int) -> tuple[int, int]:
    """Or out of the games played, while they are fewer. Only "none" and "all" reach the ends."""
    total = min(100, games)
    count = round(share * total)
    return (min(max(count, 1), total - 1) if 0 < share < 1 < total else count), total


def sides(game: AnyGame) -> int:
    """How many players or pairs compete. Each has this share of the wins in a fair game."""
    return 2 if game.partnered else game.players


def share_of_win(game: AnyGame, winners: Sequence[int], seat: int) -> float:
    """What the seat's side gets of a win, which is divided among the sides that share it."""
    count = sides(game)
    return sum(winner % count == seat % count for winner in winners) / len(winners)


def _margin(done: FinishedGame) -> float:
    scores = done.game.scores(done.state)
    return max(scores) - min(scores)


def _score_unit(game: AnyGame) -> Hashable:
    """A lead of 20 cards is everything in a small deck, and much less in the whole one."""
    return len(game.deck), repr([game.options.get(key) for key in own_part(game).rescored_by])


LENGTH = Measure("moves", msg("Moves in a game"), lambda done: len(done.moves))
FIRST = Measure(
    "first_wins",
    msg("Games won by the first player"),
    lambda done: share_of_win(done.game, done.winners, 0),
    is_share=True,
)
DRAWS = Measure(
    "draws",
    msg("Drawn games"),
    lambda done: int(share_of_win(done.game, done.winners, done.winners[0]) < 1),
    is_share=True,
)
MARGIN = Measure("margin", msg("Best score minus worst score"), _margin, unit=_score_unit)
SKILL = Measure(
    "skill",
    msg("Games won by one careful player among careless ones"),
    lambda done: share_of_win(done.game, done.winners, done.careful_seat),
    is_share=True,
)


def own_part(game: AnyGame) -> OwnMeasure[Any]:
    return part_of(type(game), "measure", OwnMeasure)(game)


def own_measures(game: AnyGame) -> tuple[Measure, ...]:
    own = own_part(game)
    if not own.key:
        return ()

    def count(done: FinishedGame) -> int:
        return own.count(done.moves, done.state)

    return (Measure(own.key, own.name, count, unit=lambda each: own_part(each).out_of()),)


def measures_of(game: AnyGame) -> tuple[Measure, ...]:
    """All that is counted in every game of this kind."""
    return (LENGTH, FIRST, *own_measures(game), DRAWS, MARGIN)
