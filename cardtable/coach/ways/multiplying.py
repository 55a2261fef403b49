"""Builds the ways to multiply two numbers that are not negative, and to make tens and ones."""

from collections.abc import Callable, Iterator
from functools import partial

from cardtable.coach.ways.adding import double_question
from cardtable.coach.ways.diagrams import ASKED, ArrayDiagram, PlatesDiagram, RowGroup, RowPlace
from cardtable.coach.ways.way import (
    Way,
    WayName,
    WayStep,
    divided,
    minus,
    plain_step,
    plus,
    times,
)
from cardtable.words import Msg, msg, nmsg

# The most rows, and the longest row, that a picture shows counter by counter.
LARGEST_ARRAY = 12


def ways_to_multiply(left: int, right: int) -> Iterator[Way]:
    """Best first. Either number may be taken as the number of rows."""
    small, large = sorted((left, right))
    if small < 2:
        yield _one_row(large) if small else _empty_plates(large)
        return
    by_rows = [build(left + right - rows) for rows, build in _BY_ROWS if rows in (left, right)]
    if small in (2, 10):
        yield by_rows[0]
    if large > LARGEST_ARRAY and small != 10:
        unit = 10 ** (len(str(large)) - 1)
        if large % 10 == 0:
            yield _in_tens(large // 10, small)
        if large % unit:
            yield _split(large - large % unit, large % unit, small)
    yield from by_rows


def rows_question(rows: int, each: int) -> Msg:
    return nmsg("How many are in {n} row of {each}?", "How many are in {n} rows of {each}?").fill(
        n=rows, each=each
    )


def counting_rows(diagram: ArrayDiagram, rows: int, first: int = 0) -> tuple[ArrayDiagram, ...]:
    """The diagram, and then one more row counted at each touch. The last is left to the child."""
    is_drawn_out = max(diagram.each, sum(group.rows for group in diagram.groups)) <= LARGEST_ARRAY
    return tuple(diagram._replace(counted=(first, at)) for at in range(rows if is_drawn_out else 1))


def dealing(rows: int, each: int, place: RowPlace) -> list[ArrayDiagram]:
    """The array before any row has come from `place`, and then after each row."""
    counts = range(rows + 1) if rows <= LARGEST_ARRAY and each <= LARGEST_ARRAY else (0, rows)
    groups = [(RowGroup(done), RowGroup(rows - done, place)) for done in counts]
    return [ArrayDiagram(each, tuple(group for group in pair if group.rows)) for pair in groups]


def _empty_plates(plates: int) -> Way:
    lifted = range(plates + 1) if plates <= LARGEST_ARRAY else (0, plates)
    diagrams = tuple(PlatesDiagram(plates, count) for count in lifted)
    text = nmsg(
        "There is {n} plate, with zero on it. How many is that in all?",
        "There are {n} plates, with zero on each. How many is that in all?",
        n=plates,
    )
    return Way(WayName.ZERO, (WayStep(text, times(plates, 0), diagrams),), diagrams[-1])


def _one_row(each: int) -> Way:
    waiting, row = dealing(1, each, RowPlace.ASIDE)
    step = WayStep(rows_question(1, each), times(1, each), (waiting, row._replace(total=ASKED)))
    return Way(WayName.ONE, (step,), row._replace(total=str(each)))


def _tens_step(tens: int) -> WayStep:
    whole = ArrayDiagram(10, (RowGroup(tens),) * bool(tens), total=ASKED)
    text = nmsg("How many is {n} ten?", "How many are {n} tens?", n=tens)
    return WayStep(text, times(tens, 10), counting_rows(whole, max(1, tens)))


def _tens(tens: int) -> Way:
    end = ArrayDiagram(10, (RowGroup(tens),), total=str(10 * tens))
    return Way(WayName.TENS, (_tens_step(tens),), end)


def tens_and_ones(tens: int, ones: int) -> Way:
    """Makes a number from its two digits."""
    groups = (RowGroup(tens, label=str(10 * tens)),) * bool(tens)
    whole = ArrayDiagram(10, groups, total=ASKED, ones=ones)
    steps = (_tens_step(tens), plain_step(plus(10 * tens, ones), whole))
    return Way(WayName.TENS_AND_ONES, steps, whole._replace(total=str(10 * tens + ones)))


def _doubling(rows: int, each: int) -> Way:
    steps, size = [], 1
    if rows == 2:
        folded = ArrayDiagram(each, (RowGroup(1), RowGroup(1, RowPlace.FOLDED)), total=ASKED)
        steps.append(WayStep(rows_question(1, each), times(1, each), (folded,)))
    while size < rows:
        shown, copy = RowGroup(size, label=str(size * each)), RowGroup(size, second_colour=True)
        # The rows that later steps unfold keep their room.
        later = tuple(RowGroup(n, RowPlace.FOLDED) for n in (2, 4) if size < n < rows)
        diagrams = (
            ArrayDiagram(each, (shown, copy._replace(place=RowPlace.FOLDED), *later)),
            ArrayDiagram(each, (shown, copy._replace(label=shown.label), *later), total=ASKED),
        )
        text = msg("Unfold it to make {rows} rows. {question}")
        text = text.fill(rows=2 * size, question=double_question(size * each))
        steps.append(WayStep(text, plus(size * each, size * each), diagrams))
        size *= 2
    totals = tuple(step.answer for step in steps)
    aloud = msg("I keep doubling {each}: {totals}.", each=each, totals=totals) if rows > 2 else None
    end = diagrams[-1]._replace(total=str(rows * each))
    return Way(WayName.DOUBLE_AND_AGAIN, tuple(steps), end, aloud)


def _half_of_ten(each: int) -> Way:
    ten = ArrayDiagram(each, (RowGroup(5), RowGroup(5, second_colour=True)), total=ASKED)
    half = ArrayDiagram(each, (RowGroup(5), RowGroup(5, RowPlace.FOLDED, "", True)), total=ASKED)
    text = msg("Five rows are half of ten. Fold it. What is half of {whole}?", whole=10 * each)
    steps = (
        WayStep(rows_question(10, each), times(10, each), counting_rows(ten, 10)),
        WayStep(text, divided(10 * each, 2), (ten._replace(total=str(10 * each)), half)),
    )
    aloud = msg("10 times {each} is {whole}, and half of that is {answer}.")
    aloud = aloud.fill(each=each, whole=10 * each, answer=5 * each)
    return Way(WayName.HALF_OF_TEN, steps, half._replace(total=str(5 * each)), aloud)


def _group_more(known: int, each: int) -> Way:
    so_far, extra = known * each, RowGroup(1, RowPlace.ASIDE, second_colour=True)
    rows = RowGroup(known, label=str(so_far))
    joined = ArrayDiagram(
        each, (rows, RowGroup(1, RowPlace.IN_ARRAY, str(each), True)), total=ASKED
    )
    text = msg("Slide on one more row. What is {total} and {each}?", total=so_far, each=each)
    first = ArrayDiagram(each, (rows._replace(label=ASKED), extra))
    steps = (
        WayStep(rows_question(known, each), times(known, each), counting_rows(first, known)),
        WayStep(text, plus(so_far, each), (ArrayDiagram(each, (rows, extra)), joined)),
    )
    aloud = msg("{rows} times {each} is {total}, and {each} more makes {answer}.")
    aloud = aloud.fill(rows=known, each=each, total=so_far, answer=so_far + each)
    return Way(WayName.GROUP_MORE, steps, joined._replace(total=str(so_far + each)), aloud)


def _group_fewer(known: int, each: int) -> Way:
    so_far, rows, last = known * each, RowGroup(known - 1), RowGroup(1, second_colour=True)
    whole = ArrayDiagram(each, (rows, last), total=ASKED)
    fewer = ArrayDiagram(each, (rows, last._replace(place=RowPlace.ASIDE)), total=ASKED)
    text = msg("Slide one row off. What is {total} take away {each}?", total=so_far, each=each)
    steps = (
        WayStep(rows_question(known, each), times(known, each), counting_rows(whole, known)),
        WayStep(text, minus(so_far, each), (whole._replace(total=str(so_far)), fewer)),
    )
    aloud = msg("{rows} times {each} is {total}, and {each} fewer leaves {answer}.")
    aloud = aloud.fill(rows=known, each=each, total=so_far, answer=so_far - each)
    return Way(WayName.GROUP_FEWER, steps, fewer._replace(total=str(so_far - each)), aloud)


def _split(upper: int, lower: int, each: int) -> Way:
    first, second = upper * each, lower * each

    def cut(one: object, other: object = "") -> ArrayDiagram:
        groups = (
            RowGroup(upper, label=str(one)),
            RowGroup(lower, RowPlace.IN_ARRAY, str(other), True),
        )
        return ArrayDiagram(each, groups, cut=True)

    whole = ArrayDiagram(each, (RowGroup(upper + lower),))
    joined = cut(first, second)._replace(cut=False, total=ASKED)
    text = msg("Cut {rows} rows into {upper} and {lower}. {question}")
    text = text.fill(
        rows=upper + lower, upper=upper, lower=lower, question=rows_question(upper, each)
    )
    steps = (
        WayStep(text, times(upper, each), (whole, *counting_rows(cut(ASKED), upper))),
        WayStep(
            rows_question(lower, each),
            times(lower, each),
            counting_rows(cut(first, ASKED), lower, upper),
        ),
        plain_step(plus(first, second), cut(first, second), joined),
    )
    aloud = msg("{upper} times {each} is {first}. {lower} times {each} is {second}. So, {answer}.")
    aloud = aloud.fill(
        upper=upper, lower=lower, each=each, first=first, second=second, answer=first + second
    )
    return Way(WayName.SPLIT_IT, steps, joined._replace(total=str(first + second)), aloud)


def _in_tens(tens: int, each: int) -> Way:
    part = RowGroup(tens, label=str(tens * each))
    rest = RowGroup(9 * tens, RowPlace.FOLDED, second_colour=True)
    whole = ArrayDiagram(each, (part, rest._replace(place=RowPlace.IN_ARRAY)), total=ASKED)
    text = msg("{rows} rows are ten times as many. What is 10 times {part}?")
    first = ArrayDiagram(each, (part._replace(label=ASKED), rest))
    steps = (
        WayStep(rows_question(tens, each), times(tens, each), (first,)),
        WayStep(
            text.fill(rows=10 * tens, part=tens * each),
            times(10, tens * each),
            (ArrayDiagram(each, (part, rest)), whole),
        ),
    )
    return Way(WayName.TENS, steps, whole._replace(total=str(10 * tens * each)))


# Each number of rows with its way, the easiest first.
_BY_ROWS: tuple[tuple[int, Callable[[int], Way]], ...] = (
    (10, _tens),
    (2, partial(_doubling, 2)),
    (5, _half_of_ten),
    (4, partial(_doubling, 4)),
    (9, partial(_group_fewer, 10)),
    (11, partial(_group_more, 10)),
    (3, partial(_group_more, 2)),
    (6, partial(_group_more, 5)),
    (12, partial(_split, 10, 2)),
    (7, partial(_split, 5, 2)),
    (8, partial(_doubling, 8)),
    (8, partial(_split, 5, 3)),
    (4, partial(_group_fewer, 5)),
)
