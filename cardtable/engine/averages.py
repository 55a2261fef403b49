"""Computes averages and tails without `statistics`, whose import of `decimal` slows each start."""

from collections.abc import Iterable
from math import exp, fsum, lgamma, log


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return fsum(listed) / len(listed)


def binomial_tail(count: int, tries: int, chance: float) -> float:
    """The chance of at least `count` successes. Logarithms keep a long game from overflowing."""
    if count <= 0 or chance >= 1:
        return 1
    if chance <= 0:
        return 0

    def log_chance_of(n: int) -> float:
        ways = lgamma(tries + 1) - lgamma(n + 1) - lgamma(tries - n + 1)
        return ways + n * log(chance) + (tries - n) * log(1 - chance)

    return sum(exp(log_chance_of(n)) for n in range(count, tries + 1))
