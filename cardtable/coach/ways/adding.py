"""Builds the ways to add two numbers that are not negative."""

from collections.abc import Iterator

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD
from cardtable.coach.ways import number_line
from cardtable.coach.ways.diagrams import ASKED, FivesDiagram, FrameDiagram, RowsDiagram
from cardtable.coach.ways.number_line import MOST_COUNTED, NumberLineBuilder
from cardtable.coach.ways.way import Way, WayName, WayStep, in_figures, minus, plain_step, plus
from cardtable.words import Msg, msg


def ways_to_add(left: int, right: int) -> Iterator[Way]:
    """Best first. Counting comes early for a small number, and last for any other."""
    small, large = sorted((left, right))
    if not small:
        yield unchanged(plus(left, right), msg("Adding zero adds nothing. What is {fact}?"))
        return
    if large + small == 10:
        yield _pair_to_ten(large, small)
    elif large == 10 > small:
        yield _ten_and_ones(small)
    if large == small and (large <= 5 or large == 10):
        yield _double(large)
    counting = [number_line.counting(large, small, swapped=left < right)] * (small <= 2)
    yield from counting
    if large + small > 20:
        yield from number_line.for_larger_numbers(large, small)
    elif large > 10:
        yield _ones_first(large, small)
    elif large < 10:
        yield from _from_helping_facts(large, small)
    if not counting and small <= MOST_COUNTED:
        yield number_line.counting(large, small, swapped=left < right)


def _from_helping_facts(large: int, small: int) -> Iterator[Way]:
    """For two numbers below ten."""
    if large == small > 5:
        yield _fives(large, small)
    if large == small + 1 > 2:
        yield _near_double(large, small)
    if large == 9 and small > 1:
        yield number_line.ten_then_adjust(small, large)
    if large + small > 10:
        yield _make_ten(large, small)
    if large > small >= 5:
        yield _fives(large, small)
    if large == small + 2 > 4:
        yield _near_double(large, small)


def ids(start: int, end: int) -> tuple[int, ...]:
    return tuple(range(start, end))


