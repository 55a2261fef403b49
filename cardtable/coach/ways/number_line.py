"""Builds the ways that hop along a number line, for sums and for differences."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations

from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, SUBTRACT
from cardtable.coach.ways.diagrams import ASKED, LineDiagram
from cardtable.coach.ways.way import Way, WayName, WayStep, in_figures, minus, plus
from cardtable.words import Msg, msg, nmsg, number

MOST_STEPS = 4
# More than this is never counted in ones.
MOST_COUNTED = 12


class NumberLineBuilder:
    """Makes the diagrams of one line of hops, as far as the child has come."""

    def __init__(
        self,
        start: int,
        hops: Sequence[int],
        cards: tuple[int, ...] = (),
        order: tuple[int, ...] = (),
    ) -> None:
        self.hops, self.stops = tuple(hops), tuple(accumulate(hops, initial=start))
        self._cards, self._order = cards, order

    def after(self, made: int, *, asking: bool = False) -> LineDiagram:
        """The line after this many hops. If it is `asking`, the last landing has no number yet."""
        stops = [number(stop) if at <= made else "" for at, stop in enumerate(self.stops)]
        if asking:
            stops[made] = ASKED
        hops = tuple(f"+{hop}" if hop > 0 else number(hop) for hop in self.hops)
        return LineDiagram(self.stops, made, tuple(stops), hops, self._cards, self._order)

    def step(self, text: Msg, fact: Fact, first: int, count: int = 1) -> WayStep:
        """A step that makes `count` hops, one at each touch, from the stop at index `first`."""
        last = first + count
        diagrams = [self.after(at, asking=at == last) for at in range(first, last + 1)]
        if first == 0 and list(self._order) != sorted(self._order):
            labels = ("",) * len(self.stops)
            unsorted = tuple(sorted(self._order))
            diagrams.insert(0, diagrams[0]._replace(order=unsorted, stop_labels=labels))
        return WayStep(text, fact, tuple(diagrams))

    def hop(self, at: int, text: Msg | None = None) -> WayStep:
        """A step that makes one hop."""
        here, hop = self.stops[at], self.hops[at]
        if not text:
            text = msg("You are at {start}. Hop on {size}. Where do you land?")
            if hop < 0:
                text = msg("You are at {start}. Hop back {size}. Where do you land?")
        return self.step(text.fill(start=here, size=abs(hop)), changed(here, hop), at)

    def way(self, name: WayName, steps: Sequence[WayStep], aloud: Msg | None = None) -> Way:
        return Way(name, tuple(steps), self.after(len(self.hops)), aloud)


def changed(start: int, change: int) -> Fact:
    return plus(start, change) if change >= 0 else minus(start, -change)


def counting(start: int, change: int, *, swapped: bool = False) -> Way:
    """Counts on or back in ones. `swapped` says that the fact has the smaller number first."""
    size, unit = abs(change), 1 if change > 0 else -1
    cards = ((size, start), (1, 0)) if swapped else ((), ())
    line, stride = NumberLineBuilder(start, [unit] * size, *cards), 1 if size <= 3 else 3
    steps = []
    for at in range(0, size, stride):
        count, here = min(stride, size - at), line.stops[at]
        text = msg("You are at {start}. Count on {size}. Where do you land?")
        if unit < 0:
            text = msg("You are at {start}. Count back {size}. Where do you land?")
        elif swapped and not at:
            text = msg("Put the larger first, and start at {start}. Count on {size}.")
        fact = changed(here, unit * count)
        steps.append(line.step(text.fill(start=here, size=count), fact, at, count))
    if unit < 0:
        return line.way(WayName.COUNT_BACK, steps)
    aloud = msg("I start at {start} and count on: {stops}.", start=start, stops=line.stops[1:])
    name = WayName.LARGER_FIRST if swapped else WayName.COUNT_ON
    return line.way(name, steps, aloud if size <= 3 else None)


def counting_up(whole: int, part: int) -> Way:
    """Finds a small difference by counting the hops from the smaller number to the larger."""
    line = NumberLineBuilder(part, [1] * (whole - part))
    labels = tuple(map(number, line.stops))
    diagrams = [line.after(at)._replace(stop_labels=labels) for at in range(len(line.stops))]
    text = msg("Hop from {start} up to {end}. How many hops is that?", start=part, end=whole)
    step = WayStep(text, minus(whole, part), tuple(diagrams), gap=ADD)
    return line.way(WayName.COUNT_UP, [step])


def ten_then_adjust(start: int, change: int) -> Way:
    """Adds or takes a number that ends in 8 or 9 as the next ten, and hops back."""
    unit = 1 if change > 0 else -1
    ten, over = abs(change) + -abs(change) % 10, -abs(change) % 10
    line = NumberLineBuilder(start, (unit * ten, -unit * over))
    numbers = {"near": abs(change), "ten": ten, "over": over}
    if unit > 0:
        first = msg("{near} is nearly {ten}. What is {start} and {ten}?")
        second = msg("{ten} is {over} more than {near}. Hop back {over} from {start}.")
        aloud = msg("{start} and {ten} make {far}. That is {over} too many, so it is {answer}.")
    else:
        first = msg("{near} is nearly {ten}. What is {start} take away {ten}?")
        second = msg("That took {over} too many. Hop on {over} from {start}.")
        aloud = msg("{start} take away {ten} is {far}. I put {over} back, so it is {answer}.")
    steps = [line.hop(0, first.fill(**numbers)), line.hop(1, second.fill(**numbers))]
    aloud = aloud.fill(**numbers, start=start, far=line.stops[1], answer=line.stops[2])
    return line.way(WayName.TEN_THEN_ADJUST, steps, aloud)


def for_larger_numbers(start: int, change: int) -> Iterator[Way]:
    """The ways on the line for a sum or a difference that goes beyond 20."""
    size, unit = abs(change), 1 if change > 0 else -1
    tens, ones = size - size % 10, size % 10
    # How far it is from the start to the next whole ten on the way.
    to_ten = -unit * start % 10
    if tens and ones:
        line = NumberLineBuilder(start, (unit * tens, unit * ones))
        first = msg("{whole} is {size} and {ones}. First hop on {size} from {start}.")
        if unit < 0:
            first = msg("{whole} is {size} and {ones}. First hop back {size} from {start}.")
        aloud = msg("The tens take me to {middle}, and the ones to {answer}.")
        yield line.way(
            WayName.TENS_THEN_ONES,
            [line.hop(0, first.fill(whole=size, ones=ones)), line.hop(1)],
            aloud.fill(middle=line.stops[1], answer=line.stops[2]),
        )
    elif tens:
        count = min(tens // 10, MOST_STEPS)
        hops = [unit * 10] * (count - 1) + [unit * (tens - 10 * (count - 1))]
        line = NumberLineBuilder(start, hops)
        yield line.way(WayName.TENS, [line.hop(at) for at in range(count)])
    elif 0 < to_ten < ones:
        yield _through_a_ten(start, unit * to_ten, unit * (ones - to_ten))
    else:
        yield _ones_first(start, change)
    if ones >= 8 and start + unit * (tens + 10) >= 0:
        yield ten_then_adjust(start, change)


def _through_a_ten(start: int, first: int, second: int) -> Way:
    line = NumberLineBuilder(start, (first, second))
    name = WayName.MAKE_TEN if first > 0 else WayName.DOWN_THROUGH_TEN
    return line.way(name, through(line))


def through(line: NumberLineBuilder) -> list[WayStep]:
    """Three steps over two hops: as far as the landmark, what is left, and where that lands."""
    start, landmark, first = line.stops[0], line.stops[1], line.hops[0]
    size = abs(sum(line.hops))
    waiting, there = line.after(0), line.after(1)
    reach = (ASKED, "")
    how_far = WayStep(
        msg("How far is it from {start} to {end}?", start=start, end=landmark),
        minus(max(start, landmark), min(start, landmark)),
        (
            waiting._replace(hop_labels=reach, stop_labels=there.stop_labels),
            there._replace(hop_labels=reach),
        ),
        gap=ADD if first > 0 else SUBTRACT,
    )
    text = msg("The whole hop is {size}, and you have gone {gone}. How much is left?")
    left = WayStep(
        text.fill(size=size, gone=abs(first)),
        minus(size, abs(first)),
        (there._replace(hop_labels=(there.hop_labels[0], ASKED)),),
    )
    return [how_far, left, line.hop(1)]


def _ones_first(start: int, change: int) -> Way:
    """Changes the ones, where the tens stay as they are or the start is a whole ten."""
    ones = start % 10 if start % 10 or change > 0 else 10
    tens, line = start - ones, NumberLineBuilder(start, (change,))
    if not ones:
        return line.way(WayName.TENS_AND_ONES, [line.hop(0)])
    small = changed(ones, change)
    text = msg("{whole} is {tens} and {ones}. What is {fact}?")
    first = WayStep(
        text.fill(whole=start, tens=tens, ones=ones, fact=in_figures(small)),
        small,
        (line.after(0),),
    )
    text = msg("Now put the {tens} back. What is {tens} and {ones}?", tens=tens, ones=small.result)
    return line.way(WayName.ONES_FIRST, [first, line.step(text, plus(tens, small.result), 0)])


def for_several(numbers: tuple[int, ...]) -> Iterator[Way]:
    """The ways to add three or more numbers, none of which is negative."""
    largest_first = sorted(range(len(numbers)), key=lambda at: -numbers[at])
    pairs = list(combinations((at for at in largest_first if numbers[at]), 2))
    tens = [(a, b) for a, b in pairs if (numbers[a] + numbers[b]) % 10 == 0]
    doubles = [(a, b) for a, b in pairs if numbers[a] == numbers[b]]
    for pair in (tens + doubles)[:1]:
        order = (*pair, *(at for at in largest_first if at not in pair))
        text = msg("Start with an easy pair. What is {start} and {size}?")
        yield _in_order(WayName.EASY_PAIR_FIRST, numbers, order, text)
        if list(order) == largest_first:
            return
    text = msg("Start with the largest. What is {start} and {size}?")
    yield _in_order(WayName.LARGEST_FIRST, numbers, tuple(largest_first), text)


def one_at_a_time(start: int, changes: Sequence[int]) -> Way:
    """Works a long sum or difference from left to right, whatever the signs."""
    line = NumberLineBuilder(start, changes)
    return line.way(WayName.ONE_AT_A_TIME, [line.hop(0), *_remaining_steps(line)])


def _in_order(name: WayName, numbers: tuple[int, ...], order: tuple[int, ...], text: Msg) -> Way:
    start, *hops = (numbers[at] for at in order)
    line = NumberLineBuilder(start, hops, numbers, order)
    aloud = msg("{start} and {size} make {middle}. With the rest, that makes {answer}.")
    aloud = aloud.fill(start=start, size=hops[0], middle=line.stops[1], answer=line.stops[-1])
    return line.way(name, [line.hop(0, text), *_remaining_steps(line)], aloud)


def _remaining_steps(line: NumberLineBuilder) -> Iterator[WayStep]:
    """Shares the hops after the first among the steps that a way has left."""
    at = 1
    for steps_left in range(min(MOST_STEPS, len(line.hops)) - 1, 0, -1):
        count = (len(line.hops) - at) // steps_left
        if count == 1:
            yield line.hop(at)
        else:
            text = nmsg(
                "You are at {start}. Make the next hop. Where do you land?",
                "You are at {start}. Make the next {n} hops. Where do you land?",
            )
            fact = plus(line.stops[at], *line.hops[at : at + count])
            yield line.step(text.fill(start=line.stops[at], n=count), fact, at, count)
        at += count
