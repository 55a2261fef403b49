"""Describes the lab's charts as values, and paints them on the screen and on paper.

Nothing rests on colour: the second series is striped, and every bar carries its number.
"""

from collections.abc import Iterator
from itertools import count

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.dot_charts import (
    LINE,
    SERIES,
    SMALL_TEXT,
    TEXT,
    DotPlot,
    Hundreds,
    SeparateAmounts,
    paint_paper_game,
)
from cardtable.art.drawing import canvas, circle, draw, mix, rounded, segment
from cardtable.art.icons import paint_icon
from cardtable.art.reading_order import in_reading_order, reading_side
from cardtable.art.text import draw_text, text_width

_STRIPE_PITCH = 11
_RULED = mix(theme.PAPER, theme.MUTED, 0.3)


@frozen
class Bar:
    value: float
    text: str
    # Half the length of its whisker; 0 for none.
    margin: float = 0
    series: int = 0
    # An icon's name.
    mark: str = ""
    # Written under it.
    tag: str = ""
    # Single games, drawn over it: the computer's, and those played with paper cards.
    dots: tuple[float, ...] = ()
    paper: tuple[float, ...] = ()


@frozen
class Group:
    label: str
    bars: tuple[Bar, ...]
    # The height of a dashed line; 0 for none.
    level: float = 0
    mark: str = ""


@frozen
class Columns:
    groups: tuple[Group, ...]
    axis: str
    top: float

    def paint(self, painter: QPainter, box: Box) -> None:
        if self.axis:
            axis, box = box.cut_bottom(LINE - 2)
            draw_text(painter, axis, self.axis, SMALL_TEXT, theme.MUTED)
        dotted = any(bar.dots for group in self.groups for bar in group.bars)
        labels, box = box.cut_left(42 * dotted)[1].cut_bottom(LINE + 2, 2)
        if self.groups[0].bars[0].tag:
            box = box.cut_bottom(LINE)[1]
        marks, plot = box.cut_top(LINE, LINE + 4 if dotted else LINE - 2)
        if dotted:
            self._paint_scale(painter, plot)
        # Groups of several bars stand apart by most of a bar's width.
        widths = [len(group.bars) + 0.7 * (len(group.bars) > 1) for group in self.groups]
        pitch = min(110, plot.w / sum(widths))
        # One size for all the numbers, at which neighbours stay apart.
        longest = max(text_width(bar.text, 1) for group in self.groups for bar in group.bars)
        size = min(TEXT, 0.86 * pitch / max(longest, 1))
        for group, place in zip(self.groups, plot.shares(*widths), strict=True):
            label = labels._replace(x=place.x, w=place.w).inset(1, 0)
            draw_text(painter, label, group.label, TEXT, theme.INK)
            _mark(painter, marks._replace(x=place.x, w=place.w), group.mark)
            slots = place.line(len(group.bars), pitch)
            for bar, slot in zip(group.bars, slots, strict=True):
                _mark(painter, marks._replace(x=slot.x, w=slot.w), bar.mark)
                self._paint_bar(painter, slot, bar)
            if group.level:
                y = self._y(plot, group.level)
                _dashes(painter, slots[0].x, y, slots[-1].right, y)
            for bar, slot in zip(group.bars, slots, strict=True):
                # Among dots a number would hide some, so then it heads its column.
                y = plot.y - 4 if dotted else self._number_floor(plot, bar, group.level)
                _number(painter, slot.cx, y - LINE / 2, bar.text, size)
        _line(painter, plot.x, plot.bottom, plot.right, plot.bottom)

    def _paint_scale(self, painter: QPainter, plot: Box) -> None:
        step = next(each for each in round_numbers() if self.top / each <= 5)
        for amount in range(0, int(self.top) + 1, step):
            y = self._y(plot, amount)
            draw(painter, segment(plot.x, y, plot.right, y), line=_RULED, width=0.8)
            tick = Box(plot.x - 44, y - 10, 40, 20)
            draw_text(painter, tick, str(amount), SMALL_TEXT, theme.MUTED, align="right")

    def _y(self, plot: Box, value: float) -> float:
        return plot.bottom - plot.h * _part(value, self.top)

    def _number_floor(self, plot: Box, bar: Bar, level: float) -> float:
        y = self._y(plot, bar.value)
        # It never crosses the fair share's dashes, where it would seem to be on their other side.
        if level and 0 < y - self._y(plot, level) < LINE:
            return min(y + LINE, plot.bottom)
        return y

    def _paint_bar(self, painter: QPainter, slot: Box, bar: Bar) -> None:
        body = slot.inset(slot.w * 0.12, 0).cut_bottom(slot.bottom - self._y(slot, bar.value))[0]
        paint_block(painter, body, bar.series)
        for at, amount in enumerate(bar.dots):
            x = body.x + body.w * _scattered(at)
            draw(painter, circle(x, self._y(slot, amount), 2.4), SERIES[bar.series][1])
        for at, amount in enumerate(bar.paper):
            paint_paper_game(painter, body.x + body.w * _scattered(at), self._y(slot, amount))
        if bar.margin:
            low, high = (self._y(slot, bar.value + by) for by in (-bar.margin, bar.margin))
            _line(painter, slot.cx, low, slot.cx, high)
            for y in (low, high):
                _line(painter, slot.cx - 5, y, slot.cx + 5, y)
        if bar.tag:
            tag = Box.around(slot.cx, slot.bottom + 14, 22, 22)
            draw(painter, circle(tag.cx, tag.cy, 11), theme.PAPER, theme.INK, 1)
            draw_text(painter, tag, bar.tag, SMALL_TEXT, theme.INK)


