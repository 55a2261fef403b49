"""Makes one random click or key press on whichever menu, dialog or page of the desk is in front."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QWidget,
)

_K, _PLAIN = Qt.Key, Qt.KeyboardModifier.NoModifier
_KEYS = [_K.Key_Tab, _K.Key_Return, _K.Key_Down, _K.Key_Right, _K.Key_F2, _K.Key_Escape]
_KEYS += [_K.Key_Space, _K.Key_7, _K.Key_Less, _K.Key_Ampersand, _K.Key_Delete]
_TYPED = ["Zoé Lefèvre", "Sam Berg", "<b>&x", "=1+1", "1234", "-5", "../a'; --", "2B", "W" * 90]
_BOXES = (QLineEdit, QPlainTextEdit, QAbstractSpinBox)
_CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QTabBar, *_BOXES)


def least_tried(things, kind_of, tried, random):
    """Mostly, so that a rare button gets as many presses as a common one."""
    kinds = [kind_of(each) for each in things]
    weights = [1 / (1 + tried[kind]) ** 2 / kinds.count(kind) for kind in kinds]
    (at,) = random.choices(range(len(things)), weights)
    tried[kinds[at]] += 1
    return things[at]


class DeskMonkey:
    def __init__(self, random, tried):
        self._random, self._tried = random, tried

    def poke(self, desk):
        random = self._random
        dialogs = [each for each in desk.findChildren(QDialog) if each.isVisible()]
        front = dialogs[-1] if dialogs else desk
        if popup := QApplication.activePopupWidget():
            self._choose_in(popup)
        elif random.random() < 0.15:
            _key(front.focusWidget() or front, random.choice(_KEYS))
        else:
            within = desk.page if front is desk and random.random() < 0.95 else front
            self._work(self._control_in(within, desk.page_id))

    def _control_in(self, front, page):
        controls = [
            each
            for each in front.findChildren(QWidget)
            if isinstance(each, _CONTROLS) and each.isVisible() and each.isEnabled()
        ]
        # Most buttons wait for a row to be chosen, and a menu stands for many buttons.
        rich = [each for each in controls if isinstance(each, QAbstractItemView) or _has_menu(each)]
        if rich and self._random.random() < 0.35:
            return self._random.choice(rich)
        if isinstance(front, QDialog) or not controls:
            return self._random.choice(controls or [front])
        return least_tried(controls, lambda e: (page, e.objectName()), self._tried, self._random)

    def _work(self, control):
        random = self._random
        if _has_menu(control):
            control.menu().popup(QPoint())  # a click would wait for it
        elif isinstance(control, _BOXES):
            _click(control, random)
            for char in random.choice(_TYPED):
                QCoreApplication.sendEvent(
                    control, QKeyEvent(QEvent.Type.KeyPress, 0, _PLAIN, char)
                )
        elif isinstance(control, QAbstractItemView):
            held = random.choice([_PLAIN, Qt.KeyboardModifier.ControlModifier])
            _click(control.viewport(), random, held)
        else:
            _click(control, random)

    def _choose_in(self, popup):
        actions = [a for a in popup.actions() if a.isEnabled() and a.isVisible() and a.text()]
        if isinstance(popup, QMenu) and actions:
            kind = lambda action: ("menu", action.objectName())  # noqa: E731
            popup.setActiveAction(least_tried(actions, kind, self._tried, self._random))
            _key(popup, _K.Key_Return)
            return
        for _ in range(self._random.randint(1, 6)):
            _key(popup.focusWidget() or popup, self._random.choice([_K.Key_Up, *[_K.Key_Down] * 2]))
        _key(popup.focusWidget() or popup, _K.Key_Return)


def _has_menu(control):
    return isinstance(control, QPushButton) and control.menu()


def _key(widget, key):
    text = chr(key) if key < 128 else ""
    QCoreApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, _PLAIN, text))


def _click(widget, random, modifiers=_PLAIN):
    at = QPoint(random.randint(0, widget.width()), random.randint(0, min(300, widget.height())))
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        event = QMouseEvent(kind, at, widget.mapToGlobal(at), left, held, modifiers)
        QCoreApplication.sendEvent(widget, event)
