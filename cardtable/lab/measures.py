"""What can be counted in a finished game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attrs import field, frozen

from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.words import Msg, decimal, msg, percent


class Finished(NamedTuple):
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
    count: Callable[[Finished], float] = field(eq=False)
    # A share of the games, from 0 to 1, rather than a number of things.
    is_share: bool = False

    def written(self, amount: float) -> str:
        if self.is_share:
            return percent(amount)
        return str(round(amount)) if amount >= 100 else decimal(amount)


def sides(game: AnyGame) -> int:
    """How many players or pairs compete. Each has this share of the wins in a fair game."""
    return 2 if game.partnered else game.players


def share_of_win(game: AnyGame, winners: Sequence[int], seat: int) -> float:
    """What the seat's side gets of a win, which is divided among the sides that share it."""
    count = sides(game)
    return sum(winner % count == seat % count for winner in winners) / len(winners)


def _verb(verb: str) -> Callable[[Finished], float]:
    return lambda done: sum(move.verb == verb for move in done.moves)


def _margin(done: Finished) -> float:
    scores = done.game.scores(done.state)
    return max(scores) - min(scores)


def _exact_bids(done: Finished) -> float:
    return sum(not entry.missed_by for row in done.state.facts.sheet for entry in row.entries)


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
MARGIN = Measure("margin", msg("Best score minus worst score"), _margin)
SKILL = Measure(
    "skill",
    msg("Games won by one careful player among careless ones"),
    lambda done: share_of_win(done.game, done.winners, done.careful_seat),
    is_share=True,
)

OWN = {
    "addemup": Measure("sets", msg("Sets taken"), _verb("take")),
    "six-up": Measure("counters", msg("Counters won"), lambda done: sum(done.state.facts.counters)),
    "war": Measure("wars", msg("Wars"), lambda done: done.state.facts.all_wars),
    "one-two-three": Measure("slaps", msg("Slaps"), _verb("slap")),
    "dernier": Measure("drawing_turns", msg("Turns spent drawing"), _verb("draw")),
    "scopa": Measure("sweeps", msg("Sweeps"), lambda done: sum(done.state.facts.sweeps)),
    "whist": Measure("exact_bids", msg("Exact bids"), _exact_bids),
}


def measures_of(game: AnyGame) -> tuple[Measure, ...]:
    """All that is counted in every game of this kind."""
    own = (OWN[game.name],) if game.name in OWN else ()
    return (LENGTH, FIRST, *own, DRAWS, MARGIN)
