"""Builds the ways to take a number from one that is at least as large."""

from collections.abc import Iterator

from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.coach.ways import number_line
from cardtable.coach.ways.adding import (
    counted,
    double_question,
    ids,
    in_frames,
    ones_first,
    unchanged,
)
from cardtable.coach.ways.diagrams import ASKED, BarDiagram, FrameDiagram, RowsDiagram
from cardtable.coach.ways.number_line import MOST_COUNTED, NumberLineBuilder
from cardtable.coach.ways.way import Way, WayName, WayStep, minus, plain_step, plus
from cardtable.words import Msg, msg


def ways_to_subtract(whole: int, part: int) -> Iterator[Way]:
    """Best first. Counting comes early for a small number, and last for any other."""
    left = whole - part
    if not part:
        yield unchanged(minus(whole, 0), msg("Taking zero takes nothing. What is {fact}?"))
        return
    if not left:
        yield _take_all(whole)
        return
    if whole == 10:
        text = msg("The ten-frame is full. Take away {part}. How many are left?")
        yield _take(WayName.PAIR_TO_TEN, whole, part, text)
    elif 10 < whole <= 20 and 10 in (part, left):
        yield _ten_or_ones(whole, part)
    if part == left <= 5:
        yield _half(part)
    counting = [number_line.counting(whole, -part)] * (part <= 2)
    yield from counting
    yield from _from_helping_facts(whole, part)
    if left <= 3 < part:
        yield number_line.counting_up(whole, part)
    if not counting and part <= MOST_COUNTED:
        yield number_line.counting(whole, -part)


def _from_helping_facts(whole: int, part: int) -> Iterator[Way]:
    left = whole - part
    # The next five or ten above the part, if it comes before the whole.
    landmark = 5 if part < 5 < whole < 10 else part + 10 - part % 10
    helps = part > 2 and part % 10 > 0 and landmark < whole and landmark != left
    up_to_it = [_up_to_it(whole, part, landmark)] if helps else []
    if left == 1 < part:
        yield _nearly_all(whole)
    if whole > 20:
        if left < 10:
            yield from up_to_it
        yield from number_line.for_larger_numbers(whole, -part)
        yield from up_to_it if left >= 10 and part > 10 else ()
        return
    if part == 9 and whole > 10 > left:
        yield number_line.ten_then_adjust(whole, -part)
    yield from up_to_it if part == 8 and left < 10 else ()
    if whole > 10 > max(left, part):
        yield _down_through(10, whole, part)
    elif 10 > whole > 5 > left:
        yield _down_through(5, whole, part)
    elif left > 10:
        start = FrameDiagram(in_frames(whole), left, ("10", str(whole - 10)), ())
        end = _after_taking(whole, left, left, ("10", str(left - 10)))
        yield ones_first(whole, minus(whole - 10, part), start, end)
    elif part > 10:
        yield from number_line.for_larger_numbers(whole, -part)
    yield from up_to_it if part != 8 and left < 10 else ()
    if part == left > 5:
        yield _half(part)
    if abs(part - left) == 1 and 2 < part <= 10:
        yield _near_double(whole, part)


def _after_taking(whole: int, left: int, now: int, labels: tuple[str, ...]) -> FrameDiagram:
    """The frames with `now` counters still in them, on the way from `whole` down to `left`."""
    frames, dish = in_frames(now, len(in_frames(whole))), tuple(reversed(ids(now, whole)))
    return FrameDiagram(frames, left, (*labels, "", "")[: len(frames)], dish, str(len(dish) or ""))


def _take(name: WayName, whole: int, part: int, text: Msg) -> Way:
    """One step, in which each touch takes a counter."""
    left = whole - part
    start = _after_taking(whole, left, whole, tuple(str(len(each)) for each in in_frames(whole)))
    taking = [
        _after_taking(whole, left, now, (ASKED if now == left else "",))
        for now in reversed(range(left, whole))
    ]
    step = WayStep(text.fill(part=part), minus(whole, part), (start, *taking))
    return Way(name, (step,), _after_taking(whole, left, left, (str(left),)))


def _take_all(whole: int) -> Way:
    text = msg("Take away all {part}. How many are left?", part=whole)
    if whole <= 10:
        return _take(WayName.ZERO, whole, whole, text)
    line = NumberLineBuilder(whole, (-whole,))
    return line.way(WayName.ZERO, [line.hop(0, text)])


def _ten_or_ones(whole: int, part: int) -> Way:
    """Takes the full ten, or all of the ones, from a number between 11 and 20."""
    ones, ten = ids(10, whole), ids(0, 10)
    start = FrameDiagram((ten, ones), 10, ("10", str(whole - 10)), ())
    frames, dish, at = (((), ones), ten, 1) if part == 10 else ((ten, ()), ones, 0)

    def taken(label: str) -> FrameDiagram:
        return FrameDiagram(frames, 10, ("", label) if at else (label, ""), dish, str(part))

    text = msg("{whole} is 10 and {ones}. Take away the {part}. How many are left?")
    text = text.fill(whole=whole, ones=whole - 10, part=part)
    step = WayStep(text, minus(whole, part), (start, taken(ASKED)))
    return Way(WayName.TENS_AND_ONES, (step,), taken(str(whole - part)))


