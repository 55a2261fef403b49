"""Starts the window. Only what its first screen needs is imported before that is painted."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from cardtable.art.props import paint_logo
from cardtable.art.tile_cache import TILE_CACHE
from cardtable.school.laptop import Laptop, cache_folder, data_folder, open_laptop
from cardtable.school.storage.database import awaits_long_upgrade
from cardtable.school.storage.errors import DatabaseError
from cardtable.ui import crash_handler
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.home import Home
from cardtable.ui.navigation import Navigation
from cardtable.ui.preload import preload_modules
from cardtable.ui.prompt import Prompt
from cardtable.ui.qt_translations import system_language
from cardtable.ui.room.navigation import come_back
from cardtable.ui.window import Window
from cardtable.words import Problem, msg, set_language

if TYPE_CHECKING:
    from cardtable.play.host import Host
    from cardtable.ui.open_file import Opened

USUAL_SIZE = QSize(1280, 720)
# For the first picture to reach the screen.
_SETTLING_MS = 200


class Application(QApplication):
    window: Window | None = None
    # A file that was double-clicked before there was a window to open it in.
    early_file = ""

    def event(self, event: QEvent) -> bool:
        # This is how macOS hands over a file that was double-clicked.
        if isinstance(event, QFileOpenEvent):
            self.take_over(event.file())
            return True
        return super().event(event)

    def take_over(self, file: str) -> None:
        """Come to the front in place of a second copy, and open what it was given."""
        if window := self.window:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
            if file:
                Navigation(window).file(Path(file))
        elif file:
            self.early_file = file

    def apologise(self, error: BaseException) -> None:
        if window := self.window:
            text = msg("Oops! Something went wrong, and it was not your fault. Your game is kept.")
            text = error.message if isinstance(error, DatabaseError) else text
            window.go_home(Prompt(window, text, picture="heart"))


def make_application() -> QApplication:
    screen_variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screen_variables)):
        raise Problem(msg("There is no display to open a window on."))
    # Qt's own chatter about sound and speech back ends would alarm a teacher.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia.*=false;qt.speech.*=false")
    # Sharing a card's few pixels among threads takes longer than painting them.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application = QApplication.instance() or Application(["cardtable", *_arguments()])
    assert isinstance(application, QApplication)
    application.setApplicationName("Cardtable")
    application.setDesktopFileName("cardtable")
    return application


def _arguments() -> list[str]:
    """Cocoa sends the process's arguments as files to open, and Qt drops only those it knows."""
    return [each.encode(errors="replace").decode() for each in sys.orig_argv[1:]]


def opening_size(room: QSize) -> QSize:
    """On a larger screen than full HD, the same share of it."""
    growth = max(1, min(room.width() / 1920, room.height() / 1080))
    return (USUAL_SIZE * growth).boundedTo(room - QSize(0, 32))


def run_window(data_dir: Path | None, language: str, wanted: "Path | Host | None") -> int:
    opening = _read_first(wanted) if isinstance(wanted, Path) else wanted
    application = make_application()
    assert isinstance(application, Application)
    file = str(wanted.resolve()) if isinstance(wanted, Path) else ""
    # `cardtable play` asks for one particular table, so it always gets a window of its own.
    listener: object = application
    if wanted is None or file:
        from cardtable.ui.single_instance import claim

        listener = claim(data_folder(data_dir), file, application.take_over)
    if listener is None:
        return 0
    size = opening_size(application.primaryScreen().availableSize())
    laptop = _open_laptop(data_dir, language, size)
    laptop.cache = cache_folder(data_dir)
    TILE_CACHE.open(laptop.cache)
    crash_handler.install(laptop.folder, application.apologise)
    window = application.window = Window(laptop, Home, language, prepared=True)
    window.resize(size)
    if isinstance(opening, Problem):
        window.tell(opening)
    elif opening:
        from cardtable.ui.open_file import show_opened

        show_opened(window, opening, Path(file))
    else:
        show_first_screen(window)
    if application.early_file:
        Navigation(window).file(Path(application.early_file))
    window.appeared.connect(
        lambda: QTimer.singleShot(_SETTLING_MS, window, lambda: _finish_starting(window))
    )
    window.open_up()
    QTimer.singleShot(0, window, lambda: come_back(window))
    QTimer.singleShot(_SETTLING_MS, _start_collecting)
    try:
        return application.exec()
    finally:
        laptop.close()


def _open_laptop(data_dir: Path | None, language: str, size: QSize) -> Laptop:
    if not awaits_long_upgrade(data_folder(data_dir)):
        return open_laptop(data_dir)
    from cardtable.ui.upgrading import open_while_upgrading

    set_language(language or system_language())
    return open_while_upgrading(data_dir, size)


def _start_collecting() -> None:
    # What has been made so far lasts until the exit, so no collection need ever walk through it.
    gc.freeze()
    gc.enable()


def _finish_starting(window: Window) -> None:
    TILE_CACHE.close()
    window.setWindowIcon(_logo())
    if not window.classroom.is_at_a_table:
        preload_modules(window)


def _read_first(path: Path) -> "Opened | Problem":
    """A bad file is an error on the command line, and a notice where nobody would read one."""
    from cardtable.ui.open_file import read_any

    try:
        return read_any(path)
    except Problem as problem:
        windowed = getattr(sys, "frozen", False) and Path(sys.executable).stem != "cardtable-cli"
        if windowed and not (sys.__stderr__ and sys.__stderr__.isatty()):
            return problem
        raise


def _logo() -> QIcon:
    picture = QPixmap(128, 128)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_logo(painter, picture.rect().toRectF())
    return QIcon(picture)
