"""Chooses a move by trying each in many imagined deals, and playing on by rules of thumb.

Every move meets the same deals and the same luck, so that few deals tell them apart. The worse
half is dropped after each round. Work is counted in moves simulated, so a result never depends
on the machine.
"""

from collections.abc import Callable
from math import ceil, log2
from typing import Any, NamedTuple

from cardtable.bots.bot import Bot, Moves
from cardtable.engine.chance import MAX_SEED, Dice
from cardtable.engine.moves import Move
from cardtable.engine.state import F, State
from cardtable.engine.view import View

# Imagining a deal takes about as long as simulating this many moves.
DEAL_COST = 4
# When this many deals all end alike, as they do once every card is known, more would add nothing.
CONVINCING = 12


class Tried(NamedTuple):
    """Records how some moves turned out in one imagined deal."""

    worths: tuple[float, ...]
    work: int


def search(
    bot: Bot[Any, F], view: View[F], seat: int, legal: Moves, dice: Dice, budget: int
) -> Move:
    ruled_out = bot.ruled_out(view)

    def try_out(moves: Moves) -> Tried:
        world, luck = bot.world(view, dice, ruled_out), dice.below(MAX_SEED)
        ends = [_play_out(bot, world, move, Dice(luck)) for move in moves]
        work = DEAL_COST + sum(end.moves - world.moves for end in ends)
        return Tried(tuple(bot.worth(end, seat) for end in ends), work)

    return halve(bot.candidates(view, seat, legal), try_out, budget, bot.head_start)


def halve(
    candidates: Moves, try_out: Callable[[Moves], Tried], budget: int, head_start: float
) -> Move:
    """The candidate that is left when the worse half has been dropped after each round."""
    totals = dict.fromkeys(candidates, 0.0)
    moves = list(totals)
    totals[moves[0]] = head_start
    spent = deals = 0
    stories: set[tuple[float, ...]] = set()
    while len(moves) > 1 and spent < budget:
        round_ends = spent + (budget - spent) / ceil(log2(len(moves)))
        while spent < round_ends:
            worths, work = try_out(moves)
            for move, worth in zip(moves, worths, strict=True):
                totals[move] += worth
            spent += work
            deals += 1
            stories.add(worths)
            if deals == CONVINCING and len(stories) == 1:
                return moves[worths.index(max(worths))]
        # The sort is stable, so a tie goes to the move that the rules of thumb prefer.
        moves = sorted(moves, key=lambda move: -totals[move])[: ceil(len(moves) / 2)]
    return moves[0]


def _play_out(bot: Bot[Any, F], world: State[F], move: Move, dice: Dice) -> State[F]:
    advance = bot.game.advance
    state: State[F] = advance(world, move)
    while not state.over and not bot.settled(world, state):
        play = bot.own_playout if state.turn == move.seat else bot.playout
        state = advance(state, play(state, dice))
    return state