def _half(size: int) -> Way:
    rows = RowsDiagram(size, size, ("", str(size)), total=str(2 * size))
    end = RowsDiagram(size, size, (str(size), str(size)), taken=1)
    text = msg("Two equal rows make {whole}. Take one row away. How many are left?")
    diagrams = (rows, end._replace(labels=(ASKED, str(size))))
    step = WayStep(text.fill(whole=2 * size), minus(2 * size, size), diagrams)
    return Way(WayName.DOUBLE, (step,), end)


def _near_double(whole: int, part: int) -> Way:
    left, double = whole - part, 2 * part
    equal = RowsDiagram(part, part, (str(part), str(part)), total=ASKED)
    diagrams = (equal._replace(lined_up=False, total=""), equal)
    text, fact = msg("{whole} is one more than {double}. What is one more than {part}?"), plus
    if left < part:
        text, fact = msg("{whole} is one less than {double}. What is one less than {part}?"), minus
    rows = RowsDiagram(left, part, (ASKED, str(part)), total=str(whole))
    taken = rows._replace(taken=1, total="")
    steps = (
        WayStep(double_question(part), plus(part, part), diagrams),
        WayStep(text.fill(whole=whole, double=double, part=part), fact(part, 1), (rows, taken)),
    )
    return Way(WayName.NEAR_DOUBLE, steps, taken._replace(labels=(str(left), str(part))))


def _nearly_all(whole: int) -> Way:
    line = NumberLineBuilder(whole, (-whole, 1))
    first = msg("{part} is nearly all of {start}. What if you take all {size}?", part=whole - 1)
    second = msg("That took {over} too many. Hop on {over} from {start}.", over=1)
    return line.way(WayName.NEARLY_ALL, [line.hop(0, first), line.hop(1, second)])


def _down_through(landmark: int, whole: int, part: int) -> Way:
    left, first = whole - part, whole - landmark
    second = part - first

    def at(now: int, label: object = "") -> FrameDiagram:
        return _after_taking(whole, left, now, (str(label),))

    start = _after_taking(whole, left, whole, tuple(str(len(each)) for each in in_frames(whole)))
    down = [
        at(now, landmark if now == landmark else "") for now in reversed(range(landmark, whole))
    ]
    rest = [at(now, ASKED if now == left else "") for now in reversed(range(left, landmark))]
    text = msg("You must take {part}, and you have taken {gone}. How many more to take?")
    steps = (
        WayStep(
            msg("How many do you take from {whole} to leave {end}?", whole=whole, end=landmark),
            minus(whole, landmark),
            (start, *(each._replace(dish_label=ASKED) for each in down)),
            gap=SUBTRACT,
        ),
        WayStep(
            text.fill(part=part, gone=first),
            minus(part, first),
            counted(down[-1], tuple(reversed(ids(left, landmark)))),
        ),
        plain_step(minus(landmark, second), down[-1], *rest),
    )
    aloud = msg("I take {first} to get to {middle}, and {second} more leaves {answer}.")
    aloud = aloud.fill(first=first, middle=landmark, second=second, answer=left)
    name = WayName.DOWN_THROUGH_TEN if landmark == 10 else WayName.DOWN_THROUGH_FIVE
    return Way(name, steps, at(left, left), aloud)


def _up_to_it(whole: int, part: int, landmark: int) -> Way:
    first, second = landmark - part, whole - landmark

    def bar(placed: int, one: object = "", other: object = "", gap: object = "") -> BarDiagram:
        return BarDiagram(whole, part, (first, second), placed, (str(one), str(other)), str(gap))

    text = msg("{part} and how many make {whole}?")
    steps = (
        WayStep(
            text.fill(part=part, whole=landmark),
            minus(landmark, part),
            (bar(0, ASKED), bar(1, ASKED)),
            gap=ADD,
        ),
        WayStep(
            text.fill(part=landmark, whole=whole),
            minus(whole, landmark),
            (bar(1, first, ASKED), bar(2, first, ASKED)),
            gap=ADD,
        ),
        WayStep(
            msg("The gap is {first} and {second}. How many is that?", first=first, second=second),
            plus(first, second),
            (bar(2, first, second, ASKED),),
        ),
    )
    aloud = msg("From {part} it is {first} to {middle}, and {second} more. That is {answer}.")
    aloud = aloud.fill(part=part, first=first, middle=landmark, second=second, answer=whole - part)
    return Way(WayName.UP_TO_IT, steps, bar(2, first, second, whole - part), aloud)
