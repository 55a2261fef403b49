"""Shows dialogs over the desk. None runs its own event loop, so messages still arrive."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from cardtable.school.storage.errors import DatabaseError
from cardtable.ui.desk.widgets import Action, Part, Words, button, column, field, label, set_kind
from cardtable.words import Problem, msg


class Dialog(QDialog):
    """`act` is what the main button does. If it raises a Problem, that is shown and all stays."""

    def __init__(
        self,
        parent: QWidget,
        title: Words,
        *parts: Part,
        verb: Words = "",
        act: Action | None = None,
        width: int = 480,
        closes: bool = True,
    ) -> None:
        """Unless it `closes`, `act` only starts a task, whose end must close the dialog."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(str(title))
        self._act, self._closes = act, closes
        self.fault = label("", "alert", "fault")
        self.fault.hide()
        self.ok = button("ok", verb or msg("OK"), self.confirm, main=True)
        self.cancel = button("cancel", msg("Cancel"), self.reject)
        buttons = self.buttons = QDialogButtonBox()
        buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.ActionRole)
        if act:
            buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        self.body = column(*parts)
        whole = column(label(title, "title"), self.body, self.fault, buttons)
        whole.setContentsMargins(20, 16, 20, 16)
        whole.setSpacing(12)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.ok.setDefault(True)
        self.setMinimumWidth(min(width, parent.window().width()))

    def complain(self, text: Words) -> None:
        self.fault.setText(str(text))
        self.fault.setVisible(bool(text))
        # Or the new line takes its room from the boxes above it.
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def confirm(self) -> None:
        try:
            if self._act:
                self._act()
        except (Problem, DatabaseError) as problem:
            self.complain(problem.message)
        else:
            if self._closes:
                self.accept()

    def add_button(self, id: str, text: Words, action: Action) -> None:
        """Adds another answer, which closes the dialog and then calls `action`."""
        made = button(id, text, self.reject)
        made.clicked.connect(lambda: action())
        self.buttons.addButton(made, QDialogButtonBox.ButtonRole.ActionRole)


def confirm(parent: QWidget, title: Words, question: Words, verb: Words, act: Action) -> None:
    """For what cannot be undone: Enter cancels."""
    dialog = Dialog(parent, title, label(question, id="question"), verb=verb, act=act)
    set_kind(dialog.ok, "grave")
    dialog.cancel.setDefault(True)
    dialog.cancel.setFocus()
    dialog.open()


def ask_text(
    parent: QWidget, title: Words, note: Words, text: str, act: Callable[[str], object], *more: Part
) -> None:
    box = field("text", msg("Name"), text)
    dialog = Dialog(parent, title, label(note), box, *more, act=lambda: act(box.text()))
    box.textChanged.connect(lambda typed: dialog.ok.setEnabled(bool(typed.strip())))
    dialog.ok.setEnabled(bool(text.strip()))
    box.selectAll()
    box.setFocus()
    dialog.open()
