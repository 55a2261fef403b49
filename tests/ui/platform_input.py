"""Sends the events that real laptops send, as read from the named files of Qt.

Each checks that a press does exactly what was meant, once. Give one of `HABITS` the window, and
drive any screen with it as usual.
"""

from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from itertools import count
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, QLine, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest

from cardtable.stage import keys
from cardtable.ui.driver import DRAG, KEYBOARD, Driver

NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
DOWN, UP = QEvent.Type.KeyPress, QEvent.Type.KeyRelease

# The places of an American keyboard, by rows, and each system's number for them.
AMERICAN = "1234567890-= qwertyuiop asdfghjkl; zxcvbnm"
_SCAN_CODES = [*range(2, 14), 57, *range(16, 26), 57, *range(30, 40), 57, *range(44, 51)]
_MAC_CODES = [
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24, 49),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 49),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 49),
    *(6, 7, 8, 9, 11, 45, 46),
]
_OTHER_PLACES = defaultdict(count(200).__next__)
SYSTEMS = ("win32", "darwin", "linux")


@cache
def device(kind):
    return QTest.createTouchDevice(getattr(QInputDevice.DeviceType, kind))


class Habit(Driver):
    @contextmanager
    def only(self, *ids):
        """These targets are pressed or dropped meanwhile, in this order, and no others."""
        window, pressed = self.window, []

        def noting(act):
            return lambda id, *place: (pressed.append(id), act(id, *place))

        with patch.multiple(window, activate=noting(window.activate), drop=noting(window.drop)):
            yield
        assert pressed == list(ids)

    def press(self, id, drop=""):
        with self.only(id):
            self.reach(id, drop)

    def reach(self, id, drop):
        super().press(id, drop)


class WindowsTouch(Habit):
    """qwindowspointerhandler.cpp: the touch, and then the mouse events that Windows makes of it."""

    def __init__(self, window, way=DRAG):
        super().__init__(window, way)

    def stroke(self, start, end):
        finger = QTest.touchEvent(self.window, device("TouchScreen"), False)
        finger.press(0, start).commit(False)
        if start != end:  # a drag is echoed as it goes, and a tap once the finger has lifted
            finger.move(0, QLine(start, end).center()).commit(False)
            self.echo(QEvent.Type.MouseButtonPress, start)
            finger.move(0, end).commit(False)
        finger.release(0, end).commit(False)
        self.echo(QEvent.Type.MouseMove, end)
        if start == end:
            self.echo(QEvent.Type.MouseButtonPress, end)
        self.echo(QEvent.Type.MouseButtonRelease, end)

    def echo(self, kind, at):
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        places = QPointF(at), QPointF(at), QPointF(self.window.mapToGlobal(at))
        changed = none if kind == QEvent.Type.MouseMove else left
        held = left if kind == QEvent.Type.MouseButtonPress else none
        source = Qt.MouseEventSource.MouseEventSynthesizedBySystem
        event = QMouseEvent(kind, *places, changed, held, NONE, source, device("TouchScreen"))
        QCoreApplication.sendEvent(self.window, event)


class MacTrackpad(Habit):
    """qmultitouch_mac.mm: two resting fingers are touches at the pointer. Then one clicks."""

    def __init__(self, window, way=DRAG):
        super().__init__(window, way)

    def stroke(self, start, end):
        fingers, beside = QTest.touchEvent(self.window, device("TouchPad"), False), QPoint(30, 0)
        self.mouse(QEvent.Type.MouseMove, start)
        fingers.press(0, start).press(1, start + beside).commit(False)
        fingers.release(0, start).release(1, start + beside).commit(False)
        super().stroke(start, end)


class Typist(Habit):
    """Uses a target's own key where it has one, and never Shift for a digit."""

    layout = AMERICAN
    # The place that is pressed for a character that the layout does not give unshifted.
    stand_ins = AMERICAN
    usual_system = "win32"

    def __init__(self, window, system=""):
        super().__init__(window, KEYBOARD)
        self.system = system or self.usual_system
        self.clock = count(1000, 40)

    def reach(self, id, drop):
        own = [key for key in self.window.sheet.targets[id].keys if key in self.stand_ins]
        self.key(own[0]) if own else super().reach(id, drop)

    def key(self, key, held=NONE):
        if not isinstance(key, str):
            self.strike(key, held)
            return
        meant = [id for id, each in self.window.sheet.targets.items() if key in each.keys]
        with self.only(*meant[:1]):
            self.strike(key, held)

    def strike(self, key, held=NONE):
        self.send(DOWN, key, held)
        self.send(UP, key, held)

    def send(self, kind, key, held=NONE, *, flagged=False, time=None):
        code, text = key, ""
        scan = virtual = _OTHER_PLACES[key]
        if isinstance(key, str):
            at = self.stand_ins.index(key)
            char = self.layout[at]
            code, text = ord(char.upper()), "" if held == CONTROL else char
            scan, virtual = {
                "win32": (_SCAN_CODES[at], ord(key.upper()) if key.isalnum() else 0xBB),
                "darwin": (0, _MAC_CODES[at]),
                "linux": (_SCAN_CODES[at] + 8, ord(char)),
            }[self.system]
        event = QKeyEvent(kind, code, held, scan, virtual, 0, text, flagged)
        event.setTimestamp(time or next(self.clock))
        with patch.object(keys, "SYSTEM", self.system):
            QCoreApplication.sendEvent(self.window.focusWidget() or self.window, event)


class Azerty(Typist):
    layout = "&é\"'(-è_çà)= azertyuiop qsdfghjklm wxcvbn,"
    stand_ins = "1234567890-= azertyuiop qsdfghjklm wxcvbn,"


class Russian(Typist):
    layout = "1234567890-= йцукенгшщз фывапролдж ячсмить"


class HeldKey(Typist):
    """Every key but Tab is held until it repeats."""

    usual_system = "linux"

    def strike(self, key, held=NONE):
        self.send(DOWN, key, held)
        for flagged in () if key == Qt.Key.Key_Tab else (True, False, True):
            time = next(self.clock)
            if self.system == "linux":  # qxcbkeyboard.cpp: the flag is a guess, from its queue
                self.send(UP, key, held, flagged=flagged, time=time)
            elif self.system == "win32" and flagged:  # qwindowskeymapper.cpp: lost with Shift
                self.send(UP, key, held, flagged=True, time=time)
            sure = self.system == "darwin" or (self.system == "win32" and not isinstance(key, str))
            self.send(DOWN, key, held, flagged=flagged or sure, time=time)
        self.send(UP, key, held)


HABITS = (WindowsTouch, MacTrackpad, Azerty, Russian, HeldKey)
