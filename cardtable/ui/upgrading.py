"""Shows that something is happening, while a large database from an older release is upgraded."""

from concurrent.futures import wait
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QCloseEvent

from cardtable import tasks
from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.school.laptop import Laptop, open_laptop
from cardtable.stage.display import Display
from cardtable.stage.looks import LANDSCAPE, Panel, character, star
from cardtable.stage.sheet import Sheet
from cardtable.words import msg

_STARS, _SECONDS_A_STAR = 5, 0.4
_LOOK_SECONDS = 0.05


class Upgrading(Display):
    def __init__(self) -> None:
        super().__init__(self._fill)
        self._began = monotonic()
        self._words = str(msg("Cardtable is updating your saved games. This happens only once."))
        self.slowness = 0
        self.setWindowTitle("Cardtable")
        self.setAccessibleName(self._words)

    def _fill(self, sheet: Sheet) -> None:
        sheet.backdrop = LANDSCAPE
        board = sheet.area.centred(760, 260).moved(0, 60)
        sheet.put("paper", board, Panel(theme.PAPER, 30, raised=True))
        sheet.put(
            "owl", behind_table(board.cx, board.y + 4, 170), character("owl", 0, Mood.THINKING)
        )
        row, words = board.inset(40, 26).cut_bottom(60, 14)
        sheet.label("words", words, self._words, 34, theme.INK)
        lit = int((monotonic() - self._began) / _SECONDS_A_STAR) % _STARS
        for at, box in enumerate(row.line(_STARS, 60, 14)):
            sheet.put(f"star:{at}", box, star(full=at == lit))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # it goes by itself, and the next start would only begin again


def open_while_upgrading(data_dir: Path | None, size: QSize) -> Laptop:
    screen = Upgrading()
    screen.resize(size)
    screen.show()
    opening = tasks.start(lambda: open_laptop(data_dir))
    while not opening.done():
        screen.refresh()
        QCoreApplication.processEvents()
        wait([opening], _LOOK_SECONDS)
    screen.hide()
    screen.deleteLater()
    return opening.result()
