"""Computes averages without `statistics`, whose import of `decimal` slows each start and worker."""

from collections.abc import Iterable
from math import fsum


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return fsum(listed) / len(listed)
