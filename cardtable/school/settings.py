"""What a user has chosen. A field's converter turns anything read back into a usable value."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from attrs import field, fields_dict, frozen

from cardtable.school.database import Database
from cardtable.school.schema import GUEST

PACES = ("slow", "normal", "quick")


def _flag(default: bool) -> Any:
    return _checked(default, lambda value: isinstance(value, bool))


def _choice(default: str, choices: tuple[str, ...]) -> Any:
    return _checked(default, lambda value: value in choices)


def _checked(default: object, is_usable: Callable[[object], bool]) -> Any:
    return field(default=default, converter=lambda value: value if is_usable(value) else default)


def _is_language(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[a-z]{2,3}([_-][A-Za-z]{2,4})?", value))


def _setups(value: object) -> Mapping[str, Mapping[str, Any]]:
    found = value.items() if isinstance(value, Mapping) else ()
    return {game: dict(setup) for game, setup in found if isinstance(setup, Mapping)}


@frozen(kw_only=True)
class Settings:
    language: str = _checked("", _is_language)  # empty: the administrator's, or the system's
    pace: str = _choice("normal", PACES)
    digits: bool = _flag(False)
    full_screen: bool = _flag(False)
    # For each game, the set-up that was last played.
    setups: Mapping[str, Mapping[str, Any]] = field(factory=dict, converter=_setups)


def load_settings(database: Database, owner: str = GUEST) -> Settings:
    values = {}
    for name, text in database.read("SELECT name, value FROM settings WHERE owner = ?", [owner]):
        if name in fields_dict(Settings):
            with suppress(ValueError, TypeError, RecursionError):
                values[name] = json.loads(text)
    return Settings(**values)


def save_settings(database: Database, settings: Settings, owner: str = GUEST) -> None:
    """One row a setting, so that a damaged value, or one from another version, harms no other."""
    store = "INSERT OR REPLACE INTO settings (owner, name, value) VALUES (?, ?, ?)"
    database.write(
        (store, (owner, name, json.dumps(getattr(settings, name))))
        for name in fields_dict(Settings)
    )
