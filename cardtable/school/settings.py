"""Defines, loads and saves settings. A stored value that is unusable becomes the default."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from attrs import evolve, field, fields_dict, frozen

from cardtable.school.storage.database import Database
from cardtable.school.storage.settings import SettingStore

PACES = ("slow", "normal", "quick")
VOICES = ("off", "youngest", "on")
VOLUMES = range(5)


def _flag(default: bool) -> Any:
    return _checked(default, lambda value: isinstance(value, bool))


def _choice(default: object, choices: tuple[object, ...]) -> Any:
    return _checked(default, lambda value: type(value) is type(default) and value in choices)


def _text() -> Any:
    return _checked("", lambda value: isinstance(value, str) and "\0" not in value)


def _checked(default: object, is_usable: Callable[[object], bool]) -> Any:
    return field(default=default, converter=lambda value: value if is_usable(value) else default)


def _by_name(kind: type) -> Any:
    def keep_usable(value: object) -> dict[str, Any]:
        found = value.items() if isinstance(value, Mapping) else ()
        return {name: each for name, each in found if isinstance(each, kind)}

    return field(factory=dict, converter=keep_usable)


def _is_language(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[a-z]{2,3}([_-][A-Za-z]{2,4})?", value))


@frozen(kw_only=True)
class Settings:
    """Holds one person's settings. A pupil has the guest's, except where they chose their own."""

    language: str = _checked("", _is_language)  # empty: the administrator's, or the system's
    pace: str = _choice("normal", PACES)
    digits: bool = _flag(False)
    full_screen: bool = _flag(False)
    voice: str = _choice("youngest", VOICES)
    volume: int = _choice(2, tuple(VOLUMES))
    high_contrast: bool = _flag(False)
    large_text: bool = _flag(False)
    reduced_motion: bool = _flag(False)
    scanning: bool = _flag(False)
    # By game: the set-up last played, the steps already introduced, and the level of its puzzles.
    setups: Mapping[str, Mapping[str, Any]] = _by_name(dict)
    steps_met: Mapping[str, list[str]] = _by_name(list)
    puzzle_levels: Mapping[str, int] = _by_name(int)
    # Right answers running, for the questions that stop once they are known.
    runs: Mapping[str, int] = _by_name(int)
    # By game, the moves made in a tutorial that was left.
    tutorials_left: Mapping[str, list[str]] = _by_name(list)
    # The kinds of question that have been acted out.
    examples_seen: Mapping[str, bool] = _by_name(bool)


# Where a child has got to is their own, and is not taken over from the guest.
PROGRESS = ("steps_met", "puzzle_levels", "runs", "tutorials_left", "examples_seen")
PERSONAL = ("setups", *PROGRESS)


@frozen(kw_only=True)
class SchoolSettings:
    """Holds the laptop's class folder, lessons and desk choices, whoever is playing."""

    class_folder: str = _text()
    # Where the lesson was opened from. With no class folder, results go there.
    lesson_folder: str = _text()
    paper: str = _choice("", ("a4", "letter"))  # empty: the country's
    # The class that the desk shows.
    class_name: str = _text()
    # Each as the JSON of a lesson file, without the pupils.
    lesson: str = _text()
    draft: str = _text()
    # The same, for the lessons of chosen pupils, by id.
    group_lessons: Mapping[str, str] = _by_name(str)
    # The mark of the class folder's lesson that was last taken up, so that it is taken up once.
    lesson_seen: str = _text()
    # By class, the mark of the folder's lesson file that the teacher has used or declined.
    offers_seen: Mapping[str, str] = _by_name(str)
    # The classes whose recovery code the teacher has printed or looked at, by id.
    cards_seen: Mapping[str, bool] = _by_name(bool)
    # Games invented in the lab, by name.
    inventions: Mapping[str, Mapping[str, Any]] = _by_name(dict)


S = TypeVar("S", Settings, SchoolSettings)


def load_settings(database: Database, owner: str, base: S) -> S:
    values = {}
    for name, stored in SettingStore(database).of(owner).items():
        if name in fields_dict(type(base)):
            with suppress(ValueError, TypeError, RecursionError):
                values[name] = json.loads(stored.value)
    return evolve(base, **values)


def change_settings(database: Database, owner: str, settings: S, changes: Mapping[str, Any]) -> S:
    """A choice takes effect even if the disk refuses it. It is then saved with a later move."""
    changed, store = evolve(settings, **changes), SettingStore(database)
    for name in changes:
        value = json.dumps(getattr(changed, name))
        database.queue(partial(store.choose, owner, name, value), ("setting", owner, name))
    database.flush()
    return changed
