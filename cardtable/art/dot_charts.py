"""Paints the charts in which a child can count the games: piles of dots, and hundred squares."""

from math import ceil

from attrs import frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import circle, draw, polygon, rounded, segment
from cardtable.art.icons import paint_icon
from cardtable.art.text import draw_text

# Each series has a ground and an outline.
SERIES = (("#6aa7ee", theme.NAVY), ("#ffb25c", "#8a4300"))
TEXT, SMALL_TEXT, LINE = 19, 16, 24
_LABEL = 104


def paint_dot(painter: QPainter, x: float, y: float, radius: float, series: int) -> None:
    draw(painter, circle(x, y, radius), *SERIES[series], min(1.2, radius / 3.5))


def paint_paper_game(painter: QPainter, x: float, y: float) -> None:
    """A little card, for a game that the children played themselves."""
    draw(painter, rounded(Box.around(x, y, 10, 14).rect, 2), theme.GOOD, theme.PAPER, 1.2)


@frozen
class DotPile:
    label: str
    series: int
    # How many games fell in each class.
    counts: tuple[int, ...]
    mean: float
    mean_text: str
    paper: tuple[float, ...] = ()


@frozen
class DotPlot:
    """Piles of dots over whole numbers. All the heaps share both scales."""

    heaps: tuple[DotPile, ...]
    start: int
    step: int
    # Whether the last class takes in all that is larger.
    open_ended: bool
    games_a_dot: int
    # How many dots the tallest pile must have room for.
    tallest: int

    def paint(self, painter: QPainter, box: Box) -> None:
        ticks, box = box.cut_bottom(LINE - 2)
        strip = 17 * any(heap.paper for heap in self.heaps)
        for heap, row in zip(self.heaps, box.rows(len(self.heaps), 2), strict=True):
            label, row = row.cut_left(_LABEL, 8)
            name, mean = label.at_most(label.w, 112).cut_top(32)
            draw_text(painter, name, heap.label, TEXT + 2, theme.INK)
            draw_text(painter, mean, heap.mean_text, SMALL_TEXT + 1, theme.INK, bold=False)
            self._paint_heap(painter, row.cut_bottom(9 + strip)[1].cut_top(19)[1], heap)
        classes = ticks.cut_left(_LABEL, 8)[1].columns(len(self.heaps[0].counts))
        every = 1 if len(classes) <= 12 else 2
        for at, place in list(enumerate(classes))[(len(classes) - 1) % every :: every]:
            more = "+" * (self.open_ended and at == len(classes) - 1)
            # A class of one number is labelled at its middle, and a wider one where it begins.
            x = place.cx if self.step == 1 else place.x
            tick = Box.around(x, place.cy, place.w * every, place.h)
            draw_text(painter, tick, f"{self.start + at * self.step}{more}", SMALL_TEXT, theme.INK)

    def _paint_heap(self, painter: QPainter, plot: Box, heap: DotPile) -> None:
        classes = plot.columns(len(heap.counts))
        pitch, across = max(
            (min(18, (classes[0].w - 4) / each, plot.h / ceil(self.tallest / each)), -each)
            for each in range(1, 30)
        )
        across = -across
        for count, place in zip(heap.counts, classes, strict=True):
            dots = ceil(count / self.games_a_dot)
            for at in range(dots):
                row, column = divmod(at, across)
                x = place.cx + (column - (min(dots, across) - 1) / 2) * pitch
                paint_dot(
                    painter, x, plot.bottom - (row + 0.5) * pitch - 1, pitch * 0.44, heap.series
                )
            if count:
                y = plot.bottom - ceil(dots / across) * pitch - 11
                above = Box.around(place.cx, y, place.w, 20)
                draw_text(painter, above, str(count), SMALL_TEXT - 2, theme.INK, bold=False)
        floor = plot.bottom
        draw(painter, segment(plot.x, floor, plot.right, floor), line=theme.INK, width=1.8)
        if any(heap.counts):
            x = self._x(plot, heap.mean)
            draw(painter, polygon([(x - 7, floor + 9), (x + 7, floor + 9), (x, floor)]), theme.INK)
        for at, amount in enumerate(heap.paper):
            twins = min(5, heap.paper[:at].count(amount))
            paint_paper_game(painter, self._x(plot, amount) + 3 * twins, floor + 18)

    def _x(self, plot: Box, amount: float) -> float:
        along = (amount - self.start + 0.5) / (self.step * len(self.heaps[0].counts))
        return plot.x + plot.w * min(1, max(0, along))


@frozen
class Hundred:
    label: str
    series: int
    count: int
    total: int
    text: str
    # A second line, and an icon's name.
    note: str = ""
    mark: str = ""


@frozen
class Hundreds:
    """A square of dots for each rule set, filled for the games that went the way asked about."""

    squares: tuple[Hundred, ...]

    def paint(self, painter: QPainter, box: Box) -> None:
        for each, place in zip(self.squares, box.line(len(self.squares), 340, 10), strict=True):
            label, place = place.cut_top(LINE + 2, 2)
            note, place = place.cut_bottom(36 * any(other.note for other in self.squares))
            words, place = place.cut_bottom(LINE + 4, 2)
            draw_text(painter, label, each.label, TEXT, theme.INK)
            draw_text(painter, words, each.text, TEXT + 2, theme.INK)
            if each.note:
                draw_text(painter, note, each.note, SMALL_TEXT, theme.MUTED, bold=False)
            square = place.inset(LINE + 2, 0).fit()
            if each.mark:
                colour = theme.AMBER if each.mark == "star" else theme.INK
                mark = Box(square.right + 2, square.y, LINE, LINE)
                paint_icon(painter, mark.rect, each.mark, colour)
            for at, cell in enumerate(square.grid(10, 10)[: each.total]):
                if at < each.count:
                    paint_dot(painter, cell.cx, cell.cy, cell.w * 0.44, each.series)
                else:
                    draw(painter, circle(cell.cx, cell.cy, cell.w * 0.2), line=theme.MUTED, width=1)


@frozen
class SeparateAmounts:
    """Text that replaces a chart whose amounts must not be drawn to one scale."""

    text: str

    def paint(self, painter: QPainter, box: Box) -> None:
        mark, words = box.at_most(520, 190).cut_top(84, 8)
        paint_icon(painter, mark.fit().rect, "scales", theme.MUTED)
        draw_text(painter, words, self.text, TEXT + 2, theme.INK, bold=False)
