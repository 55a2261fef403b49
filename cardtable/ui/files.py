"""The system's file dialogs. Only grown-ups get this far: each is behind the gate."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QFileDialog

from cardtable.school.files import safe_name, write_atomically
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def decimal_mark() -> str:
    """The system's, which is what its spreadsheet program goes by."""
    return QLocale.system().decimalPoint()


def choose_file(window: Window, title: Msg, patterns: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(window, str(title), _documents(), f"({patterns});;(*)")
    return Path(name) if name else None


def choose_folder(window: Window, title: Msg) -> Path | None:
    name = QFileDialog.getExistingDirectory(window, str(title), _documents())
    return Path(name) if name else None


def save_file(window: Window, name: object, suffix: str, make: Callable[[], bytes]) -> None:
    """Ask where, write the file, and say how it went."""
    start = str(Path(_documents(), safe_name(str(name)) + suffix))
    chosen, _ = QFileDialog.getSaveFileName(window, str(msg("Save")), start, f"(*{suffix})")
    if chosen:
        path = Path(chosen if Path(chosen).suffix else chosen + suffix)
        write_and_tell(window, path, make())


def write_and_tell(window: Window, path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except Problem as problem:
        window.tell(problem)
    else:
        window.tell(msg('Saved as "{name}".', name=path.name))
