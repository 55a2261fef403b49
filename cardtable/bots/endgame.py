"""Checks a hint by playing a small ending out exactly, where a rule of thumb can be wrong.

Each deal is played with open cards, and with every opponent against the seat. The rule of thumb
stands unless another move is never worse and sometimes better. Work is counted in moves
simulated, so the same view gets the same hint on any machine.

If the work runs out, the deals solved so far decide, provided that there are three. The endings are
the last 12 cards of a trick game, the last 8 of Scopa, Product's last deal, and a Dernier hand that
might all go in one turn. Addemup's last turn has a search of its own.
"""

from collections import Counter
from contextlib import suppress
from math import inf
from typing import Any, Generic

from cardtable.bots.bot import Advice, Bot, Moves
from cardtable.engine.moves import Move
from cardtable.engine.state import F, State
from cardtable.engine.view import View

# Where the work runs out before the deals do, fewer than this overrule nothing.
ENOUGH_DEALS = 3
# Setting out a deal takes about as long as simulating this many moves.
DEAL_COST = 8


class _OutOfWorkError(Exception):
    pass


def checked(bot: Bot[Any, F], view: View[F], legal: Moves, advice: Advice) -> Advice:
    """`advice`, or better advice if the ending shows it to be a mistake."""
    seat = advice.move.seat
    if len(legal) == 1 or not bot.is_small_ending(view, seat):
        return advice
    solver = _Solver(bot, seat)
    # What each move has gained on the advised one, while it has never done worse.
    gains = {move: 0.0 for move in bot.candidates(view, seat, legal) if move != advice.move}
    solved, proved = 0, False
    with suppress(_OutOfWorkError):
        for deal in bot.ending_deals(view, seat):
            solver.spend(DEAL_COST)
            par = solver.after(deal, advice.move, -inf, inf)
            results = {move: solver.after(deal, move, par - 1, inf) for move in gains}
            gains = {move: gains[move] + got - par for move, got in results.items() if got >= par}
            if not gains:
                return advice
            solved += 1
        proved = True
    if not any(gains.values()) or not (proved or solved >= ENOUGH_DEALS):
        return advice
    best = max(gains, key=gains.__getitem__)
    return Advice(best, *bot.ending_heuristic(view, best), bot.to_look_at(view, best))


class _Solver(Generic[F]):
    def __init__(self, bot: Bot[Any, F], seat: int) -> None:
        self.bot, self.seat = bot, seat
        self.work_left = bot.ending_budget
        self.ours = [bot.allied(seat, other) for other in bot.game.seats]
        # A reply that has often been best at this point is tried first, which spares the others.
        self.successes: Counter[tuple[int, Move]] = Counter()

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise _OutOfWorkError

    def after(self, state: State[F], move: Move, low: float, high: float) -> float:
        """The outcome of `move` under best play. It is exact if it lies between the bounds."""
        self.spend(1)
        state = self.bot.game.advance(state, move)
        if (outcome := self.bot.outcome(state, self.seat)) is not None:
            return outcome
        replies = self.bot.game.moves_now(state)
        mover = replies[0].seat
        if len(replies) > 1:
            replies = [reply for reply in replies if reply.seat == mover]
            replies.sort(key=lambda reply: -self.successes[state.moves, reply])
        for reply in replies:
            got = self.after(state, reply, low, high)
            if got > low if self.ours[mover] else got < high:
                low, high = (got, high) if self.ours[mover] else (low, got)
                self.successes[state.moves, reply] += 1
            if low >= high:
                break
        return low if self.ours[mover] else high
