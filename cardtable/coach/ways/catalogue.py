"""Lists the ways to work out a fact, and puts them in order for one child."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from cardtable.coach.difficulty import fact_of
from cardtable.coach.estimate import Estimate
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT
from cardtable.coach.ways import negatives, number_line
from cardtable.coach.ways.adding import ways_to_add
from cardtable.coach.ways.dividing import ways_to_divide
from cardtable.coach.ways.fractions import ways_to_compare
from cardtable.coach.ways.multiplying import LARGEST_ARRAY, tens_and_ones, ways_to_multiply
from cardtable.coach.ways.subtracting import ways_to_subtract
from cardtable.coach.ways.way import Way, WayName, plus, times

# The facts that a way leans on, each with the smaller number first.
HELPING_FACTS = (
    *(plus(small, large) for large in range(11) for small in range(large + 1)),
    *(times(small, large) for large in range(LARGEST_ARRAY + 1) for small in range(large + 1)),
)
_HELPING = frozenset(HELPING_FACTS)
_KNOWN_FROM = 0.6
# A fraction's bar has room for this many parts.
LARGEST_BOTTOM = 24


@lru_cache(maxsize=256)
def ways_for(fact: Fact) -> tuple[Way, ...]:
    """Best first for a child who knows the easier facts. Empty unless it is a calculation."""
    found: dict[WayName, Way] = {}
    for way in _candidates(fact):
        if not found or not _leans_on(way, fact):
            found.setdefault(way.name, way)
    return tuple(found.values())


def _leans_on(way: Way, fact: Fact) -> bool:
    """Whether a way needs, on the way to the fact, the fact itself."""
    return any(fact_of(*step.fact) == fact_of(*fact) for step in way.steps[:-1])


def _candidates(fact: Fact) -> Iterable[Way]:
    operation, operands = fact
    if operation == FRACTIONS and fact.can_be_written:
        is_proper = operands[0] <= operands[1] and operands[2] <= operands[3]
        return ways_to_compare(fact) if is_proper and max(operands) <= LARGEST_BOTTOM else ()
    if operation == DIGITS and len(operands) == 2 and set(operands) <= set(range(10)):
        return (tens_and_ones(*operands),)
    if not fact.is_calculation:
        return ()
    if len(operands) > 2:
        return _for_a_chain(fact)
    if min(*operands, fact.result) < 0:
        is_additive = operation in (ADD, SUBTRACT)
        return negatives.ways_across_zero(fact) if is_additive else (negatives.sign_last(fact),)
    return _BY_OPERATION[operation](*operands)


_BY_OPERATION = {
    str(ADD): ways_to_add,
    str(SUBTRACT): ways_to_subtract,
    str(MULTIPLY): ways_to_multiply,
    str(DIVIDE): ways_to_divide,
}


def _for_a_chain(fact: Fact) -> Iterator[Way]:
    """No game multiplies or divides three numbers in one question, so those have no way."""
    first, *rest = fact.operands
    if fact.operation == SUBTRACT:
        yield number_line.one_at_a_time(first, [-each for each in rest])
    elif fact.operation == ADD and min(fact.operands) < 0:
        yield number_line.one_at_a_time(first, rest)
    elif fact.operation == ADD:
        yield from number_line.for_several(fact.operands)


def helping_fact(fact: Fact) -> Fact | None:
    """The one of the `HELPING_FACTS` that is this fact, its twin or its inverse."""
    if not fact.is_calculation or len(fact.operands) != 2:
        return None
    if fact.operation in (SUBTRACT, DIVIDE):
        fact = fact.inverse
    family = Fact(fact.operation, tuple(sorted(fact.operands)))
    return family if family in _HELPING else None


def likely_known(estimate: Estimate) -> set[Fact]:
    """The helping facts that a child's age and record say they can lean on."""
    return {fact for fact in HELPING_FACTS if estimate.chance(*fact) >= _KNOWN_FROM}


def ways_for_child(fact: Fact, known: Container[Fact] | None) -> list[Way]:
    """Puts first the ways whose steps this child knows.

    `known` holds some of the `HELPING_FACTS`, or is None for a child who is taken to know them all.
    Counting comes first only where every other way is mostly steps that the child does not know.
    """
    ways = ways_for(fact)
    if known is None or not ways or len(ways[0].steps) == 1 or ways[0].name.counts_in_ones:
        return list(ways)

    def share_unknown(way: Way) -> float:
        # Adding or taking 0 or 1 is no sign of knowing a helping fact, and no obstacle either.
        facts = filter(None, (helping_fact(step.fact) for step in way.steps))
        unknown = [each not in known for each in facts if min(each.operands) > 1]
        return sum(unknown) / max(1, len(unknown))

    # A way of one step leans on no other fact: its picture is simply counted.
    counting = [way for way in ways if way.name.counts_in_ones or len(way.steps) == 1]
    reasoned = sorted((way for way in ways if way not in counting), key=share_unknown)
    return counting + reasoned if share_unknown(reasoned[0]) > 1 / 2 else reasoned + counting
