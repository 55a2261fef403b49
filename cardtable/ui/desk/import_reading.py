"""Shows how a class list was read, and takes the teacher's corrections."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QScrollArea, QWidget

from cardtable.art import theme
from cardtable.school.class_lists.class_list import ClassList, ImportRow, Line
from cardtable.school.class_lists.headings import ColumnRole
from cardtable.school.class_lists.tables import ENCODINGS
from cardtable.school.pupils import tidy
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, button, column, field, label, named, row
from cardtable.words import msg

_SAMPLE_LETTERS = 20


class ImportReading(QWidget):
    """`read_again` is given an encoding and a sheet, and should end in a call of `take`."""

    def __init__(
        self, found: ClassList, class_name: str, read_again: Callable[[str, str], object]
    ) -> None:
        super().__init__()
        self.found = found
        self._class = field("class-name", msg("Class"), class_name)
        self._class.setPlaceholderText(str(msg("As in the list")))
        self._sheet = ComboBox[str]("sheet", msg("Sheet"), {}, partial(read_again, ""))
        self._encoding = ComboBox(
            "encoding", msg("Encoding"), ENCODINGS, lambda e: read_again(e, "")
        )
        self._encoding.setMinimumContentsLength(26)
        sheet = label(msg("Sheet"), wrap=False)
        if len(found.sheets) < 2:
            sheet.hide()
            self._sheet.hide()
        if not found.encoding:
            self._encoding.hide()
        swap = button("swap", msg("Swap the names"), self._swap)
        options = row(label(msg("Class"), wrap=False), self._class, sheet, self._sheet)
        options.addWidget(self._encoding)
        options.addWidget(swap)
        self._guesses = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "guesses")
        self._guesses.setProperty("kind", "notice")
        self._guesses.setFixedHeight(5 * text_size())
        self._roles: list[ComboBox[ColumnRole]] = []
        self._columns = QScrollArea(widgetResizable=True)
        self._columns.setFrameShape(QFrame.Shape.NoFrame)
        self._columns.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._columns.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._columns.setFixedHeight(4 * text_size() + 18)
        headings = msg("Given name"), msg("Family name"), msg("Class"), msg("Pupil number")
        self._table = DeskTable[int]("lines", msg("Pupils"), [*headings, msg("Left out because")])
        self._table.edited.connect(self._tick_row)
        inside = column(options, self._guesses, self._columns, self._table)
        inside.setContentsMargins(0, 0, 0, 0)
        self.setLayout(inside)
        self.take(found)

    def rows(self) -> list[ImportRow]:
        return self.found.entries(tidy(self._class.text()))

    def take(self, found: ClassList) -> None:
        """A fresh reading, whose columns may be others."""
        self._sheet.offer({each: each for each in found.sheets}, found.sheet)
        self._encoding.offer(ENCODINGS, found.encoding)
        names = {role: role.value for role in ColumnRole}
        self._roles, pairs = [], []
        for at in range(len(found.roles)):
            cells = (each[at] for each in found.rows[max(0, found.first - 1) :])
            sample = next(filter(None, cells), "")[:_SAMPLE_LETTERS]
            choice = ComboBox(f"role:{at}", sample, names, partial(self._set_role, at))
            letters = max(10, len(sample), len(str(names[found.roles[at]])))
            choice.setFixedWidth(letters * text_size() * 3 // 5 + 32)
            self._roles.append(choice)
            pairs.append(column(label(sample, "heading", wrap=False), choice, None))
            pairs[-1].setSpacing(2)
        # The columns that were found come first, however far along the list they are.
        order = sorted(range(len(pairs)), key=lambda at: found.roles[at] is ColumnRole.IGNORED)
        container = QWidget()
        container.setProperty("kind", "bare")
        container.setLayout(line := row(*(pairs[at] for at in order), None))
        line.setContentsMargins(0, 0, 0, 0)
        self._columns.setWidget(container)
        self._show(found)

    def _show(self, found: ClassList) -> None:
        self.found = found
        for choice, role in zip(self._roles, found.roles, strict=True):
            choice.setCurrentIndex(choice.values.index(role))
        guesses = "\n".join(map(str, found.guesses))
        self._guesses.setPlainText(guesses)
        self._guesses.setVisible(bool(guesses))
        self._table.show_rows((at, _cells(each)) for at, each in enumerate(found.lines))

    def _set_role(self, at: int, role: ColumnRole) -> None:
        self._show(self.found.with_role(at, role))

    def _swap(self) -> None:
        self._show(self.found.with_order_swapped())

    def _tick_row(self, at: int, _: int, keep: bool) -> None:
        self._show(self.found.with_row(at, keep=keep))


def _cells(line: Line) -> list[TableCell]:
    colour = theme.MUTED if line.left_out else ""
    given, *rest = (*line.entry, line.left_out.value if line.left_out else "")
    first = TableCell(given, colour=colour, ticked=not line.left_out)
    return [first, *(TableCell(each, colour=colour) for each in rest)]