@frozen
class HorizontalBars:
    """A chart whose bars lie down, for labels too long to stand under a column."""

    groups: tuple[Group, ...]
    top: float

    def paint(self, painter: QPainter, box: Box) -> None:
        widest = max(text_width(group.label, TEXT) for group in self.groups)
        rows = box.at_most(box.w, 90 * len(self.groups)).rows(len(self.groups))
        for group, row in zip(self.groups, rows, strict=True):
            label, row = row.cut_left(min(widest + 1, row.w * 0.4), 8)
            mark, row = row.cut_left(LINE + 4, 8)
            (number, plot), (bar,) = row.cut_left(52, 10), group.bars
            draw_text(painter, label, group.label, TEXT, theme.INK, align="right")
            _mark(painter, mark.at_most(mark.w, mark.h - 2), bar.mark)
            end, low, high, level = (
                plot.x + plot.w * _part(value, self.top)
                for value in (
                    bar.value,
                    bar.value - bar.margin,
                    bar.value + bar.margin,
                    group.level,
                )
            )
            paint_block(painter, plot.inset(0, plot.h * 0.14)._replace(w=end - plot.x), bar.series)
            _line(painter, plot.x, plot.y, plot.x, plot.bottom)
            if bar.margin:
                _line(painter, low, plot.cy, high, plot.cy)
                for x in (low, high):
                    _line(painter, x, plot.cy - 4, x, plot.cy + 4)
            if group.level:
                _dashes(painter, level, plot.y, level, plot.bottom)
            for amount in bar.paper:
                paint_paper_game(painter, plot.x + plot.w * _part(amount, self.top), plot.cy)
            # In a column of their own: by a whisker's tip, a number would seem to name that place.
            draw_text(painter, number, bar.text, TEXT, theme.INK, align="right")


@frozen
class Bubbles:
    """A table with a disc in each cell, whose area is the cell's value."""

    down: str
    across: str
    columns: tuple[str, ...]
    rows: tuple[Group, ...]
    top: float

    def paint(self, painter: QPainter, box: Box) -> None:
        side, table = box.cut_left(130, 6)
        axis, table = table.cut_top(LINE - 2)
        heads, table = table.cut_top(LINE + 2)
        corner, side = side.cut_top(table.y - box.y)
        draw_text(painter, axis, self.across, SMALL_TEXT, theme.MUTED)
        draw_text(painter, corner, self.down, SMALL_TEXT, theme.MUTED)
        for text, place in zip(self.columns, heads.columns(len(self.columns)), strict=True):
            draw_text(painter, place.inset(3, 0), text, TEXT, theme.INK)
        for group, row in zip(self.rows, table.rows(len(self.rows)), strict=True):
            draw_text(painter, side._replace(y=row.y, h=row.h), group.label, TEXT, theme.INK)
            for bar, cell in zip(group.bars, row.columns(len(group.bars)), strict=True):
                draw(painter, rounded(cell.inset(2).rect, 8), line=_RULED, width=1)
                disc, number, mark = cell.inset(5, 4).shares(1.7, 2, 0.85, gap=2)
                radius = disc.fit().w / 2 * _part(bar.value, self.top) ** 0.5
                draw(painter, circle(disc.cx, disc.cy, radius), *SERIES[0], 1.2)
                draw_text(painter, number, bar.text, TEXT, theme.INK)
                _mark(painter, mark.at_most(LINE + 4, mark.h), bar.mark)


