"""Builds the ways for calculations in which a number or the answer is below zero."""

from collections.abc import Iterator

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, MULTIPLY
from cardtable.coach.ways.diagrams import ASKED, ArrayDiagram, RowGroup, RowsDiagram
from cardtable.coach.ways.multiplying import LARGEST_ARRAY
from cardtable.coach.ways.number_line import NumberLineBuilder, through
from cardtable.coach.ways.way import Way, WayName, WayStep, in_figures, minus, plus
from cardtable.words import msg, number


def ways_across_zero(fact: Fact) -> Iterator[Way]:
    """For a sum or a difference of two numbers."""
    start, right = fact.operands
    change = right if fact.operation == ADD else -right
    yield _on_the_line(fact, start, change)
    if start * change < 0 and max(abs(start), abs(change)) <= LARGEST_ARRAY:
        yield _cancel_out(fact, start, change)


def _on_the_line(fact: Fact, start: int, change: int) -> Way:
    end, right = start + change, fact.operands[1]
    line = NumberLineBuilder(start, (-start, end) if start * end < 0 else (change,) * bool(change))
    if start * end < 0:
        steps = through(line)
    elif not change:
        text = msg("A hop of zero goes nowhere. What is {fact}?", fact=in_figures(fact))
        steps = [WayStep(text, fact, (line.after(0),))]
    elif start < 0 and end < 0:
        size = abs(change)
        text = msg("You are {depth} below zero, and go {size} further down. How far below now?")
        depth = plus(-start, size)
        if change > 0:
            text = msg("You are {depth} below zero, and come up {size}. How far below now?")
            depth = minus(-start, size)
        first = line.step(text.fill(depth=-start, size=size), depth, 0)
        steps = [first, _below_zero(-end)._replace(diagrams=first.diagrams[-1:])]
    else:
        steps = [line.hop(0)]
    if right < 0:
        text = msg("Adding {right} is a hop back. How long is the hop?")
        if change > 0:
            text = msg("Adding {right} goes back, so taking it away goes on. How long is the hop?")
        waiting = line.after(0)._replace(hop_labels=(ASKED,) if len(line.hops) == 1 else ("", ""))
        steps.insert(0, WayStep(text.fill(right=right), minus(0, right), (waiting,)))
    return line.way(WayName.FROM_ZERO, steps)


def _below_zero(depth: int) -> WayStep:
    return WayStep(msg("Which number is {depth} below zero?", depth=depth), minus(0, depth), ())


def _cancel_out(fact: Fact, start: int, change: int) -> Way:
    black, red = max(start, change), -min(start, change)
    rows = RowsDiagram(black, red, (number(black), number(-red)), signed=True)
    pairs = [rows._replace(cancelled=count) for count in range(min(black, red) + 1)]
    text = msg("A black counter and a red one make zero. Pair them. How many are left over?")
    if fact.operation != ADD:
        same = msg("Taking away {right} is the same as adding {change}. {question}")
        text = same.fill(right=fact.operands[1], change=change, question=text)
    over = abs(black - red)
    steps = [WayStep(text, minus(max(black, red), min(black, red)), tuple(pairs))]
    asking = (pairs[-1]._replace(total=ASKED),)
    if red > black:
        text = msg("Each red counter is −1. What do the ones left over make?")
        steps.append(WayStep(text, minus(0, over), asking))
    elif over:
        text = msg("Each black counter is 1. What do the ones left over make?")
        steps.append(WayStep(text, plus(0, over), asking))
    return Way(WayName.CANCEL_OUT, tuple(steps), pairs[-1]._replace(total=number(black - red)))


def sign_last(fact: Fact) -> Way:
    """For a product or a quotient of two numbers."""
    left, right = map(abs, fact.operands)
    plain = Fact(fact.operation, (left, right))
    size, is_product = plain.result, fact.operation == MULTIPLY
    rows = left if is_product else size
    array = ArrayDiagram(right, (RowGroup(rows),) * bool(rows), total=ASKED)
    text = msg("Leave out the minus signs for now. What is {fact}?", fact=in_figures(plain))
    first = WayStep(text, plain, (array if is_product else array._replace(total=str(left)),))
    if not size:
        return Way(WayName.SIGN_LAST, (first,), array._replace(total="0"))
    line = NumberLineBuilder(0, (fact.result,))
    if fact.result < 0:
        text = msg("With one minus sign, the answer is {size} below zero. Which number is that?")
    else:
        text = msg(
            "Two minus signs undo each other: it is {size} above zero. Which number is that?"
        )
    return line.way(WayName.SIGN_LAST, [first, line.hop(0, text)])
