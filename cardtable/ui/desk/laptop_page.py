"""Shows this laptop's settings: its class folder and its PIN."""

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLabel, QLineEdit

from cardtable.school import pin
from cardtable.school.sync.folder import FolderState
from cardtable.ui import files
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import button, card, form, label, named, row
from cardtable.ui.desk.wording import unread
from cardtable.words import Msg, Problem, msg

_FAULTS_SHOWN = 2


def choose_class_folder(desk: Desk) -> None:
    if folder := files.choose_folder(desk.stage, msg("Class folder")):
        desk.attempt(lambda: desk.teacher.use_folder(folder, desk.class_id))


class LaptopPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("This laptop"))
        self._path, self._state = _path_label("path"), label(id="state")
        self._faults = label("", "alert", "faults")
        self._choose = button(
            "choose", msg("Choose a folder"), lambda: choose_class_folder(desk), main=True
        )
        self._forget = button("forget", msg("Use no folder"), self._forget_folder)
        self._send = button("send", msg("Send results now"), desk.stage.classroom.send)
        self._adopt = button("adopt", msg("Make it this class's folder"), self._adopt_folder)
        self._fixed = label(msg("Your administrator chose this folder."), "note")
        about = msg(
            "Choose the same shared folder or USB stick on every laptop. "
            "Each takes its lesson from there, and leaves its results there for you."
        )
        self.body.addWidget(
            card(
                label(msg("Class folder"), "heading"),
                label(about, "note"),
                self._path,
                self._state,
                self._faults,
                self._fixed,
                row(self._choose, self._forget, self._send, None),
                row(self._adopt, None),
            )
        )
        self._locked, where = label(id="locked"), _path_label("pin-file")
        where.setText(str(self.laptop.folder / pin.FILE if self.laptop.folder else pin.FILE))
        self._set_pin = button("pin", msg("Choose a PIN"), self._ask_pin)
        self._no_pin = button("no-pin", msg("Use no PIN"), self._remove_pin)
        about = msg(
            "A PIN keeps older children out of the desk. If you forget it, delete this file:"
        )
        buttons = row(self._set_pin, self._no_pin, None)
        heading = label(msg("PIN"), "heading")
        self.body.addWidget(card(heading, label(about, "note"), where, self._locked, buttons))
        self.body.addStretch()

    def refresh(self) -> None:
        folder, fixed = self.laptop.class_folder, bool(self.laptop.admin.class_folder)
        self._path.setText(str(folder or ""))
        self._path.setVisible(bool(folder))
        self._fixed.setVisible(fixed)
        self._choose.setVisible(not fixed)
        self._forget.setVisible(bool(folder) and not fixed)
        self._send.setVisible(bool(folder))
        locked = pin.has_pin(self.laptop.folder)
        text = msg("The desk asks for a PIN.") if locked else msg("No PIN is set.")
        self._locked.setText(str(text))
        self._set_pin.setEnabled(bool(self.laptop.folder))
        self._no_pin.setVisible(locked)
        self.tick()

    def tick(self) -> None:
        state, faults = self.desk.folder_state, self.teacher.courier.faults
        self._state.setText(str(state.value))
        is_absent = state in (FolderState.ANOTHERS, FolderState.NOT_YET)
        self._adopt.setVisible(is_absent and bool(self.desk.class_id))
        self._faults.setText("\n".join(map(str, unread(faults, _FAULTS_SHOWN))))
        self._faults.setVisible(bool(faults))

    def _forget_folder(self) -> None:
        self.desk.attempt(lambda: self.teacher.use_folder(None))

    def _adopt_folder(self) -> None:
        desk = self.desk
        desk.attempt(lambda: self.teacher.use_folder(self.laptop.class_folder, desk.class_id))

    def _ask_pin(self) -> None:
        names = msg("Type four digits."), msg("Type it once more.")
        first, second = _pin_box("first", names[0]), _pin_box("second", names[1])

        def keep() -> None:
            if not first.hasAcceptableInput():
                raise Problem(names[0])
            if first.text() != second.text():
                raise Problem(msg("The two were not the same, so nothing was changed."))
            self._store_pin(first.text())
            self.refresh()

        boxes = form((names[0], first), (names[1], second))
        Dialog(self.desk, msg("Choose a PIN"), boxes, act=keep).open()
        first.setFocus()

    def _remove_pin(self) -> None:
        self.desk.attempt(lambda: self._store_pin(""))

    def _store_pin(self, digits: str) -> None:
        if self.laptop.folder:
            pin.set_pin(self.laptop.folder, digits)


def _path_label(id: str) -> QLabel:
    made = label(id=id)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _pin_box(id: str, name: Msg) -> QLineEdit:
    box = named(QLineEdit(echoMode=QLineEdit.EchoMode.Password), id, name)
    digits = QRegularExpression(f"[0-9]{{{pin.LENGTH}}}")
    box.setValidator(QRegularExpressionValidator(digits, box))
    return box
