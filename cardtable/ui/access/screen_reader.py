"""Gives a screen reader an unpainted, named button over each target and each named piece."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from cardtable.stage.looks import Label
from cardtable.stage.stage import Stage


class _Button(QPushButton):
    def __init__(self, stage: Stage, id: str) -> None:
        super().__init__(stage)
        self._stage, self._id = stage, id
        self.pressed.connect(self._press)  # `clicked` would come a tenth of a second later

    def _press(self) -> None:
        if self._id in self._stage.sheet.targets:
            self._stage.finish_motion()
            self._stage.activate(self._id)
        else:
            self._stage.hurry()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A screen reader has moved the focus by itself, so Enter must press this one.
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self._stage.show_focus_on(self._id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # which passes it to the stage

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class ScreenReader:
    """Keeps those buttons in step with the sheet. It costs nothing until a reader is running."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.widgets: dict[tuple[str, bool], QWidget] = {}
        self._order: list[tuple[str, bool]] = []

    def follow(self) -> None:
        if QAccessible.isActive():
            self.name_everything()

    def name_everything(self) -> None:
        stage, sheet = self._stage, self._stage.sheet
        named = {id: (box, str(name)) for id, (box, name) in sheet.described.items()}
        named |= {id: (each.box, each.name) for id, each in sheet.targets.items()}
        # A text box speaks for itself, except while the ring is on it and Enter has yet to open it.
        boxes = sheet.fields.keys() - {self._ringed}
        wanted = {(id, self._is_button(id)): named[id] for id in named if id not in boxes}
        in_order = sorted(wanted, key=lambda key: sheet.reading_order(wanted[key][0]))
        for key in in_order:
            box, name = wanted[key]
            widget = self.widgets[key] = self.widgets.get(key) or self._make(*key)
            if in_order != self._order:
                widget.raise_()  # a screen reader goes by the order of stacking
            if widget.accessibleName() != name:
                widget.setAccessibleName(name)
            widget.setGeometry(stage.pixels(box))
            widget.show()
        self._order = in_order
        self._follow_focus()
        for key in self.widgets.keys() - wanted.keys():
            gone = self.widgets.pop(key)
            if stage.focusWidget() is gone:
                stage.setFocus()
            gone.hide()
            gone.deleteLater()

    def _is_button(self, id: str) -> bool:
        """A card that cannot be played is still a button: pressing it hurries the table."""
        sheet = self._stage.sheet
        piece = sheet.pieces.get(id)
        return id in sheet.targets or (piece is not None and not isinstance(piece.look, Label))

    def _make(self, id: str, is_button: bool) -> QWidget:
        widget = _Button(self._stage, id) if is_button else QLabel(self._stage)
        widget.setAccessibleIdentifier(id)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_button else Qt.FocusPolicy.NoFocus)
        return widget

    @property
    def _ringed(self) -> str:
        return self._stage.focus.id if self._stage.focus.visible else ""

    def _follow_focus(self) -> None:
        """It must be Qt's real focus: NVDA drops a focus event from a widget that lacks it."""
        stage = self._stage
        focused = stage.focusWidget() or stage
        if focused is stage or isinstance(focused, _Button):  # and so nobody is typing
            self.widgets.get((self._ringed, True), stage).setFocus(Qt.FocusReason.TabFocusReason)

    def announce(self, text: str) -> None:
        if text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._stage, text))
