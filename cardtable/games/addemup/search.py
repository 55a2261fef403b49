"""Finds every set of cards that can make a target, with an easy calculation for each."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.engine.cards import Card, Cards
from cardtable.games.addemup.calculation import Branch, Calculation, Tree, Worth, tokens_of

# A tree with the cards' values in place of the cards, so that all suits share one search.
_Shape = int | tuple["_Shape", Operation, "_Shape"]
# How hard a calculation is for a child, and the calculation.
_Found = tuple[float, _Shape]
_Values = tuple[int, ...]

_BRACKETS_COST, _NEGATIVE_COST = 4, 10


def find_calculations(
    cards: Cards, worth: Worth, target: int, most: int, operations: Sequence[Operation]
) -> list[Calculation]:
    """Returns one calculation for each set of two to `most` cards that can make `target`.

    With multiplying, `most` is four or fewer.
    """
    # Largest first, so that a calculation reads naturally and seldom dips below zero.
    cards = tuple(sorted(cards, key=lambda card: (-worth(card), card)))
    if MULTIPLY in operations:
        return _with_times(cards, worth, target, most, DIVIDE in operations)
    if SUBTRACT in operations:
        return _with_plus_and_minus(cards, worth, target, most)
    return _with_plus(cards, worth, target, most)


def _with_plus(cards: Cards, worth: Worth, target: int, most: int) -> list[Calculation]:
    totals = [0]
    for value in map(worth, cards):
        totals += [total + value for total in totals]
    sets = (
        [card for at, card in enumerate(cards) if subset >> at & 1]
        for subset, total in enumerate(totals)
        if total == target and 2 <= subset.bit_count() <= most
    )
    return [Calculation(tuple(t for card in each for t in ("+", card))[1:]) for each in sets]


def _with_plus_and_minus(cards: Cards, worth: Worth, target: int, most: int) -> list[Calculation]:
    values = [worth(card) for card in cards]
    zero = sum(map(abs, values)) + abs(target)
    # For each subset, the totals that it can make with any signs, as bits.
    free, bit = [1 << zero], zero + target
    for size in map(abs, values):
        free += [totals << size | totals >> size for totals in free]
    return [
        found
        for subset, totals in enumerate(free)
        if totals >> bit & 1
        and 2 <= subset.bit_count() <= most
        and (found := _trace(cards, values, free, subset, bit))
    ]


def _trace(
    cards: Cards, values: Sequence[int], free: Sequence[int], subset: int, bit: int
) -> Calculation | None:
    """Returns None if every card must be subtracted, since the first of a calculation is added."""
    # Adding wherever that can still work finds a plus if there is one to find.
    added: list[Card | str] = []
    subtracted: list[Card | str] = []
    while subset:
        index = (subset & -subset).bit_length() - 1
        subset &= subset - 1
        rest = bit - values[index]
        if rest >= 0 and free[subset] >> rest & 1:
            added += "+", cards[index]
            bit = rest
        else:
            subtracted += "-", cards[index]
            bit += values[index]
    return Calculation(tuple(added[1:] + subtracted)) if added else None


def _with_times(
    cards: Cards, worth: Worth, target: int, most: int, divides: bool
) -> list[Calculation]:
    values, found = [worth(card) for card in cards], []
    for size in range(2, most + 1):
        sets = zip(combinations(cards, size), combinations(values, size), strict=True)
        for chosen, worths in sets:
            if shape := _easiest(worths, target, divides):
                found.append(Calculation(tokens_of(_with_cards(shape, list(chosen), worth))))
    return found


def _with_cards(shape: _Shape, unused: list[Card], worth: Worth) -> Tree:
    if isinstance(shape, int):
        return unused.pop([*map(worth, unused)].index(shape))
    left, operation, right = shape
    return Branch(_with_cards(left, unused, worth), operation, _with_cards(right, unused, worth))


@lru_cache(maxsize=20_000)
def _easiest(values: _Values, target: int, divides: bool) -> _Shape | None:
    """Works back from the target, which spares listing all that four cards can make."""
    best: _Found | None = None
    for many, few in _splits(values):
        larger, smaller = _results(many, divides), _results(few, divides)
        for value, part in smaller.items():
            # With a zero, any number at all may be multiplied to make a target of 0.
            wanted = _partners(value, target) if value or target else larger
            for other in larger.keys() & wanted:
                for result, found in _joined(other, larger[other], value, part, divides):
                    if result == target and (best is None or found[0] < best[0]):
                        best = found
    return best and best[1]


def _partners(value: int, target: int) -> tuple[int, ...]:
    """Returns every number that could make the target with `value`, and a few that cannot."""
    quotients = (target // (value or 1), value // (target or 1))
    return (target - value, target + value, value - target, target * value, *quotients)


@cache
def _results(values: _Values, divides: bool) -> dict[int, _Found]:
    """Returns all that up to three cards can make, each by its easiest calculation."""
    if len(values) == 1:
        return {values[0]: (0, values[0])}
    best: dict[int, _Found] = {}
    for many, (value,) in _splits(values):
        for other, part in _results(many, divides).items():
            for result, found in _joined(other, part, value, (0, value), divides):
                if result not in best or found[0] < best[result][0]:
                    best[result] = found
    return best


def _splits(values: _Values) -> list[tuple[_Values, _Values]]:
    """Returns each way to part the values in two, with the larger part first."""
    splits = [(values[:at] + values[at + 1 :], values[at : at + 1]) for at in range(len(values))]
    if len(values) == 4:
        a, b, c, d = values
        splits += [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
    return list(dict.fromkeys(reversed(splits)))


def _joined(
    a: int, first: _Found, b: int, second: _Found, divides: bool
) -> Iterator[tuple[int, _Found]]:
    """Yields each result of one operation on `a` and `b`, which `first` and `second` make."""
    (cost, one), (other_cost, other) = first, second
    cost += other_cost + (abs(a) + abs(b)) / 40 + _NEGATIVE_COST * ((a < 0) + (b < 0))
    forwards = cost + _BRACKETS_COST * (type(other) is tuple)
    backwards = cost + _BRACKETS_COST * (type(one) is tuple)
    yield a + b, (forwards + 1, (one, ADD, other))
    yield a - b, (forwards + 1, (one, SUBTRACT, other))
    yield b - a, (backwards + 1, (other, SUBTRACT, one))
    yield a * b, (forwards + 1, (one, MULTIPLY, other))
    # Where a game divides, dividing is what it practises, so it is preferred. Not so ÷ 1.
    if divides and b and not a % b:
        yield a // b, (forwards + 2 * (b == 1), (one, DIVIDE, other))
    if divides and a and not b % a:
        yield b // a, (backwards + 2 * (a == 1), (other, DIVIDE, one))
