"""Stores the pages of the lab's notebook, as rows of the settings table.

A page belongs to whoever was signed in, so that it is deleted with that pupil. Its games are
bulky and nobody's, so they lie apart, where loading a pupil's settings does not read them.
"""

import json
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from cardtable.engine.files import Fields
from cardtable.school.laptop import Laptop
from cardtable.school.storage.settings import SettingStore

_GAMES = "notebook"
_PREFIX = "notebook:"


class NotebookKey(NamedTuple):
    owner: str
    key: str


def new_place(laptop: Laptop) -> NotebookKey:
    return NotebookKey(laptop.owner, _PREFIX + uuid4().hex)


def write_page(laptop: Laptop, place: NotebookKey, page: Fields, games: str | None = None) -> None:
    """With no `games`, those already stored are left as they are."""
    database, store = laptop.database, SettingStore(laptop.database)
    database.queue(partial(store.put, *place, json.dumps(page)), place)
    if games is not None:
        database.queue(partial(store.put, _GAMES, place.key, json.dumps(games)), place.key)
    database.flush()


def pages(laptop: Laptop) -> list[tuple[NotebookKey, Fields]]:
    """Everybody's, the newest first."""
    found = []
    for owner, key, text in SettingStore(laptop.database).starting_with(_PREFIX, but=_GAMES):
        with suppress(ValueError, TypeError, RecursionError):
            if isinstance(page := json.loads(text), dict):
                found.append((NotebookKey(owner, key), page))
    return sorted(found, key=lambda each: str(each[1].get("begun")), reverse=True)


def stored_games(laptop: Laptop, place: NotebookKey) -> str:
    return (SettingStore(laptop.database).value(_GAMES, place.key) or "").strip('"')


def delete_page(laptop: Laptop, place: NotebookKey) -> None:
    """The games of pages that went with their pupils are swept up too."""
    store = SettingStore(laptop.database)
    with laptop.database.transaction():
        laptop.database.flush()
        store.delete(*place)
        store.delete_unmatched(_GAMES)
