"""Asks the teacher to choose a PIN."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from cardtable.school import pin
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import form, label, named
from cardtable.words import Msg, Problem, msg


class PinDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._has_moved_on = desk, False
        self._names = msg("Type four digits."), msg("Type it once more.")
        self._first, self._second = map(_pin_box, ("first", "second"), self._names)
        about = msg(
            "The PIN keeps children out of the desk, here and on the class's laptops. "
            "It takes the place of the spelled numbers."
        )
        boxes = form(*zip(self._names, (self._first, self._second), strict=True))
        super().__init__(desk, msg("Choose a PIN"), label(about), boxes, act=self._save)
        self._first.textEdited.connect(self._move_on)
        self._first.setFocus()

    def _move_on(self) -> None:
        if self._first.hasAcceptableInput():
            self._second.setFocus()
            self._second.selectAll()
            self._has_moved_on = True

    def focusNextPrevChild(self, next: bool) -> bool:
        """A Tab after the fourth digit was meant to reach the second box, and so stays there."""
        is_habit = next and self._has_moved_on and not self._second.text()
        self._has_moved_on = False
        return is_habit or super().focusNextPrevChild(next)

    def _save(self) -> None:
        if not self._first.hasAcceptableInput():
            raise Problem(self._names[0])
        if not self._second.text():
            self._second.setFocus()
            raise Problem(self._names[1])
        if self._first.text() != self._second.text():
            self._first.clear()
            self._second.clear()
            self._first.setFocus()
            raise Problem(msg("The two were not the same, so nothing was changed."))
        if folder := self._desk.laptop.folder:
            pin.set_pin(folder, self._first.text())
        self._desk.refresh()


def _pin_box(id: str, name: Msg) -> QLineEdit:
    box = named(QLineEdit(echoMode=QLineEdit.EchoMode.Password), id, name)
    digits = QRegularExpression(f"[0-9]{{{pin.LENGTH}}}")
    box.setValidator(QRegularExpressionValidator(digits, box))
    return box
