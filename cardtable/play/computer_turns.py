"""Decides which computer player moves next, when, and what it plays."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from cardtable.bots import choose_move, reaction_seconds
from cardtable.bots.bot import bot_for
from cardtable.coach.guide import Guide
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.play.players import Player

# Starts a choice in another process. None where there is no process to be had.
Delegate = Callable[[Callable[[], Move]], Future[Move] | None]

_POLL_SECONDS = 0.05
_log = logging.getLogger(__name__)


class ComputerTurns:
    def __init__(self, match: Match, players: Sequence[Player], guide: Guide | None) -> None:
        self._match, self._players, self._guide = match, players, guide
        self.delegate: Delegate = lambda choose: None
        # When the next move is due, if one is being thought about.
        self.due_at: float | None = None
        self._seat = 0
        self._not_before = 0.0
        self._thinking: Future[Move] | None = None

    def choice_for(self, seat: int) -> Callable[[], Move]:
        """All that a computer player is given. It can be sent to another process."""
        match = self._match
        dice = Dice(match.state.chance.seed, "computer", seat, match.state.moves)
        legal = list(self._guide.moves(match)) if self._guide else match.legal_moves(seat)
        kind = "easy" if self._players[seat].is_person else self._players[seat].kind
        return partial(choose_move, kind, match.view(seat), seat, legal, dice)

    def think(self, due: Sequence[int], now: float, tempo: float) -> None:
        """Begin, if it is for a computer player to move. People go first, except in a race."""
        game, state = self._match.game, self._match.state
        seats = [s for s in due if not self._players[s].is_person or game.is_automatic(state)]
        if self.due_at is not None or not seats:
            return
        if game.is_race(state):
            dice = Dice(state.chance.seed, "reaction", state.moves)
            times = {seat: reaction_seconds(self._players[seat].kind, dice) for seat in seats}
            self._seat = min(times, key=times.__getitem__)
            # The pace setting may give a child more time, but never less.
            self.due_at = now + times[self._seat] * (tempo and max(1, tempo))
        elif len(seats) == len(due):
            self._seat = seats[0]
            pause = 0 if game.is_automatic(state) else bot_for(game).pause
            self.due_at = max(now + pause * tempo, self._not_before)
            if self._players[self._seat].kind == "strong" and len(self._match.legal_moves()) > 1:
                self._thinking = self.delegate(self.choice_for(self._seat))

    def wait_until(self, time: float) -> None:
        """Make no move before then, unless it is in a race."""
        self._not_before = time
        self.stop()

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self.due_at = self._thinking = None

    def move(self, now: float) -> Move | None:
        """The move, once it is time and it has been found."""
        thinking = self._thinking
        if self.due_at is None or now < self.due_at:
            return None
        if thinking and not thinking.done():
            self.due_at = now + _POLL_SECONDS
            return None
        self.due_at = self._thinking = None
        if thinking and not thinking.cancelled():
            if not (error := thinking.exception()):
                return thinking.result()
            _log.error("A worker failed to choose a move.", exc_info=error)
        # With no worker to be had, it thinks here: the window stutters, but the game goes on.
        return self.choice_for(self._seat)()
