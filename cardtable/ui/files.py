"""Shows the system's file dialogs. Each is behind the grown-ups' gate."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from cardtable.school.storage.files import safe_name, write_atomically
from cardtable.stage.sheet import Reply
from cardtable.ui.prompt import Prompt
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")


def _documents() -> str:
    # Given a folder that is not there, a dialog opens wherever the program was started.
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else str(Path.home())


def decimal_mark() -> str:
    """The system's, which is what its spreadsheet program goes by."""
    return QLocale.system().decimalPoint()


def paper_size(window: Window) -> str:
    country = QLocale.system().name().partition("_")[2]
    return window.laptop.school_settings.paper or (
        "letter" if country in _LETTER_COUNTRIES else "a4"
    )


def choose_file(window: Window, title: Msg, patterns: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(window, str(title), _documents(), f"({patterns});;(*)")
    return Path(name) if name else None


def choose_folder(window: Window, title: Msg) -> Path | None:
    name = QFileDialog.getExistingDirectory(window, str(title), _documents())
    return Path(name) if name else None


def choose_files(window: Window, title: Msg, patterns: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(window, str(title), _documents(), f"({patterns});;(*)")
    return [Path(name) for name in names]


def choose_new_file(window: Window, name: object, suffix: str) -> Path | None:
    path = Path(_documents(), safe_name(str(name)) + suffix)
    title, kind = str(msg("Save")), f"(*{suffix})"
    while chosen := QFileDialog.getSaveFileName(window, title, str(path), kind)[0]:
        if chosen.lower().endswith(suffix):
            return Path(chosen)
        # The dialog asks before replacing a file, but only about the name as it was typed.
        if not os.path.exists(path := Path(chosen + suffix)):  # noqa: PTH110
            return path
    return None


def save_file(window: Window, name: object, suffix: str, make: Callable[[], bytes]) -> None:
    """Ask where, write the file, and say how it went."""
    if path := choose_new_file(window, name, suffix):
        write_and_tell(window, path, make())


def write_and_tell(window: Window, path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except Problem as problem:
        window.tell(problem)
        return
    replies = [Reply(msg("OK"), "check")]
    if path.suffix in (".pdf", ".csv") and not window.laptop.admin.kiosk:
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
        replies.append(Reply(msg("Open the file"), "open", show))
    window.push(Prompt(window, msg('Saved as "{name}".', name=path.name), replies, "save"))