def in_frames(count: int, frames: int = 0) -> tuple[tuple[int, ...], ...]:
    """Fills ten-frames in order. There are at least `frames` of them, and at least one."""
    frames = max(1, frames, -(-count // 10))
    return tuple(ids(10 * at, min(count, 10 * at + 10)) for at in range(frames))


def counted(diagram: FrameDiagram, counters: tuple[int, ...]) -> tuple[FrameDiagram, ...]:
    """The diagram, and then the same with one more of these counters counted at each touch."""
    return tuple(diagram._replace(counted=counters[:at]) for at in range(len(counters) + 1))


def unchanged(fact: Fact, text: Msg) -> Way:
    """The way in which nothing is added or taken: the dish beside the counters is empty."""
    count, text = fact.result, text.fill(fact=in_figures(fact))
    if count > 20:
        still = NumberLineBuilder(count, ()).after(0)
        return Way(WayName.ZERO, (WayStep(text, fact, (still,)),), still)
    frames = in_frames(count)
    end = FrameDiagram(frames, count, tuple(str(len(each)) for each in frames), (), "0")
    start = end._replace(labels=(*end.labels[:-1], ""))
    return Way(WayName.ZERO, (WayStep(text, fact, counted(start, frames[-1])),), end)


def _pair_to_ten(large: int, small: int) -> Way:
    start = FrameDiagram((ids(0, large),), large, (str(large),), ids(large, 10), str(small))
    filling = [
        FrameDiagram((ids(0, at),), large, (ASKED if at == 10 else "",), ids(at, 10))
        for at in range(large + 1, 11)
    ]
    text = msg("Put the {small} in with the {large}. How many are there now?")
    step = WayStep(text.fill(small=small, large=large), plus(large, small), (start, *filling))
    return Way(WayName.PAIR_TO_TEN, (step,), filling[-1]._replace(labels=("10",)))


def _ten_and_ones(ones: int) -> Way:
    start = FrameDiagram(in_frames(10, 2), 10, ("10", ""), ids(10, 10 + ones), str(ones))
    end = FrameDiagram(in_frames(10 + ones), 10, ("10", str(ones)), ())
    text = msg("Here is a full ten, and {ones} more. How many is that?", ones=ones)
    return Way(WayName.TENS_AND_ONES, (WayStep(text, plus(10, ones), (start, end)),), end)


def double_question(size: int) -> Msg:
    return msg("What is double {size}?", size=size)


def _double(size: int) -> Way:
    rows = RowsDiagram(size, size, (str(size), str(size)), total=ASKED)
    diagrams = (rows._replace(lined_up=False, total=""), rows)
    step = WayStep(double_question(size), plus(size, size), diagrams)
    return Way(WayName.DOUBLE, (step,), rows._replace(total=str(2 * size)))


def _near_double(large: int, small: int) -> Way:
    extra, double = large - small, 2 * small
    rows = RowsDiagram(large, small, (str(large), str(small)))
    paired = RowsDiagram(large, small, (str(small), str(small)), apart=True, total=ASKED)
    text = msg("{large} is {small} and {extra} more. What is double {small}?")
    first = WayStep(
        text.fill(large=large, small=small, extra=extra),
        plus(small, small),
        (rows._replace(lined_up=False), rows, paired),
    )
    second = WayStep(
        msg("Now add the {extra} sticking out. What is {double} and {extra}?").fill(
            extra=extra, double=double
        ),
        plus(double, extra),
        (paired._replace(total=str(double)), rows._replace(total=ASKED)),
    )
    aloud = msg("Double {small} is {double}, and {extra} more makes {answer}.")
    aloud = aloud.fill(small=small, double=double, extra=extra, answer=large + small)
    end = rows._replace(total=str(large + small))
    return Way(WayName.NEAR_DOUBLE, (first, second), end, aloud)


def _make_ten(large: int, small: int) -> Way:
    total, gap = large + small, 10 - large
    left = small - gap

    def moved(count: int, *labels: str) -> FrameDiagram:
        first = (*ids(0, large), *reversed(ids(total - count, total)))
        return FrameDiagram((first, ids(large, total - count)), large, labels)

    filling = [moved(at, "10" if at == gap else "", "") for at in range(1, gap + 1)]
    end = moved(gap, "10", str(left))
    steps = (
        WayStep(
            msg("{part} and how many make {whole}?", part=large, whole=10),
            minus(10, large),
            (moved(0, str(large), str(small)), *filling),
            gap=ADD,
        ),
        WayStep(
            msg("You took {gap} from the {small}. How many are left?", gap=gap, small=small),
            minus(small, gap),
            counted(moved(gap, "10", ASKED), end.frames[1]),
        ),
        plain_step(plus(10, left), end),
    )
    aloud = msg("{large} and {gap} make 10, and {left} more makes {answer}.")
    return Way(
        WayName.MAKE_TEN, steps, end, aloud.fill(large=large, gap=gap, left=left, answer=total)
    )


def _fives(large: int, small: int) -> Way:
    ones = large + small - 10

    def joined(count: int, *labels: object) -> FivesDiagram:
        return FivesDiagram(large, small, count, (str(labels[0]), str(labels[1])))

    text = msg("Each number has a five in it. What do the two fives make?")
    steps = [WayStep(text, plus(5, 5), (joined(0, large, small), joined(1, ASKED, "")))]
    text = msg("Now the ones. What is {fact}?", fact=in_figures(plus(large - 5, small - 5)))
    diagrams = (joined(1, 10, ""), joined(2, 10, ASKED))
    steps.append(WayStep(text, plus(large - 5, small - 5), diagrams))
    steps.append(plain_step(plus(10, ones), joined(2, 10, ones)))
    aloud = msg("The two fives make 10, and {ones} more makes {answer}.")
    aloud = aloud.fill(ones=ones, answer=10 + ones)
    return Way(WayName.FIVES, tuple(steps), joined(2, 10, ones), aloud)


def _ones_first(large: int, small: int) -> Way:
    """For a number from 11 to 19, where the sum is at most 20."""
    ones, total = large - 10, large + small
    start = FrameDiagram(in_frames(large), large, ("10", str(ones)), ids(large, total), str(small))
    end = FrameDiagram(in_frames(total), large, ("10", str(total - 10)), ())
    return ones_first(large, plus(ones, small), start, end)


def ones_first(teen: int, change: Fact, start: FrameDiagram, end: FrameDiagram) -> Way:
    """Leaves the full ten alone while the ones change, and then puts the two together."""
    ones = change.result
    text = msg("{whole} is {tens} and {ones}. What is {fact}?")
    first = WayStep(
        text.fill(whole=teen, tens=10, ones=teen - 10, fact=in_figures(change)),
        change,
        (start, end._replace(labels=("10", ASKED))),
    )
    return Way(WayName.ONES_FIRST, (first, plain_step(plus(10, ones), end)), end)
