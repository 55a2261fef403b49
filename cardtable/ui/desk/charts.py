"""Draws progress charts, each with a text form for screen readers and for copying."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import product
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QLayout,
    QStyle,
    QStyledItemDelegate,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from cardtable.art import theme
from cardtable.art.progress_charts import (
    LEVELS,
    NOT_ASKED,
    level_of,
    paint_swatch,
    paint_trend,
)
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, Operation
from cardtable.school.progress import HEAT_NUMBERS, Progress, Tally, fact_at
from cardtable.ui.desk.widgets import label, named, row
from cardtable.words import Msg, msg

_Paint = Callable[[QPainter, QRectF], object]
_LEVEL = Qt.ItemDataRole.UserRole


def tally_words(tally: Tally) -> str:
    return str(msg("{count} of {limit}", count=tally.known, limit=tally.answers))


class _Swatches(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: Any,  # a QStyleOptionViewItem, whose fields its stub lacks
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        level, box = LEVELS[index.data(_LEVEL)], QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_swatch(painter, box, level)
        painter.setPen(level.ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, index.data())
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.INK), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
        painter.restore()


class HeatMap(QTableWidget):
    """Copying gives every fact that was asked, a line each."""

    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "heat", msg("Number facts"))
        self._operation = ADD
        self._lines: list[str] = []
        self.setItemDelegate(_Swatches(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setStyleSheet("QHeaderView::section { padding: 2px 4px; border: none; }")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(20)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
            header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.itemSelectionChanged.connect(self.picked)

    @property
    def fact(self) -> Fact | None:
        chosen = self.selectedIndexes()
        return self._fact_in(chosen[0].row(), chosen[0].column()) if chosen else None

    def _fact_in(self, down: int, across: int) -> Fact:
        numbers = HEAT_NUMBERS[self._operation]
        return fact_at(self._operation, numbers[down], numbers[across])

    def show_facts(self, operation: Operation, progress: Progress) -> None:
        self._operation, self._lines = operation, []
        headings = [str(each) for each in HEAT_NUMBERS[operation]]
        if len(headings) != self.rowCount():
            self.clearSelection()
        self.setRowCount(len(headings))
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.setVerticalHeaderLabels(headings)
        for down, across in product(range(len(headings)), repeat=2):
            fact = self._fact_in(down, across)
            tally = progress.facts.get(fact, Tally())
            level, shown = level_of(tally.known, tally.answers), ""
            words = [str(fact), str(level.name)]
            if level is not NOT_ASKED:
                shown = str(fact.result if operation.is_commutative else fact.operands[0])
                words.append(tally_words(tally))
                self._lines.append("\t".join(words))
            if not (item := self.item(down, across)):
                self.setItem(down, across, item := QTableWidgetItem())
            item.setText(shown)
            item.setData(_LEVEL, LEVELS.index(level))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, ", ".join(words))
            item.setToolTip(", ".join(words))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText("\n".join(self._lines))
        else:
            super().keyPressEvent(event)


class _KeyPicture(QWidget):
    def __init__(self, paint: _Paint, side: int) -> None:
        super().__init__()
        self._paint, self._side = paint, side
        self.setFixedSize(16, 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = (self.width() - self._side) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(margin, margin, self._side, self._side))


def key_row(pictures: Mapping[Msg, _Paint], side: int) -> QLayout:
    """Lays out a chart's key: each small picture, and then its name."""
    pairs = (
        (_KeyPicture(e, side), label(name, "note", wrap=False)) for name, e in pictures.items()
    )
    return row(*(part for pair in pairs for part in pair), None)


def heat_key() -> QLayout:
    levels = (each for each in LEVELS if each is not NOT_ASKED)
    return key_row({each.name: partial(paint_swatch, level=each) for each in levels}, 16)


class Trend(QWidget):
    """The table of weeks beside it is its text."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "trend", msg("Right with no help, by week"))
        self._weeks: Sequence[tuple[date, float]] = ()
        self.setMinimumSize(240, 140)

    def show_weeks(self, weeks: Sequence[tuple[date, float]]) -> None:
        self._weeks = weeks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_trend(painter, QRectF(self.rect()), self._weeks)
