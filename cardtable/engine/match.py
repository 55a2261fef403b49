"""Holds one game being played: its history, with undo and redo."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

from attrs import evolve

from cardtable.engine.chance import BadDeck, Chance
from cardtable.engine.events import AnyEvent
from cardtable.engine.game import AnyGame, Outcome
from cardtable.engine.moves import Move
from cardtable.engine.record import BadMove, Record
from cardtable.engine.state import Beat, State
from cardtable.engine.view import AnyView, view_of
from cardtable.words import Problem


class Position(NamedTuple):
    state: State[Any]
    # What led to it.
    events: tuple[AnyEvent, ...]
    # The move as the record has it. A long game is saved after every move, so this is kept.
    written: str


class Match:
    def __init__(self, game: AnyGame, seed: int = 0, decks: Iterable[str] = ()) -> None:
        self.game = game
        self.moves: list[Move] = []
        # One longer than `moves`: it begins with the deal.
        self.history: list[Position] = []
        self.undone: list[Move] = []
        self.opening = self._keep(game.start(Chance(seed, tuple(decks))))

    @classmethod
    def replay(cls, game: AnyGame, record: Record) -> "Match":
        match = cls(game, record.seed, record.decks)
        for count, text in enumerate(record.moves, start=1):
            try:
                match.play(game.parse(text))
            except BadDeck:
                raise
            except Problem as problem:
                raise BadMove(count, text, problem.message) from None
        return match

    @property
    def state(self) -> State[Any]:
        return self.history[-1].state

    @property
    def events(self) -> tuple[AnyEvent, ...]:
        return tuple(chain.from_iterable(position.events for position in self.history))

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        moves = self.game.legal_moves(self.state)
        return moves if seat is None else [move for move in moves if move.seat == seat]

    def view(self, seat: int) -> AnyView:
        return view_of(self.game, self.state, (seat,), self.events)

    def play(self, move: Move) -> tuple[Beat, ...]:
        """Make a move and return its beats, or raise a Refusal and change nothing."""
        beats = self._keep(self.game.apply(self.state, move), str(move))
        self.moves.append(move)
        # Making the very move that was undone is a redo: what followed it still stands.
        if self.undone[-1:] == [move]:
            self.undone.pop()
        else:
            self.undone.clear()
        return beats

    def undo(self) -> None:
        self.undone.append(self.moves.pop())
        self.history.pop()

    def redo(self) -> tuple[Beat, ...]:
        return self.play(self.undone[-1])

    def drop_spare_decks(self) -> None:
        """Leave the shuffles still to come to the seed, when play has left a stacked line."""
        kept = self.state.chance.decks[: self.state.chance.shuffles]
        self.history = [
            Position(evolve(state, chance=state.chance._replace(decks=kept)), events, written)
            for state, events, written in self.history
        ]

    def record(self) -> Record:
        chance = self.state.chance
        return Record(
            game=self.game.name,
            players=self.game.players,
            options=dict(self.game.options),
            seed=chance.seed,
            decks=chance.decks,
            moves=tuple(position.written for position in self.history[1:]),
        )

    def _keep(self, outcome: Outcome, written: str = "") -> tuple[Beat, ...]:
        events = tuple(beat.event for beat in outcome.beats)
        self.history.append(Position(outcome.state, events, written))
        return outcome.beats
