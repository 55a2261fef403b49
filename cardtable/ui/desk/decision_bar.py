"""Defines the yellow bar in which a page of the desk asks the teacher for a decision."""

from PySide6.QtWidgets import QWidget

from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import Action, button, card, column, label, literal, row
from cardtable.words import Msg


class DecisionBar(QWidget):
    """Shows one sentence and its button in a yellow bar, and hides when there is none."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._editor = desk, desk.teacher.roster_editor
        self._action: Action = lambda: None
        self._words = label(id="loose-end")
        self._button = button("settle", "", lambda: self._action())
        line = row(self._words, self._button)
        line.setStretch(0, 1)
        self.setLayout(whole := column(card(line, kind="notice")))
        whole.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        found = self._first() if self._desk.class_id else None
        self.setVisible(bool(found))
        if found:
            words, verb, self._action = found
            self._words.setText(str(words))
            self._button.setText(literal(verb))

    def _first(self) -> tuple[Msg, Msg, Action] | None:
        """Returns the most urgent matter: its words, its button's words and that one's action."""
        raise NotImplementedError
