"""Provides the computer players, which see one seat's view and legal moves, and nothing else."""

from collections.abc import Sequence

from cardtable.bots.bot import Advice, bot_for
from cardtable.bots.endgame import checked
from cardtable.bots.search import search
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move
from cardtable.engine.view import AnyView
from cardtable.words import Msg, pmsg

__all__ = ["CHARACTERS", "STRENGTHS", "Advice", "advise", "choose_move", "reaction_seconds"]

STRENGTHS = ("random", "easy", "medium", "strong")
CHARACTERS: dict[str, Msg] = {
    "random": pmsg("a robot's name", "Dizzy"),
    "easy": pmsg("a robot's name", "Pip"),
    "medium": pmsg("a robot's name", "Bolt"),
    "strong": pmsg("a robot's name", "Nova"),
}

# The quickest and the slowest that each strength slaps a pair, in seconds.
_REACTIONS = {"random": (1.5, 5.5), "easy": (1.7, 3.3), "medium": (0.9, 1.9), "strong": (0.5, 1.0)}


def choose_move(
    level: str, view: AnyView, seat: int, legal: Sequence[Move], dice: Dice, effort: float = 1.0
) -> Move:
    """One of `legal`, the moves of `seat`, as a player of the strength `level` chooses it.

    `effort` scales the work that `strong` may do.
    """
    if level not in STRENGTHS:
        raise ValueError(f"unknown level {level!r}")
    moves = _playable(legal)
    if len(moves) == 1:
        return moves[0]
    if level == "random":
        return dice.choice(moves)
    bot = bot_for(view.game)
    if level == "easy":
        return bot.easy(view, seat, moves, dice)
    if level == "medium":
        return bot.medium(view, seat, moves, dice)
    if move := bot.own_search(view, seat, moves, dice, effort):
        return move
    return search(bot, view, seat, moves, dice, round(effort * bot.budget))


def advise(view: AnyView, seat: int, legal: Sequence[Move]) -> Advice:
    """A good move and why, from what the seat can see. The same view gets the same advice."""
    bot, moves = bot_for(view.game), _playable(legal)
    advice = bot.checked_by_sample(view, moves, bot.advise(view, seat, moves))
    return checked(bot, view, moves, advice)


def reaction_seconds(strength: str, dice: Dice) -> float:
    """How long the strength takes to notice a pair: most often near the middle of its range."""
    quickest, slowest = _REACTIONS[strength]
    return quickest + (slowest - quickest) * (dice.fraction() + dice.fraction()) / 2


def _playable(legal: Sequence[Move]) -> list[Move]:
    # `time` belongs to the clock, not to a player.
    return [move for move in legal if move.verb != "time"]
