"""Scans for one switch: the focus moves by itself, and the switch presses what it is on.

With many targets it goes row by row first, so that none is more than a few steps away.
"""

from itertools import groupby

from cardtable.stage.sheet import Sheet
from cardtable.stage.stage import Stage
from cardtable.stage.timer import OneShotTimer

_FEW = 6


class Scanner:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._timer = OneShotTimer(lambda: None)
        self.seconds = 0.0
        self._rows: list[list[str]] = []
        self._inside: list[str] | None = None
        self._at = 0

    def follow(self) -> None:
        """Start again when the targets change. With `seconds` at 0, stop."""
        if not self.seconds:
            self._timer.cancel()
            self._rows = []
            self._stage.show_group(None)
            return
        rows = _rows(self._stage.sheet)
        if rows != self._rows or not self._timer.is_set:
            self._rows, self._inside = rows, None
            suggested = self._stage.sheet.suggested
            self._go(next((at for at, row in enumerate(rows) if suggested in row), 0))
        else:
            self._light()

    @property
    def lit(self) -> list[str]:
        if not self._rows:
            return []
        return [self._inside[self._at]] if self._inside else self._rows[self._at]

    def press(self) -> None:
        lit = self.lit
        if len(lit) > 1:
            self._inside = lit
            self._go(0)
        elif lit:
            self._timer.cancel()
            self._stage.finish_motion()
            self._stage.activate(lit[0])

    def step(self) -> None:
        if self._inside and self._at + 1 == len(self._inside):
            self._at, self._inside = self._rows.index(self._inside) - 1, None
        self._go((self._at + 1) % max(1, len(self._inside or self._rows)))

    def _go(self, at: int) -> None:
        self._at = at
        self._light()
        self._timer.set(self.seconds, self.step)

    def _light(self) -> None:
        boxes = [self._stage.sheet.targets[id].box for id in self.lit]
        for box in boxes[1:]:
            boxes[0] = boxes[0].union(box)
        self._stage.show_group(boxes[0] if boxes else None)


def _rows(sheet: Sheet) -> list[list[str]]:
    ordered = sorted(sheet.targets.values(), key=lambda target: sheet.reading_order(target.box))
    if len(ordered) <= _FEW:
        return [[target.id] for target in ordered]
    rows = groupby(ordered, lambda target: sheet.reading_order(target.box)[0])
    return [[target.id for target in row] for _, row in rows]
