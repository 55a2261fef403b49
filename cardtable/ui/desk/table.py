"""Shows a table that sorts, searches and copies, and keeps its place on a refresh."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QCollator,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QTableView, QWidget

from cardtable.art import theme
from cardtable.art.collation import searchable
from cardtable.ui.desk.cells import TableCell, TableModel
from cardtable.ui.desk.style import face, ink, text_size
from cardtable.ui.desk.widgets import Words, field, named
from cardtable.words import language, msg

K = TypeVar("K", bound=Hashable)
_WIDEST_COLUMN = 260


class DeskTable(QTableView, Generic[K]):
    """Rows are known by their keys. `empty` is shown when there are none."""

    chosen_changed = Signal()

    def __init__(
        self, id: str, name: Words, headings: Sequence[Words], *, several: bool = True
    ) -> None:
        super().__init__()
        named(self, id, name)
        self.empty: Words = ""
        # Says where else to look, when a search finds no row.
        self.elsewhere: Words = ""
        self._model = TableModel(self)
        self._model.headings = self._headings = [str(each) for each in headings]
        self.edited = self._model.edited
        self._all: list[tuple[K, list[TableCell]]] = []
        self._sought, self._sized = "", False
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        if not several:
            self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(QSize(28, 28))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(text_size() + 22)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        if len(headings) == 1:
            header.setSectionResizeMode(header.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(40)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(self.chosen_changed)

    def show_rows(
        self, rows: Iterable[tuple[K, Sequence[TableCell | Words]]], headings: Sequence[Words] = ()
    ) -> None:
        self._all = [(key, [_cell(each) for each in cells]) for key, cells in rows]
        self._headings = [str(each) for each in headings] or self._headings
        self._arrange()

    @property
    def keys(self) -> list[K]:
        """Of the rows that show, in their order."""
        return [key for key, _ in self._model.rows]

    @property
    def chosen(self) -> list[K]:
        spans = self.selectionModel().selection().toList()
        places = {at for span in spans for at in range(span.top(), span.bottom() + 1)}
        return [self._model.rows[at][0] for at in sorted(places)]

    def choose(self, keys: Iterable[K]) -> None:
        wanted, selection, model = set(keys), QItemSelection(), self._model
        for at, key in enumerate(self.keys):
            if key in wanted:
                selection.select(model.index(at, 0), model.index(at, model.columnCount() - 1))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def on_open(self, action: Callable[[K], object]) -> None:
        """A double click, or Enter."""
        self.activated.connect(lambda index: action(self.keys[index.row()]))

    def wrap(self, *columns: int) -> None:
        """These columns share the spare room, on two lines, so that the others stay in sight."""
        self.setWordWrap(True)
        self.verticalHeader().setDefaultSectionSize(3 * text_size())
        header = self.horizontalHeader()
        header.setStretchLastSection(False)
        for at in columns:
            header.setSectionResizeMode(at, header.ResizeMode.Stretch)

    def search_box(self) -> QLineEdit:
        box = field("search", msg("Search"))
        box.setClearButtonEnabled(True)
        box.textChanged.connect(self._search)
        return box

    def _search(self, text: str) -> None:
        self._sought = searchable(text.strip())
        self._arrange()

    def _rows_with(self, words: list[str]) -> list[tuple[K, list[TableCell]]]:
        texts = (searchable(" ".join(_searched(cells))) for _, cells in self._all)
        return [
            (key, list(cells))
            for (key, cells), text in zip(self._all, texts, strict=True)
            if all(word in text for word in words)
        ]

    def _wanted_rows(self) -> list[tuple[K, list[TableCell]]]:
        """Those with the phrase that is sought, or else those with each of its words."""
        # A number is first taken to belong to the word before it, as in "year 2 minus".
        splits = [self._sought], re.split(r"\s+(?=\D)", self._sought), self._sought.split()
        rows = next(filter(None, map(self._rows_with, splits)), [])
        header = self.horizontalHeader()
        if 0 <= (at := header.sortIndicatorSection()) < len(self._headings):
            collator = QCollator(QLocale(language()))
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows.sort(key=lambda row: collator.sortKey(str(row[1][at].text)), reverse=falling)
            rows.sort(key=lambda row: row[1][at].order or 0, reverse=falling)
        return rows

    def _arrange(self) -> None:
        if self.state() == QTableView.State.EditingState:
            return  # it would lose the typing, so it waits for `closeEditor`
        model, rows = self._model, self._wanted_rows()
        if (rows, self._headings) == (model.rows, model.headings):
            return
        if [key for key, _ in rows] == self.keys and self._headings == model.headings:
            model.rows = rows
            last = model.index(len(rows) - 1, len(self._headings) - 1)
            model.dataChanged.emit(model.index(0, 0), last)
        else:
            self._replace(rows)
        self._fit_columns()

    def _replace(self, rows: list[tuple[K, list[TableCell]]]) -> None:
        model, current = self._model, self.currentIndex()
        chosen, place = self.chosen, self.verticalScrollBar().value()
        key, column = self.keys[current.row()] if current.isValid() else None, current.column()
        self._sized = self._sized and self._headings == model.headings
        self.blockSignals(True)
        model.beginResetModel()
        model.rows, model.headings = rows, self._headings
        model.endResetModel()
        if key in (keys := self.keys):
            index = model.index(keys.index(key), column)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.choose(chosen)
        self.blockSignals(False)
        self.verticalScrollBar().setValue(place)
        if self.chosen != chosen:
            self.chosen_changed.emit()

    def _fit_columns(self) -> None:
        """After the first time they only grow, so that a table that is watched stays still."""
        header = self.horizontalHeader()
        self.ensurePolished()
        header.ensurePolished()
        for at in range(len(self._headings)):
            if header.sectionResizeMode(at) == header.ResizeMode.Stretch:
                continue
            heading = header.fontMetrics().horizontalAdvance(self._headings[at]) + 20
            width = min(_WIDEST_COLUMN, max(heading, self.sizeHintForColumn(at) + 4))
            is_last = at == len(self._headings) - 1
            if not self._sized or (width > self.columnWidth(at) and not is_last):
                self.setColumnWidth(at, width)
        self._sized = bool(self._model.rows) and self.isVisible()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_columns()  # only now is it sure to have the desk's font
        super().showEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            chosen = set(self.chosen)
            rows = (cells for key, cells in self._model.rows if key in chosen)
            lines = ("\t".join(_for_pasting(str(each.text)) for each in cells) for cells in rows)
            QGuiApplication.clipboard().setText("\n".join(lines))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rows:
            with QPainter(self.viewport()) as painter:
                self._paint_why_empty(painter, self.viewport().rect().adjusted(30, 0, -30, 0))

    def _paint_why_empty(self, painter: QPainter, room: QRect) -> None:
        if self.empty and not self._all and room.height() > 280 and room.width() > 240:
            middle = room.center()
            for at, animal in enumerate(("rabbit", "owl", "bear"), -1):
                face(animal).paint(painter, middle.x() + 80 * at - 34, middle.y() - 90, 68, 68)
            room.setTop(middle.y())
            place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        else:
            place = Qt.AlignmentFlag.AlignCenter
        text = (self.elsewhere or msg("Nothing matches the search.")) if self._all else self.empty
        painter.setPen(ink(theme.MUTED))
        painter.drawText(room, place | Qt.TextFlag.TextWordWrap, str(text))


def _cell(given: TableCell | Words) -> TableCell:
    return (
        given._replace(text=str(given.text))
        if isinstance(given, TableCell)
        else TableCell(str(given))
    )


def _searched(cells: list[TableCell]) -> list[str]:
    return [*(str(each.text) for each in cells), *(each.keywords for each in cells)]


def _for_pasting(text: str) -> str:
    """A spreadsheet would run it as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
