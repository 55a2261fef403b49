"""Explains a division with something left over, and a subtraction taken backwards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import circle, draw, mix, rounded, segment
from cardtable.coach.operations import SUBTRACT
from cardtable.games.addemup.calculation import CalculationStep
from cardtable.games.addemup.rules import why_no_result
from cardtable.stage.looks import Art, Panel, Style
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.window_interface import WindowInterface
from cardtable.words import msg, nmsg, number

# More groups than this are shown as one, with their number.
_MOST_GROUPS_SHOWN = 24
_SPARE = "#ff9838"


def _places(box: Box, count: int, gap: float) -> list[Box]:
    """Returns `count` squares in the box, as large as will fit, in rows."""
    grids = (box.packed(-(-count // n), n, gap, 1) for n in range(min(count, 16), 0, -1))
    return max(grids, key=lambda places: places[0].w)[:count]


def _paint_group(painter: QPainter, rect: QRectF, size: int, filled: int) -> None:
    """A group that is not full shows its empty places, and its counters in another colour."""
    box, is_full = Box.of(rect).inset(2), filled == size
    edge = theme.BLUE if is_full else theme.AMBER
    ground = mix(theme.PAPER, theme.BLUE if is_full else theme.GOLD, 0.1 if is_full else 0.4)
    draw(painter, rounded(box.rect, box.w * 0.14), ground, edge, 2 if is_full else 3)
    for at, place in enumerate(_places(box.inset(box.w * 0.09), size, 0)):
        counter = circle(place.cx, place.cy, min(place.w * 0.42, 22))
        fill = theme.BLUE if is_full else _SPARE if at < filled else None
        draw(painter, counter, fill, edge, 1.5 if fill else 1)


def show_left_over(window: WindowInterface, step: CalculationStep) -> None:
    size = abs(step.right)
    groups, spare = divmod(abs(step.left), size)

    def fill(sheet: Sheet, body: Box) -> None:
        foot, body = body.cut_bottom(60, 10)
        words, picture = body.cut_bottom(64, 6)
        shown = groups if groups <= _MOST_GROUPS_SHOWN else 1
        rest, whole = picture.cut_right(230, 20) if groups else (picture, picture)
        if groups:
            label, whole = whole.cut_bottom(34, 4)
            text = nmsg("{n} group of {size}", "{n} groups of {size}", n=groups, size=size)
            sheet.label("groups", label, text, 24, theme.BLUE)
            for at, place in enumerate(_places(whole, shown, 8)):
                look, start = Art(_paint_group, (size, size)), rest.centred(30, 30)
                sheet.put(f"group:{at}", place.at_most(170, 170), look, travels=at, origin=start)
        label, rest = rest.cut_bottom(34, 4)
        text = nmsg("{n} left over", "{n} left over", n=spare)
        sheet.label("left-over", label, text, 24, theme.AMBER)
        side = min(170, _places(whole, shown, 8)[0].w * 1.3) if groups else 240
        look, hop = Art(_paint_group, (size, spare)), Pulse(Motion.HOP)
        sheet.put("spare", rest.at_most(side, side).fit(), look, pulse=hop)
        sheet.caption = str(why_no_result(step))
        sheet.label("words", words, sheet.caption, 27, theme.INK)
        again, place = msg("Try another card or sign"), foot.at_most(420, 60)
        sheet.button(
            "again", place, again, window.close_panel, icon="again", style=Style.MAIN, size=22
        )
        sheet.suggested = "again"

    title = msg(
        "Good idea, but {sum} leaves some over", sum=step.operation.written(step.left, step.right)
    )
    window.show_panel(title, (900, 560), fill)


def _paint_taking(painter: QPainter, rect: QRectF, start: int, taken: int) -> None:
    """Crosses out the counters that are taken. Those that are not there to take are empty."""
    count = max(start, taken)
    box = Box.of(rect)
    columns = min(count, 10 if count <= 40 else 20)
    for at, place in enumerate(box.packed(-(-count // columns), columns, 0, 1)[:count]):
        x, y, radius = place.cx, place.cy, min(place.w * 0.4, 26)
        is_there = at < start
        fill, edge = (theme.BLUE, theme.BLUE) if is_there else (None, theme.ALERT)
        draw(painter, circle(x, y, radius), fill, edge, 2)
        if is_there and at >= start - taken:
            stroke = segment(x - radius, y + radius, x + radius, y - radius)
            draw(painter, stroke, line=theme.PAPER, width=radius * 0.5)
            draw(painter, stroke, line=theme.INK, width=radius * 0.22)


def offer_to_reverse(
    window: WindowInterface, step: CalculationStep, reverse: Callable[[], None]
) -> None:
    small, large = step.left, step.right
    built, other = SUBTRACT.written(small, large), SUBTRACT.written(large, small)

    def choose(wants_other: bool) -> None:
        window.close_panel()
        if wants_other:
            reverse()

    sides = (
        (
            "go-on",
            small,
            large,
            f"{built} = ?",
            msg("There are not enough to take. It goes below zero."),
            msg("Go on with {sum}", sum=built),
        ),
        (
            "reverse",
            large,
            small,
            f"{other} = {number(large - small)}",
            msg("Start with {large}, and take away {small}.", large=large, small=small),
            msg("Build {sum}", sum=other),
        ),
    )

    def fill(sheet: Sheet, body: Box) -> None:
        for (id, start, taken, written, words, text), half in zip(
            sides, body.columns(2, 16), strict=True
        ):
            button, half = half.cut_bottom(64, 12)
            sheet.put(f"{id}:paper", half, Panel(theme.PALE))
            top, half = half.inset(14, 10).cut_top(70, 4)
            bottom, picture = half.cut_bottom(64, 4)
            sheet.label(f"{id}:sum", top, written, 54, theme.INK)
            sheet.put(f"{id}:counters", picture, Art(_paint_taking, (start, taken)))
            sheet.label(f"{id}:words", bottom, words, 22, theme.INK, bold=False)
            style = Style.MAIN if id == "reverse" else Style.SKY
            sheet.button(id, button, text, partial(choose, id == "reverse"), style=style, size=26)
        sheet.suggested = "reverse"

    title = msg("{built} and {other} are different calculations", other=other, built=built)
    window.show_panel(title, (900, 480), fill)
