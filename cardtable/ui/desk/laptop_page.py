"""Shows this laptop's settings: its class folder and its PIN."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from cardtable.school import pin
from cardtable.school.sync.folder import FolderState
from cardtable.ui import files
from cardtable.ui.desk.class_card import ABOUT_THE_CARD, show_card
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.pin_dialog import PinDialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import button, card, label, literal, row, set_kind
from cardtable.ui.desk.wording import unread
from cardtable.words import all_of, msg

_FAULTS_SHOWN = 2
_PLAY_GOES_ON = msg("Children can play on, and nothing is lost.")
_ADVICE = {
    FolderState.SLOW: [_PLAY_GOES_ON],
    FolderState.HUNG: [_PLAY_GOES_ON, msg("Check the network, or choose another folder.")],
    FolderState.MISSING: [_PLAY_GOES_ON, msg("Put the stick in, or check the network.")],
    FolderState.READ_ONLY: [msg("Ask for permission to write there, or choose another folder.")],
}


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
        self._joined = label("", "heading", "joined")
        self.body.addWidget(self._joined)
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
        self._set_pin = button("pin", msg("Change the PIN"), lambda: PinDialog(desk).open())
        about = msg(
            "The PIN keeps children out of the desk, here and on the class's laptops. "
            "It takes the place of the spelled numbers."
        )
        self._card = button("class-card", msg("Class card"), lambda: show_card(desk))
        notes = label(about, "note"), label(ABOUT_THE_CARD, "note")
        heading = label(msg("PIN"), "heading")
        self.body.addWidget(card(heading, *notes, row(self._set_pin, self._card, None)))
        self.body.addStretch()

    def refresh(self) -> None:
        folder, fixed = self.laptop.class_folder, bool(self.laptop.admin.class_folder)
        joined = [each.name for each in self.laptop.joined_classes]
        if joined:
            self._joined.setText(str(msg("This laptop has joined {name}.", name=all_of(joined))))
        self._joined.setVisible(bool(joined))
        self._path.setText(str(folder or ""))
        self._path.setVisible(bool(folder))
        self._fixed.setVisible(fixed)
        self._choose.setVisible(not fixed)
        self._forget.setVisible(bool(folder) and not fixed)
        self._send.setVisible(bool(folder))
        has_pin = pin.stored_digest(self.laptop.folder)
        self._set_pin.setText(literal(msg("Change the PIN") if has_pin else msg("Choose a PIN")))
        self._card.setVisible(bool(self.desk.class_id))
        self._set_pin.setEnabled(bool(self.laptop.folder))
        self.tick()

    def tick(self) -> None:
        state, faults = self.desk.folder_state, self.teacher.folder_worker.faults
        self._state.setText(" ".join(map(str, (state.value, *_ADVICE.get(state, ())))))
        set_kind(self._state, "alert" if state in _ADVICE else "")
        is_absent = state in (FolderState.ANOTHERS, FolderState.NOT_YET)
        self._adopt.setVisible(is_absent and bool(self.desk.class_id))
        self._faults.setText("\n".join(map(str, unread(faults, _FAULTS_SHOWN))))
        self._faults.setVisible(bool(faults))

    def _forget_folder(self) -> None:
        self.desk.attempt(lambda: self.teacher.use_folder(None))

    def _adopt_folder(self) -> None:
        desk = self.desk
        desk.attempt(lambda: self.teacher.use_folder(self.laptop.class_folder, desk.class_id))


def _path_label(id: str) -> QLabel:
    made = label(id=id)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made
