"""The lab's notebook, as rows of the settings table.

A page belongs to whoever was signed in, so that it is deleted with that pupil. Its games are
bulky and nobody's, so they lie apart, where loading a pupil's settings does not read them.
"""

import json
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from cardtable.engine.files import Fields
from cardtable.school.laptop import Laptop

_GAMES = "notebook"
_PREFIX = "notebook:"
_STORE = "INSERT OR REPLACE INTO settings (owner, name, value) VALUES (?, ?, ?)"
_PAGES = f"FROM settings WHERE name LIKE '{_PREFIX}%' AND owner != '{_GAMES}'"


class NotebookKey(NamedTuple):
    owner: str
    key: str


def new_place(laptop: Laptop) -> NotebookKey:
    return NotebookKey(laptop.owner, _PREFIX + uuid4().hex)


def write_page(laptop: Laptop, place: NotebookKey, page: Fields, games: str | None = None) -> None:
    """With no `games`, those already stored are left as they are."""
    rows = [(*place, json.dumps(page))]
    if games is not None:
        rows.append((_GAMES, place.key, json.dumps(games)))
    laptop.database.write((_STORE, row) for row in rows)


def pages(laptop: Laptop) -> list[tuple[NotebookKey, Fields]]:
    """Everybody's, the newest first."""
    found = []
    for owner, key, text in laptop.database.read(f"SELECT owner, name, value {_PAGES}"):
        with suppress(ValueError, TypeError, RecursionError):
            if isinstance(page := json.loads(text), dict):
                found.append((NotebookKey(owner, key), page))
    return sorted(found, key=lambda each: str(each[1].get("begun")), reverse=True)


def stored_games(laptop: Laptop, place: NotebookKey) -> str:
    query = "SELECT value FROM settings WHERE owner = ? AND name = ?"
    rows = laptop.database.read(query, [_GAMES, place.key])
    return str(rows[0][0]).strip('"') if rows else ""


def delete_page(laptop: Laptop, place: NotebookKey) -> None:
    """The games of pages that went with their pupils are swept up too."""
    unused = f"DELETE FROM settings WHERE owner = ? AND name NOT IN (SELECT name {_PAGES})"
    page = "DELETE FROM settings WHERE owner = ? AND name = ?"
    laptop.database.write([(page, place), (unused, [_GAMES])])