@frozen
class Chart:
    title: str
    figure: Columns | HorizontalBars | DotPlot | Hundreds | Bubbles | SeparateAmounts
    # The legend: an icon's name, "dot", "paper" or a series, and what it means.
    keys: tuple[tuple[str | int, str], ...]
    # All that the picture shows, a line for each rule set.
    words: tuple[str, ...]


def paint_chart(painter: QPainter, rect: QRectF, chart: Chart, zoom: float = 1) -> None:
    """`zoom` scales the text and the lines."""
    whole = Box(0, 0, rect.width() / zoom, rect.height() / zoom)
    with canvas(painter, rect, whole.w, whole.h):
        title, box = whole.cut_top(28, 2)
        draw_text(painter, title.inset(112, 0), chart.title, TEXT + 2, theme.INK)
        if chart.keys:
            legend, box = box.cut_bottom(32, 2)
            _paint_legend(painter, legend, chart.keys)
        chart.figure.paint(painter, box)


def paint_block(painter: QPainter, box: Box, series: int) -> None:
    ground, edge = SERIES[series]
    shape = rounded(box.rect, min(4, box.h / 2, box.w / 2))
    draw(painter, shape, ground)
    if series:
        painter.save()
        painter.setClipPath(shape)
        stripe = mix(ground, theme.PAPER, 0.65)
        for at in range(0, int(box.w + box.h), _STRIPE_PITCH):
            slant = segment(box.x + at - box.h, box.bottom, box.x + at, box.y)
            draw(painter, slant, line=stripe, width=3)
        painter.restore()
    draw(painter, shape, line=edge, width=1.2)


def _paint_legend(painter: QPainter, box: Box, keys: tuple[tuple[str | int, str], ...]) -> None:
    widths = [text_width(text, SMALL_TEXT, bold=False) + 28 for _, text in keys]
    places = box.at_most(sum(widths) + 14 * len(keys), box.h).shares(*widths, gap=12)
    for (sign, text), place in zip(keys, in_reading_order(places), strict=True):
        mark, words = in_reading_order(place.cut_left(22, 4))
        if isinstance(sign, int):
            paint_block(painter, mark.fit(), sign)
        elif sign == "dot":
            draw(painter, circle(mark.cx, mark.cy, 4), SERIES[0][1])
        elif sign == "paper":
            paint_paper_game(painter, mark.cx, mark.cy)
        else:
            _mark(painter, mark, sign)
        side = reading_side("left")
        draw_text(painter, words, text, SMALL_TEXT, theme.INK, align=side, bold=False)


def round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _scattered(at: int) -> float:
    """Evenly across a bar, however many dots there are: the steps are the golden ratio."""
    return 0.08 + 0.84 * (at * 0.618 % 1)


def _part(value: float, whole: float) -> float:
    return min(1, max(0, value / whole)) if whole else 0


def _number(painter: QPainter, x: float, y: float, text: str, size: float) -> None:
    """It stays by the end of its bar, so a long whisker passes behind it."""
    box = Box.around(x, y, text_width(text, size) + 1, LINE)
    draw(painter, rounded(box.inset(0, 3).rect, 4), theme.PAPER)
    draw_text(painter, box, text, size, theme.INK)


def _mark(painter: QPainter, box: Box, name: str) -> None:
    if name:
        paint_icon(painter, box.fit().rect, name, theme.AMBER if name == "star" else theme.INK)


def _line(
    painter: QPainter, x1: float, y1: float, x2: float, y2: float, width: float = 1.8
) -> None:
    draw(painter, segment(x1, y1, x2, y2), line=theme.INK, width=width)


def _dashes(painter: QPainter, x1: float, y1: float, x2: float, y2: float) -> None:
    whole = segment(x1, y1, x2, y2)
    steps = 2 * max(1, round(whole.length() / 14))
    for at in range(0, steps, 2):
        start, end = (whole.pointAtPercent((at + by) / steps) for by in (0.5, 1.5))
        _line(painter, start.x(), start.y(), end.x(), end.y(), 2.2)
