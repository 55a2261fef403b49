"""Finds every set of cards that can make a target, with an easy calculation for each."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Operation
from cardtable.engine.cards import Card, Cards
from cardtable.games.addemup.calculation import Branch, Calculation, Tree, Worth, tokens_of

# How hard a calculation is for a child, and the calculation. Its cards have a worth and no suit,
# so that all suits share one search.
_Found = tuple[float, Tree]
_Values = tuple[int, ...]

_BRACKETS_COST, _NEGATIVE_COST = 4, 10
# Four cards that cost no more than this have no group and no negative number, so the search stops.
_EASY_ENOUGH = 6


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
            if pattern := _pattern(worths, target, divides):
                tokens = [each if isinstance(each, str) else chosen[each] for each in pattern]
                found.append(Calculation(tuple(tokens)))
    return found


@lru_cache(maxsize=20_000)
def _pattern(values: _Values, target: int, divides: bool) -> tuple[int | str, ...]:
    """Returns the easiest calculation's tokens, with an index into `values` for each card."""
    easiest = _easiest(values, target, divides)
    unused: list[int | None] = list(values)
    pattern: list[int | str] = []
    for token in tokens_of(easiest[1]) if easiest else ():
        if isinstance(token, Card):
            at = unused.index(token.value)
            unused[at] = None
            pattern.append(at)
        else:
            pattern.append(token)
    return tuple(pattern)


@lru_cache(maxsize=50_000)
def _easiest(values: _Values, target: int, divides: bool) -> _Found | None:
    """Works back from the target, which spares listing all that four cards can make."""
    if len(values) == 1:
        return 0, Card(target, "")
    best: _Found | None = None
    for many, few in _splits(values):
        larger = _results(many, divides)
        for b in _results(few, divides):
            # With a zero, any number at all may be multiplied to make a target of 0.
            for a in larger & _partners(b, target) if b or target else larger:
                for operation, is_reversed in _ways_to_make(target, a, b, divides):
                    cost = _cost(a, b, operation)
                    if best and cost >= best[0]:
                        continue
                    first, second = _easiest(many, a, divides), _easiest(few, b, divides)
                    assert first and second
                    left, right = (second, first) if is_reversed else (first, second)
                    cost += first[0] + second[0] + _BRACKETS_COST * isinstance(right[1], Branch)
                    if best is None or cost < best[0]:
                        best = cost, Branch(left[1], operation, right[1])
        # With a negative card no calculation is free of negative numbers, so the first will do.
        if best and (values[-1] < 0 or (len(values) == 4 and best[0] <= _EASY_ENOUGH)):
            break
    return best


@cache
def _partners(value: int, target: int) -> frozenset[int]:
    """Returns every number that could make the target with `value`, and a few that cannot."""
    quotients = (target // (value or 1), value // (target or 1))
    return frozenset((target - value, target + value, value - target, target * value, *quotients))


def _ways_to_make(target: int, a: int, b: int, divides: bool) -> Iterator[tuple[Operation, bool]]:
    """Yields each operation that makes the target of `a` and `b`, and whether `b` comes first."""
    if a + b == target:
        yield ADD, False
    if a * b == target:
        yield MULTIPLY, False
    for left, right, is_reversed in ((a, b, False), (b, a, True)):
        if left - right == target:
            yield SUBTRACT, is_reversed
        if divides and right and left == target * right:
            yield DIVIDE, is_reversed


def _cost(a: int, b: int, operation: Operation) -> float:
    # Where a game divides, dividing is what it practises, so it is preferred. Not so ÷ 1.
    own = 2 * (1 in (a, b)) if operation is DIVIDE else 1
    return own + (abs(a) + abs(b)) / 40 + _NEGATIVE_COST * ((a < 0) + (b < 0))


@cache
def _results(values: _Values, divides: bool) -> frozenset[int]:
    """Returns every number that up to three cards can make."""
    if len(values) == 1:
        return frozenset(values)
    results: list[int] = []
    for many, (b,) in _splits(values):
        for a in _results(many, divides):
            results += a + b, a - b, b - a, a * b
            if divides and not a % b:
                results.append(a // b)
            if divides and a and not b % a:
                results.append(b // a)
    return frozenset(results)


def _splits(values: _Values) -> list[tuple[_Values, _Values]]:
    """Returns each way to part the values in two, with the larger part first."""
    if len(values) == 2:
        return [(values[:1], values[1:])]
    if len(values) == 3:
        a, b, c = values
        return [((a, b), (c,)), ((a, c), (b,)), ((b, c), (a,))]
    a, b, c, d = values
    chains: list[tuple[_Values, _Values]] = [
        ((a, b, c), (d,)),
        ((a, b, d), (c,)),
        ((a, c, d), (b,)),
        ((b, c, d), (a,)),
    ]
    return [*chains, ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
