"""Shares out a class among tables."""

import random
from collections.abc import Callable, Iterable
from math import ceil

from cardtable.room.messages import Child
from cardtable.room.server_connections import JoinedLaptop


def group(
    laptops: Iterable[JoinedLaptop], seats: int, level: Callable[[Child], float] | None = None
) -> list[list[str]]:
    """The laptops' ids, table by table: at random, or with those of like `level` together."""
    waiting = [each for each in laptops if each.here and 0 < len(each.children) <= seats]
    random.shuffle(waiting)
    if level:
        waiting.sort(key=lambda each: sum(map(level, each.children)) / len(each.children))
    tables = []
    while waiting:
        # Tables are kept even: five children at tables of four sit as three and two.
        left = sum(len(each.children) for each in waiting)
        wanted = ceil(left / ceil(left / seats))
        table, taken = [], 0
        for each in tuple(waiting):
            if taken < wanted and taken + len(each.children) <= seats:
                waiting.remove(each)
                table.append(each.id)
                taken += len(each.children)
        tables.append(table)
    return tables
