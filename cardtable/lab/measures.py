"""What can be counted in a finished game, and the question that each count answers."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import field, frozen

from cardtable.engine.game import AnyGame
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.words import Msg, decimal, msg, percent

Counter = Callable[[AnyGame, Sequence[Move], State[Any]], float]


@frozen
class Measure:
    key: str
    name: Msg = field(eq=False)
    question: Msg = field(eq=False)
    count: Counter = field(eq=False)
    # A share of the games, from 0 to 1, rather than a number of things.
    is_share: bool = False

    def written(self, amount: float) -> str:
        return percent(amount) if self.is_share else decimal(amount)


def _verb(verb: str) -> Counter:
    return lambda game, moves, state: sum(move.verb == verb for move in moves)


def _first_seat_share(game: AnyGame, moves: Sequence[Move], state: State[Any]) -> float:
    winners = game.winners(state)
    return len({0, 2 if game.partnered else 0}.intersection(winners)) / len(winners)


def _is_drawn(game: AnyGame, moves: Sequence[Move], state: State[Any]) -> float:
    return int(len(game.winners(state)) > (2 if game.partnered else 1))


def _margin(game: AnyGame, moves: Sequence[Move], state: State[Any]) -> float:
    return max(game.scores(state)) - min(game.scores(state))


def _exact_bids(game: AnyGame, moves: Sequence[Move], state: State[Any]) -> float:
    return sum(not entry.missed_by for row in state.facts.sheet for entry in row.entries)


LENGTH = Measure(
    "moves",
    msg("Moves in a game"),
    msg("Is the game longer?"),
    lambda game, moves, state: len(moves),
)
FIRST = Measure(
    "first_wins",
    msg("Games won by the first player"),
    msg("Does going first help?"),
    _first_seat_share,
    is_share=True,
)
DRAWS = Measure("draws", msg("Drawn games"), msg("Are there more draws?"), _is_drawn, is_share=True)
MARGIN = Measure("margin", msg("The winner's lead"), msg("Are the wins bigger?"), _margin)
# The lab plays for this one with a careful player among careless ones, and counts its wins.
SKILL = Measure(
    "skill",
    msg("Games won by the careful player"),
    msg("Does skill matter?"),
    _first_seat_share,
    is_share=True,
)

_OWN = {
    "addemup": Measure("sets", msg("Sets taken"), msg("Are there more sets?"), _verb("take")),
    "six-up": Measure(
        "counters",
        msg("Counters won"),
        msg("Are there more counters?"),
        lambda game, moves, state: sum(state.facts.counters),
    ),
    "war": Measure(
        "wars",
        msg("Wars"),
        msg("Are there more wars?"),
        lambda game, moves, state: state.facts.all_wars,
    ),
    "one-two-three": Measure("slaps", msg("Slaps"), msg("Are there more slaps?"), _verb("slap")),
    "dernier": Measure(
        "drawing_turns", msg("Turns spent drawing"), msg("Is there more drawing?"), _verb("draw")
    ),
    "scopa": Measure(
        "sweeps",
        msg("Sweeps"),
        msg("Are there more sweeps?"),
        lambda game, moves, state: sum(state.facts.sweeps),
    ),
    "whist": Measure("exact_bids", msg("Exact bids"), msg("Are more bids exact?"), _exact_bids),
}


def measures_of(game: AnyGame) -> tuple[Measure, ...]:
    """All that is counted in every game of this kind."""
    own = (_OWN[game.name],) if game.name in _OWN else ()
    return (LENGTH, FIRST, *own, DRAWS, MARGIN)
