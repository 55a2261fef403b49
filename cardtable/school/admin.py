"""Reads the administrator's file, `cardtable.ini`, which has lines of `name = value`.

It is read here line by line because configparser stops at the first mistake and forgets line
numbers, and TOML would make an administrator escape every backslash of a Windows path.
"""

import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import platformdirs
from attrs import frozen

from cardtable.engine.decoding import decode
from cardtable.games import GAMES
from cardtable.school.class_code import read_codes
from cardtable.school.storage.files import cannot_be_read
from cardtable.school.storage.notices import Notices
from cardtable.words import Problem, languages, msg, quote

FILE = "cardtable.ini"
APP_FOLDER = "Cardtable" if sys.platform in ("win32", "darwin") else "cardtable"
# A laptop's name or IPv4 address, and perhaps a port.
ADDRESS = re.compile(r"((?:[\w-]{1,63}\.){0,8}[\w-]{1,63})(?::([0-9]{1,5}))?", re.ASCII)

_MAX_BYTES = 64 * 1024
_MAX_MISTAKES = 5
_ANSWERS = {"yes": True, "true": True, "on": True, "1": True}
_ANSWERS |= {"no": False, "false": False, "off": False, "0": False}
# What editors and `copy` make of a file: curly quotes, fixed spaces, and marks at either end.
_AS_TYPED = str.maketrans("\u201c\u201d\u201e\xa0", '""" ', "\ufeff\x1a")
_QUOTES = "\"'\u2018\u2019"

# os.path.expandvars stops at an apostrophe on Windows.
_VARIABLE = re.compile(r"%([^%\\/]+)%|\$\{(\w+)\}|\$(\w+)|%%|\$\$")
_SURELY_A_VARIABLE = re.compile(r"%\w+%|\$\{\w+\}|\$[A-Za-z]\w*")


@frozen(kw_only=True)
class Admin:
    data_folder: Path | None = None
    class_folder: Path | None = None
    class_code: tuple[tuple[str, ...], ...] = ()  # the pictures of each class that it may join
    language: str = ""
    games: tuple[str, ...] = ()  # empty: all of them
    kiosk: bool = False
    rooms: bool = True
    room: str = ""  # the address of the only room that may be joined


def admin_files() -> list[Path]:
    """The machine-wide file, then the one beside a packaged program, whose lines win."""
    machine = Path("/etc", APP_FOLDER)
    if sys.platform in ("win32", "darwin"):
        machine = platformdirs.site_data_path(APP_FOLDER, appauthor=False)
    folders = [machine]
    if getattr(sys, "frozen", False):
        folder = Path(sys.executable).resolve().parent
        # A file inside a Mac's app would break its signature, so it goes beside the app.
        folders.append(folder.parents[2] if folder.match("*.app/Contents/MacOS") else folder)
    return [folder / FILE for folder in folders]


def read_admin(paths: Iterable[Path], notices: Notices) -> Admin:
    """What the files set. A line with a mistake is reported and skipped."""
    values: dict[str, Any] = {}
    for path in paths:
        try:
            values |= _read_file(path, notices)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            notices.add(cannot_be_read(path, error))
    return Admin(**values)


def _read_file(path: Path, notices: Notices) -> dict[str, object]:
    with path.open("rb") as file:
        text = decode(file.read(_MAX_BYTES)).text.translate(_AS_TYPED)
    values: dict[str, Any] = {}
    mistakes = []
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if line and not re.fullmatch(r"[#;].*|\[.*\]", line):
            try:
                name, value = _read_line(line, path.parent)
                # A school may give each class a line of its own.
                values[name] = values.get(name, ()) + value if name == "class_code" else value
            except Problem as problem:
                message = msg("{file}, line {line}: {mistake}", mistake=problem.message)
                mistakes.append(message.fill(file=str(path), line=number))
    for mistake in mistakes[:_MAX_MISTAKES]:
        notices.add(mistake)
    return values


def _read_line(line: str, folder: Path) -> tuple[str, Any]:
    written, equals, text = (part.strip() for part in line.partition("="))
    name = re.sub(r"[ -]", "_", written.lower())
    if not equals:
        raise Problem(msg('"{line}" needs a name, an equals sign and a value.', line=quote(line)))
    if name not in _READERS:
        message = msg('There is no setting "{name}". The settings are: {names}.')
        raise Problem(message.fill(name=quote(written), names=list(_READERS)))
    # A comment's sign stands alone, since a folder may be "Room #2". Semicolons also part lists.
    comment = r"(^|\s)#(\s.*|$)" if name in ("games", "class_code") else r"(^|\s)[#;](\s.*|$)"
    text = re.sub(comment, "", text).strip().strip(_QUOTES)
    if not text:
        return name, getattr(Admin(), name)
    value = _READERS[name](text)
    return name, folder / value if isinstance(value, Path) else value


def _folder(text: str) -> Path:
    if re.search(r"[\x00-\x1f\ud800-\udfff]", text):
        raise Problem(msg('"{path}" cannot be the name of a folder.', path=quote(text)))
    expanded = _VARIABLE.sub(_value_of, text)
    try:
        return Path(expanded).expanduser()
    except (RuntimeError, ValueError):
        raise Problem(msg('There is no home folder for "{path}".', path=quote(text))) from None


def _value_of(variable: re.Match[str]) -> str:
    written = variable[0]
    if not variable.lastindex:  # on Windows a doubled sign stands for itself
        return written[0] if sys.platform == "win32" else written
    name = variable[variable.lastindex]
    if name not in os.environ and _SURELY_A_VARIABLE.fullmatch(written):
        raise Problem(msg("The variable {name} is not set.", name=quote(written)))
    return os.environ.get(name, written)


def _language(text: str) -> str:
    code = re.split(r"[-_]", text.lower())[0]
    if code not in languages():
        message = msg('There is no language "{code}". The languages are: {codes}.')
        raise Problem(message.fill(code=quote(text), codes=languages()))
    return code


def _games(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(re.findall(rf"[^\s,;{_QUOTES}]+", text.lower())))
    for name in names:
        if name not in GAMES:
            message = msg('There is no game "{name}". The games are: {names}.')
            raise Problem(message.fill(name=quote(name), names=list(GAMES)))
    return names


def _address(text: str) -> str:
    if not ADDRESS.fullmatch(text):
        raise Problem(msg('"{text}" is not the name or address of a laptop.', text=quote(text)))
    return text


def _yes_or_no(text: str) -> bool:
    if text.lower() not in _ANSWERS:
        raise Problem(msg('The value must be "yes" or "no", not "{value}".', value=quote(text)))
    return _ANSWERS[text.lower()]


_READERS: dict[str, Callable[[str], object]] = {
    "data_folder": _folder,
    "class_folder": _folder,
    "class_code": read_codes,
    "language": _language,
    "games": _games,
    "kiosk": _yes_or_no,
    "rooms": _yes_or_no,
    "room": _address,
}
