"""Defines a cell of the desk's tables, and the model that gives cells to Qt."""

from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QWidget

from cardtable.ui.desk.style import face, ink
from cardtable.ui.desk.widgets import Words

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class TableCell(NamedTuple):
    text: Words = ""
    # Sorts the column in place of the text.
    order: float | None = None
    animal: str = ""
    colour: str = ""
    # None for a cell with no tick box.
    ticked: bool | None = None
    editable: bool = False
    # Not shown, but a search finds them.
    keywords: str = ""


class TableModel(QAbstractTableModel):
    # A row's key, the column, and the new text or tick.
    edited = Signal(object, int, object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self.rows: list[tuple[Any, list[TableCell]]] = []

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, at: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if way == Qt.Orientation.Vertical:  # a row is headed by its first cell
            is_shown = role in (_Role.DisplayRole, _Role.DecorationRole) and at < len(self.rows)
            return self.data(self.index(at, 0), role) if is_shown else None
        return self.headings[at] if role == _Role.DisplayRole and at < len(self.headings) else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        cell = self.rows[index.row()][1][index.column()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return cell.text
        if role == _Role.DecorationRole and cell.animal:
            return face(cell.animal)
        if role == _Role.ForegroundRole and cell.colour:
            return ink(cell.colour)
        if role == _Role.CheckStateRole and cell.ticked is not None:
            return Qt.CheckState.Checked if cell.ticked else Qt.CheckState.Unchecked
        if role == _Role.ToolTipRole and cell.text:  # Qt guesses whether a tip is rich text
            return f"<p style='white-space:pre-wrap'>{escape(str(cell.text))}</p>"
        return None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        cell = self.rows[index.row()][1][index.column()] if index.isValid() else TableCell()
        if cell.editable:
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags if cell.ticked is None else flags | Qt.ItemFlag.ItemIsUserCheckable

    def setData(self, index: _Index, value: Any, role: int = _Role.EditRole) -> bool:
        (key, cells), at = self.rows[index.row()], index.column()
        if role == _Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
            cells[at] = cells[at]._replace(ticked=value)
        elif value == cells[at].text:
            return True
        else:
            cells[at] = cells[at]._replace(text=value)
        self.dataChanged.emit(index, index)
        self.edited.emit(key, at, value)
        return True
