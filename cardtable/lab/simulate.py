"""Plays games with no window. A game's result depends on the seed and its number alone."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardtable.bots import choose_move, reaction_seconds
from cardtable.engine.chance import MAX_SEED, Chance, Dice
from cardtable.engine.events import AnyEvent
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.state import State
from cardtable.engine.view import view_of
from cardtable.lab.measures import SKILL, FinishedGame, Measure, measures_of
from cardtable.words import Problem, msg

_LARGEST_BATCH = 200


class Trial(NamedTuple):
    """Pairs one set of rules with a computer player's level for each seat."""

    game: AnyGame
    levels: tuple[str, ...]
    seed: int
    # The players move one seat on with each game, so that skill is not mistaken for a good seat.
    rotating: bool = False

    @property
    def measures(self) -> tuple[Measure, ...]:
        return measures_of(self.game) + (SKILL,) * self.rotating

    def shift_in(self, number: int) -> int:
        return number % self.game.players if self.rotating else 0

    def levels_in(self, number: int) -> tuple[str, ...]:
        return tuple(self.levels[seat - self.shift_in(number)] for seat in self.game.seats)

    def seed_of(self, number: int) -> int:
        return Dice(self.seed, "game", number).below(MAX_SEED)


class SimulatedGame(NamedTuple):
    number: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    # By the key of a measure.
    amounts: dict[str, float]


def simulate(trial: Trial, games: int, jobs: int = 1) -> Iterator[SimulatedGame]:
    if jobs == 1:
        yield from (play_one(trial, number) for number in range(games))
        return
    from concurrent.futures import BrokenExecutor

    from cardtable.workers import start_workers

    size = min(_LARGEST_BATCH, -(-games // (4 * jobs)))
    batches = [range(games)[start : start + size] for start in range(0, games, size)]
    workers = start_workers(jobs)
    try:
        # Not `map`: after a failure it cancels batches that the pool is failing, which crashes it.
        waiting = deque(workers.submit(play_batch, trial, batch) for batch in batches)
        while waiting:
            yield from waiting.popleft().result()
    except BrokenExecutor:
        message = msg("A worker process was stopped, perhaps for lack of memory. Try fewer --jobs.")
        raise Problem(message) from None
    finally:
        workers.shutdown(cancel_futures=True)


def play_batch(trial: Trial, numbers: range) -> list[SimulatedGame]:
    return [play_one(trial, number) for number in numbers]


def play_one(trial: Trial, number: int) -> SimulatedGame:
    game = trial.game
    moves, state = _play(trial, number)
    done = FinishedGame(game, moves, state, game.winners(state), trial.shift_in(number))
    amounts = {each.key: each.count(done) for each in trial.measures}
    return SimulatedGame(number, done.winners, game.scores(state), amounts)


def replay(trial: Trial, number: int) -> Match:
    """The same game again, with its history, to be watched."""
    match = Match(trial.game, trial.seed_of(number))
    for move in _play(trial, number)[0]:
        match.play(move)
    return match


def _play(trial: Trial, number: int) -> tuple[list[Move], State[Any]]:
    trial = trial._replace(levels=trial.levels_in(number))
    game, seed = trial.game, trial.seed_of(number)
    dice = Dice(seed, "players")
    state, opening = game.start(Chance(seed))
    moves: list[Move] = []
    # Random players need no view and no events, and those are most of the work of a move.
    blind = set(trial.levels) == {"random"} and not game.options.get("minutes")
    beats = None if blind else list(opening)
    events: list[AnyEvent] = []
    legal_moves, advance, fraction = game.legal_moves, game.advance, dice.fraction
    while legal := legal_moves(state):
        if len(legal) == 1:
            move = legal[0]
        elif beats is None:
            move = legal[int(fraction() * len(legal))]
        else:
            events += [beat.event for beat in beats]
            beats.clear()
            move = _choose(trial, state, legal, events, dice)
        moves.append(move)
        state = advance(state, move, beats)
    return moves, state


def _choose(
    trial: Trial, state: State[Any], legal: list[Move], events: list[AnyEvent], dice: Dice
) -> Move:
    seat, *others = trial.game.actors(state)
    if others:
        seat = min((seat, *others), key=lambda each: reaction_seconds(trial.levels[each], dice))
    own = [move for move in legal if move.seat == seat]
    if len(own) == 1:
        return own[0]
    view = view_of(trial.game, state, (seat,), events)
    return choose_move(trial.levels[seat], view, seat, own, dice)
