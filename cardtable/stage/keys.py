"""Names a key press in the same way on every system and keyboard layout."""

import sys
from string import ascii_lowercase, digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

SYSTEM = sys.platform

_HELD = Qt.KeyboardModifier
_OPENERS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_ALIASES = {"Enter": "Return", "Shift+Backtab": "Backtab", "Shift+Tab": "Backtab", "Esc": "Escape"}


def _runs(*runs: tuple[int, str]) -> dict[int, str]:
    return {first + at: char for first, chars in runs for at, char in enumerate(chars)}


# What an American keyboard has at each place. Windows and macOS number the places by virtual key,
# and X11 and Wayland by scan code.
_BY_VIRTUAL_KEY = {
    "win32": _runs((0x30, digits), (0x41, ascii_lowercase)),
    "darwin": _runs((0, "asdfhgzxcv"), (11, "bqweryt123465=97-80]ou[ip"), (37, "lj'k"), (45, "nm")),
}
_BY_SCAN_CODE = _runs((10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))


def _place(event: QKeyEvent) -> int:
    return event.nativeVirtualKey() if SYSTEM in _BY_VIRTUAL_KEY else event.nativeScanCode()


def key_name(event: QKeyEvent) -> str:
    """The character meant, or else the key's portable name."""
    code, text = event.key(), event.text()
    held = event.modifiers() & ~_HELD.KeypadModifier
    american = _BY_VIRTUAL_KEY.get(SYSTEM, _BY_SCAN_CODE).get(_place(event), "")
    if held == _HELD.NoModifier:
        if american.isdigit():
            return american  # AZERTY's number row would need Shift
        if text == ")":
            return "-"  # AZERTY's own minus is on its 6, so the key after 0 stands in
    foreign = not text.isascii() or 0x7F < code <= sys.maxunicode
    if foreign and american.isalpha() and not held & _HELD.AltModifier:
        code, text = ord(american.upper()), american
    if text.strip() and text.isprintable() and held != _HELD.ControlModifier:
        return text.lower()
    name = QKeySequence(code | held.value).toString()
    return _ALIASES.get(name, name)


class KeyRepeats:
    """Tells a held key from a fresh press, which Qt's own flag does not always do."""

    def __init__(self) -> None:
        self._down: int | None = None
        self._let_go: tuple[int, int] | None = None

    def press_is_repeat(self, event: QKeyEvent) -> bool:
        place = _place(event)
        # Windows drops the flag when Shift is let go first. The release of a key that opens a
        # text box may never come here, so those are left to the flag.
        still_down = SYSTEM == "win32" and place == self._down and event.key() not in _OPENERS
        # X11 repeats with a release and a press at one instant, and Qt flags them only if the
        # press has arrived by the time that it reads the release.
        at_once = SYSTEM not in _BY_VIRTUAL_KEY and self._let_go == (place, event.timestamp())
        self._down = place
        return event.isAutoRepeat() or (bool(place) and (still_down or at_once))

    def release(self, event: QKeyEvent) -> None:
        self._let_go = (_place(event), event.timestamp())
        if _place(event) == self._down:
            self.forget()

    def forget(self) -> None:
        self._down = None
