"""Computes confidence intervals, and decides whether two averages really differ.

A class watches the games come in, and may stop or play on as it likes. An ordinary confidence
interval holds for one look only, so the margins here are a confidence sequence: they hold for every
number of games at once.
"""

from collections.abc import Sequence
from enum import Enum
from math import fsum, inf, sqrt
from typing import NamedTuple

# The lab tells the class that chance fools it at most this often.
ONE_TIME_IN = 20
RISK = 1 / ONE_TIME_IN

# The precision of the normal prior on the effect's size. Smaller is keener with few games.
_PRIOR_GAMES = 4
# "About the same" is within this part of a count, or this much of a share or of a very small count.
_NEAR_PART, _NEAR_AMOUNT = 0.1, 0.05


class Finding(Enum):
    LESS = "less"
    SAME = "same"
    MORE = "more"
    # Several comparisons that disagree.
    MIXED = "mixed"
    UNSURE = "unsure"
    # The rule sets count different things, so no number of games could compare them.
    UNLIKE = "unlike"


class Spread(NamedTuple):
    games: int
    mean: float
    variance: float


def spread_of(counts: Sequence[tuple[float, int]]) -> Spread:
    """`counts` has each amount, and how many games had it."""
    games = sum(times for _, times in counts)
    mean = fsum(amount * times for amount, times in counts) / max(1, games)
    squares = fsum((amount - mean) ** 2 * times for amount, times in counts)
    return Spread(games, mean, squares / max(1, games - 1))


def margin(spread: Spread, risk: float = RISK) -> float:
    """How far the true mean may be from the one seen: infinite while the games are too few."""
    games = spread.games
    if not games:
        return inf
    # The margin is the distance at which a t-test's mixture likelihood ratio reaches 1 / risk.
    weight = _PRIOR_GAMES / (_PRIOR_GAMES + games)
    ratio = (risk**2 * weight) ** (-1 / games)
    if ratio * weight >= 1:
        return inf
    # Ten games with no draw do not show that draws never happen, so allow for one odd game.
    variance = spread.variance + 1 / games
    return sqrt(variance * (ratio - 1) / (1 - ratio * weight))


def compare(new: Spread, old: Spread, risk: float, *, is_share: bool) -> Finding:
    """Whether `new` is more or less than `old`. They come from separate games."""
    games = min(new.games, old.games)
    gap = new.mean - old.mean
    error = margin(Spread(games, gap, new.variance + old.variance), risk)
    if abs(gap) > error:
        return Finding.MORE if gap > 0 else Finding.LESS
    near = max(_NEAR_AMOUNT, 0 if is_share else _NEAR_PART * (new.mean + old.mean) / 2)
    return Finding.SAME if abs(gap) + error <= near else Finding.UNSURE
