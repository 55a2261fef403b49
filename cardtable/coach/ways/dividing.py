"""Builds the ways to divide, where neither number is negative and nothing is left over."""

from collections.abc import Iterator

from cardtable.coach.ways.diagrams import ASKED, ArrayDiagram, RowGroup, RowPlace
from cardtable.coach.ways.multiplying import LARGEST_ARRAY, counting_rows, dealing, rows_question
from cardtable.coach.ways.way import Way, WayName, WayStep, divided, minus, plus, times
from cardtable.words import msg


def ways_to_divide(whole: int, each: int) -> Iterator[Way]:
    """Best first. Each deals the whole into rows of `each`, and asks how many rows there are."""
    rows = whole // each
    if rows < 2 or each == 1:
        yield _deal(WayName.ONE if rows else WayName.ZERO, whole, each)
        return
    if 10 in (rows, each):
        yield _deal(WayName.TENS, whole, each)
    if rows > 10 and rows % 10 == 0:
        yield _in_tens(whole, each)
    elif rows != 10 and each != 10:
        known = rows - rows % 10 if rows > 10 else 5 if rows > 5 else 2 if rows > 2 else 1
        yield _how_many_groups(whole, each, known)
    if rows in (5, 9):
        yield _from_ten_rows(whole, each)
    if max(rows, each) <= LARGEST_ARRAY and 10 not in (rows, each):
        yield _deal(WayName.DEAL_THEM_OUT, whole, each)


def _deal(name: WayName, whole: int, each: int) -> Way:
    diagrams = [
        diagram._replace(pile=str(each * _rows_in_pile(diagram)))
        for diagram in dealing(whole // each, each, RowPlace.IN_PILE)
    ]
    text = msg("Deal {whole} into rows of {each}. How many rows do you get?")
    step = WayStep(text.fill(whole=whole, each=each), divided(whole, each), tuple(diagrams))
    return Way(name, (step,), diagrams[-1])


def _rows_in_pile(diagram: ArrayDiagram) -> int:
    return sum(group.rows for group in diagram.groups if group.place is RowPlace.IN_PILE)


def _how_many_groups(whole: int, each: int, known: int) -> Way:
    rest, dealt = whole // each - known, known * each
    left = whole - dealt

    def after(more: int, label: object, pile: object, *, answered: bool = False) -> ArrayDiagram:
        done = more == rest
        groups = (
            RowGroup(known, label=str(label)),
            RowGroup(
                more,
                label=str(left) if done else "",
                second_colour=True,
                rows_asked=done and not answered,
            ),
            RowGroup(rest - more, RowPlace.IN_PILE, second_colour=True),
        )
        return ArrayDiagram(each, tuple(g for g in groups if g.rows), cut=True, pile=str(pile))

    waiting = ArrayDiagram(each, (RowGroup(known + rest, RowPlace.IN_PILE),), True, pile=str(whole))
    one_by_one = [after(at, dealt, left - at * each) for at in range(rest + 1)]
    both = after(rest, dealt, 0, answered=True)
    end = both._replace(cut=False)
    first = msg("{each} times what is {whole}? Deal some rows. {question}")
    steps = (
        WayStep(
            first.fill(each=each, whole=whole, question=rows_question(known, each)),
            times(known, each),
            (waiting, *counting_rows(after(0, ASKED, ""), known)),
        ),
        WayStep(
            msg("You have dealt {dealt} of {whole}. How many are left?", dealt=dealt, whole=whole),
            minus(whole, dealt),
            (after(0, dealt, ASKED),),
        ),
        WayStep(
            msg("How many more rows of {each} can you deal from {left}?", each=each, left=left),
            divided(left, each),
            tuple(one_by_one),
        ),
        WayStep(
            msg("The rows are {known} and {rest}. How many rows in all?", known=known, rest=rest),
            plus(known, rest),
            (both, end),
        ),
    )
    aloud = msg("{rows} times {each} is {whole}, so it is {rows}.")
    aloud = aloud.fill(rows=known + rest, each=each, whole=whole)
    return Way(WayName.HOW_MANY_GROUPS, steps, end, aloud)


def _from_ten_rows(whole: int, each: int) -> Way:
    """For five rows, which are half of ten, and for nine, which are one fewer."""
    rows, full = whole // each, 10 * each
    kept, spare = RowGroup(rows), RowGroup(10 - rows, second_colour=True)
    ten = ArrayDiagram(each, (kept, spare), total=ASKED)
    if rows == 5:
        name, place, fact = WayName.HALF_OF_TEN, RowPlace.FOLDED, divided(10, 2)
        text = msg("{whole} is half of {full}. What is half of 10 rows?")
    else:
        name, place, fact = WayName.GROUP_FEWER, RowPlace.ASIDE, minus(10, 1)
        text = msg("{whole} is one row fewer than {full}. How many rows is that?")
    end = ArrayDiagram(each, (kept, spare._replace(place=place)), total=str(whole))
    steps = (
        WayStep(rows_question(10, each), times(10, each), counting_rows(ten, 10)),
        WayStep(text.fill(whole=whole, full=full), fact, (ten._replace(total=str(full)), end)),
    )
    return Way(name, steps, end)


def _in_tens(whole: int, each: int) -> Way:
    tenth = _deal(WayName.TENS, whole // 10, each)
    rows = whole // 10 // each
    part, rest = RowGroup(rows, label=str(whole // 10)), RowGroup(9 * rows, second_colour=True)
    end = ArrayDiagram(each, (part, rest), total=str(whole))
    folded = ArrayDiagram(each, (part, rest._replace(place=RowPlace.FOLDED)))
    text = msg("{whole} is ten times as many. What is 10 times {rows}?", whole=whole, rows=rows)
    return Way(WayName.TENS, (*tenth.steps, WayStep(text, times(10, rows), (folded, end))), end)
