"""Builds the ways to find the larger of two fractions, neither of which is more than a whole."""

from collections.abc import Iterator
from math import lcm

from cardtable.coach.facts import FRACTIONS, Fact
from cardtable.coach.ways.diagrams import FractionDiagram
from cardtable.coach.ways.way import Way, WayName, WayStep, minus, plus, times
from cardtable.words import Msg, msg


def ways_to_compare(fact: Fact) -> Iterator[Way]:
    """Best first. Each way is offered only where its reason decides the question."""
    top, bottom, other_top, other_bottom = fact.operands
    bars = FractionDiagram(((top, bottom), (other_top, other_bottom)), (top, other_top))
    if bottom == other_bottom:
        yield _same_bottom(fact, bars)
        return
    if top == other_top:
        yield _same_top(fact, bars)
    leads = (2 * top - bottom, 2 * other_top - other_bottom)
    if leads[0] * leads[1] <= 0:
        yield _against_a_half(fact, bars)
    gaps = (bottom - top, other_bottom - other_top)
    if gaps[0] == gaps[1] or 0 in gaps:
        yield _from_a_whole(fact, bars)
    yield _equal_parts(fact, bars)


def _written(bars: FractionDiagram, at: int) -> str:
    return "{}/{}".format(*bars.fractions[at])


def _shading(bars: FractionDiagram) -> tuple[FractionDiagram, ...]:
    """Empty bars, and then one more bar shaded at each touch."""
    return bars._replace(shaded=(0, 0)), bars._replace(shaded=(bars.shaded[0], 0)), bars


def _verdict(fact: Fact, reason: Msg, *diagrams: FractionDiagram) -> WayStep:
    return WayStep(msg("{reason} Which is larger?", reason=reason), fact, diagrams)


def _same_bottom(fact: Fact, bars: FractionDiagram) -> Way:
    few, many = sorted(bars.shaded)
    text = msg("The parts are the same size. How many more is {many} than {few}?")
    steps = (
        WayStep(text.fill(many=many, few=few), minus(many, few), _shading(bars)),
        _verdict(fact, msg("With parts of one size, more parts make more."), bars),
    )
    return Way(WayName.SAME_BOTTOM, steps, bars)


def _same_top(fact: Fact, bars: FractionDiagram) -> Way:
    (top, bottom), (_, other_bottom) = bars.fractions
    reason = msg("Cutting a bar into more parts makes each part smaller.")
    parts = Fact(FRACTIONS, (1, bottom, 1, other_bottom))
    units = FractionDiagram(((1, bottom), (1, other_bottom)), (1, 1))
    steps = [_verdict(parts, reason, *_shading(units))]
    if top > 1:
        reason = msg("Both have the same number of parts.")
        first_full = bars._replace(shaded=(top, 1))
        steps.append(_verdict(fact, reason, bars._replace(shaded=(1, 1)), first_full, bars))
    return Way(WayName.SAME_TOP, tuple(steps), bars)


def _against_a_half(fact: Fact, bars: FractionDiagram) -> Way:
    bars = bars._replace(half_line=True)
    empty, first, both = _shading(bars)

    def doubling(at: int) -> Msg:
        text = msg("Is {fraction} more than a half? To see, double its top, {top}.")
        return text.fill(fraction=_written(bars, at), top=bars.shaded[at])

    def finding(at: int) -> Msg:
        top, bottom = bars.fractions[at]
        if 2 * top == bottom:
            text = msg("{fraction} is a half.")
        elif 2 * top > bottom:
            text = msg("{double} is more than {bottom}, so {fraction} is more than a half.")
        else:
            text = msg("{double} is less than {bottom}, so {fraction} is less than a half.")
        return text.fill(double=2 * top, bottom=bottom, fraction=_written(bars, at))

    second = msg("{reason} Now double the other top, {top}.", reason=finding(0), top=bars.shaded[1])
    steps = (
        WayStep(doubling(0), plus(bars.shaded[0], bars.shaded[0]), (empty, first)),
        WayStep(second, plus(bars.shaded[1], bars.shaded[1]), (first, both)),
        _verdict(fact, finding(1), both),
    )
    return Way(WayName.AGAINST_A_HALF, steps, both)


def _from_a_whole(fact: Fact, bars: FractionDiagram) -> Way:
    text = msg("How many parts is {fraction} short of a whole?")
    steps = [
        WayStep(
            text.fill(fraction=_written(bars, at)),
            minus(bottom, top),
            (bars._replace(gaps=at), bars._replace(gaps=at + 1)),
        )
        for at, (top, bottom) in enumerate(bars.fractions)
    ]
    reason = msg("A smaller gap leaves more, and smaller parts make a smaller gap.")
    if any(top == bottom for top, bottom in bars.fractions):
        reason = msg("A bar with no gap is a whole.")
    end = bars._replace(gaps=2)
    return Way(WayName.FROM_A_WHOLE, (*steps, _verdict(fact, reason, end)), end)


def _equal_parts(fact: Fact, bars: FractionDiagram) -> Way:
    (_, bottom), (_, other_bottom) = bars.fractions
    common = lcm(bottom, other_bottom)
    cuts = (common // bottom, common // other_bottom)
    stages = (bars, bars._replace(cuts=(cuts[0], 1)), bars._replace(cuts=cuts))
    text = msg("Cut each part of {fraction} into {cuts}. How many small parts are shaded?")
    steps = [
        WayStep(
            text.fill(fraction=_written(bars, at), cuts=cuts[at]),
            times(bars.shaded[at], cuts[at]),
            stages[at : at + 2],
        )
        for at in (0, 1)
        if cuts[at] > 1
    ]
    reason = msg("Now the parts are the same size: {first} of them, and {second}.")
    reason = reason.fill(first=bars.shaded[0] * cuts[0], second=bars.shaded[1] * cuts[1])
    return Way(WayName.EQUAL_PARTS, (*steps, _verdict(fact, reason, stages[2])), stages[2])
