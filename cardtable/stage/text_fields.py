"""Lays real text boxes over a sheet's fields, so that typing works with every input method."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.fonts import font
from cardtable.engine.options import is_one_line
from cardtable.stage.sheet import Field

_LEAVING_KEYS = (
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
    Qt.Key.Key_Escape,
    Qt.Key.Key_Tab,
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
)


class TextBox(QLineEdit):
    submitted = Signal(str)

    def __init__(self, stage: QWidget, field: Field, after_edit: Callable[[], None]) -> None:
        super().__init__(stage)
        self.field = field
        self._stage = stage
        self._after_edit = after_edit
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textEdited.connect(self._edited)

    def _edited(self, text: str) -> None:
        self.field.on_edit("".join(char if is_one_line(char) else " " for char in text))
        self._after_edit()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LEAVING_KEYS:
            self._stage.setFocus()
            is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if is_enter and self.field.submit and self.text() and not event.isAutoRepeat():
                self.submitted.emit(self.field.submit)
        else:
            super().keyPressEvent(event)
        event.accept()


class TextArea(QPlainTextEdit):
    """A box of several lines. Enter and the arrows stay inside it, and Tab or Escape leaves."""

    def __init__(self, stage: QWidget, field: Field, after_edit: Callable[[], None]) -> None:
        super().__init__(stage)
        self.field = field
        self._stage = stage
        self._after_edit = after_edit
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setText(field.text)
        self.textChanged.connect(self._edited)

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)
        self.selectAll()

    def selectAll(self) -> None:
        """On arrival the cursor goes to the end, lest one key wipe out a whole explanation."""
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _edited(self) -> None:
        typed = self.text()
        if len(typed) > max(self.field.longest, len(self.field.text)):
            # What was there stays, and as much as fits of what has just been put in.
            cursor = self.textCursor()
            over = len(typed) - self.field.longest
            cursor.movePosition(
                cursor.MoveOperation.PreviousCharacter, cursor.MoveMode.KeepAnchor, over
            )
            cursor.removeSelectedText()
        elif typed != self.field.text:
            self.field.on_edit("".join(c if is_one_line(c) or c == "\n" else " " for c in typed))
            self._after_edit()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Tab):
            self._stage.setFocus()
        else:
            super().keyPressEvent(event)
        event.accept()


class TextBoxes:
    def __init__(
        self, stage: QWidget, after_edit: Callable[[], None], press: Callable[[str], None]
    ) -> None:
        self._stage = stage
        self._after_edit, self._press = after_edit, press
        self.by_id: dict[str, TextBox | TextArea] = {}

    def show(self, fields: Mapping[str, Field], scale: float) -> None:
        for id in self.by_id.keys() - fields.keys():
            gone = self.by_id.pop(id)
            if gone.hasFocus():
                self._stage.setFocus()
            gone.hide()
            gone.deleteLater()
        for id, field in fields.items():
            if id not in self.by_id:
                kind = TextArea if field.several_lines else TextBox
                box = self.by_id[id] = kind(self._stage, field, self._after_edit)
                if isinstance(box, TextBox):
                    box.submitted.connect(self._press)
            self._dress(self.by_id[id], field, scale)

    def _dress(self, box: TextBox | TextArea, field: Field, scale: float) -> None:
        box.field = field
        box.setGeometry(QRect(*(round(side * scale) for side in Box(*field.box))))
        box.setFont(font(19 * scale))
        box.setStyleSheet(
            f"QLineEdit, QPlainTextEdit {{ background: {theme.PAPER}; color: {theme.INK};"
            f" placeholder-text-color: {theme.MUTED}; border: 2px solid {theme.MUTED};"
            f" border-radius: {round(12 * scale)}px; padding: 0 {round(8 * scale)}px; }}"
            f" QLineEdit:focus, QPlainTextEdit:focus {{ border: 3px solid {theme.GOLD}; }}"
        )
        # Setting the length, even to what it is, sends the cursor to the end.
        if isinstance(box, TextBox) and box.maxLength() != field.longest:
            box.setMaxLength(field.longest)
        box.setPlaceholderText(field.placeholder)
        box.setAccessibleName(field.name)
        if box.text() != field.text:
            box.setText(field.text)
        box.show()
