"""Defines a rectangle, with the methods that layouts use to cut it up."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardtable.art.geometry import CARD_ASPECT


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> Box:
        return cls(cx - w / 2, cy - h / 2, w, h)

    @classmethod
    def of(cls, rect: QRectF) -> Box:
        return cls(rect.x(), rect.y(), rect.width(), rect.height())

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> Box:
        return Box.around(self.cx, self.cy, w, h)

    def at_most(self, w: float, h: float) -> Box:
        return self.centred(min(w, self.w), min(h, self.h))

    def at_least(self, w: float, h: float) -> Box:
        if self.w >= w and self.h >= h:
            return self
        return self.centred(max(w, self.w), max(h, self.h))

    def fit(self, aspect: float = 1) -> Box:
        """The largest box of this width to height that fits inside."""
        return self.at_most(self.h * aspect, self.w / aspect)

    def fit_card(self) -> Box:
        return self.fit(CARD_ASPECT)

    def union(self, other: Box) -> Box:
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def encloses(self, other: Box) -> bool:
        return self.contains(other.x, other.y) and self.contains(other.right, other.bottom)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def meets(self, other: Box) -> bool:
        """Quicker than `overlap`, since every piece is asked at every frame."""
        (x, y, w, h), (left, top, wide, tall) = self, other
        return x < left + wide and left < x + w and y < top + tall and top < y + h

    def overlap(self, other: Box) -> float:
        w = min(self.right, other.right) - max(self.x, other.x)
        h = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, w) * max(0, h)

    # Each cut returns the piece cut off, then what is left beyond the gap.

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + at * (w + gap), self.y, w, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + at * (h + gap), self.w, h) for at in range(count)]

    def grid(self, rows: int, columns: int, gap: float = 0) -> list[Box]:
        """Row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def shares(self, *weights: float, gap: float = 0) -> list[Box]:
        """Columns whose widths are in these proportions."""
        unit = (self.w - gap * (len(weights) - 1)) / sum(weights)
        lefts = (self.x + unit * sum(weights[:at]) + gap * at for at in range(len(weights)))
        return [Box(x, self.y, unit * w, self.h) for x, w in zip(lefts, weights, strict=True)]

    def stack(self, count: int, tallest: float, gap: float = 0) -> list[Box]:
        """Rows from the top, none taller than `tallest`."""
        return self._replace(h=min(self.h, count * (tallest + gap) - gap)).rows(count, gap)

    def line(self, count: int, widest: float, gap: float = 0) -> list[Box]:
        """Columns in the middle, none wider than `widest`."""
        return self.at_most(count * (widest + gap) - gap, self.h).columns(count, gap)

    def fan(self, count: int, step: float = 1.08) -> list[Box]:
        """One centred row, which overlaps if it must. Only for things that need not be read."""
        first = self.fit_card()
        pitch = min(first.w * step, (self.w - first.w) / max(1, count - 1))
        return [first.moved((at - (count - 1) / 2) * pitch, 0) for at in range(count)]

    def packed(self, rows: int, columns: int, gap: float, aspect: float = CARD_ASPECT) -> list[Box]:
        """A grid of cards, as large as will fit, close together in the middle."""
        w, h = self.grid(rows, columns, gap)[0].fit(aspect)[2:]
        block = self.centred(columns * (w + gap) - gap, rows * (h + gap) - gap)
        return block.grid(rows, columns, gap)

    def spread(self, count: int, gap: float = 8) -> list[Box]:
        """Cards that never overlap, in as many centred rows as makes them largest."""
        return list(_spread(self, count, gap))


@lru_cache(maxsize=64)
def _spread(box: Box, count: int, gap: float) -> list[Box]:
    """Kept, since it tries every shape and is asked again for every sheet."""
    if not count:
        return []
    shapes = [(rows, -(-count // rows)) for rows in range(1, min(count, 5) + 1)]
    rows, columns = max(shapes, key=lambda shape: box.packed(shape[0], shape[1], gap)[0].w)
    boxes = box.packed(rows, columns, gap)[:count]
    last = (count - 1) // columns * columns
    shift = (last + columns - count) * (boxes[0].w + gap) / 2
    return boxes[:last] + [each.moved(shift, 0) for each in boxes[last:]]


def between(start: Box, end: Box, share: float) -> Box:
    return Box(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
