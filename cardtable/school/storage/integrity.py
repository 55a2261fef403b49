"""Checks whether a database file can be trusted, and which of two copies is the later."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain
from pathlib import Path

from cardtable.school.storage import schema

WAIT_SECONDS = 5
_GLANCE_SECONDS = 0.25

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_OWN_TABLES = ("settings", "pupils", "deleted_pupils", "games", "results")


def open_existing(path: Path, wait: float = WAIT_SECONDS) -> sqlite3.Connection:
    """SQLite would make an empty database in the place of a missing one."""
    path.stat()
    return sqlite3.connect(path, timeout=wait)


def suggests_damage(error: Exception) -> bool:
    """As against a file that is merely locked, full or out of reach."""
    # An error with no code is a complaint about garbled text.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    return code == sqlite3.SQLITE_READONLY_DBMOVED or code & 0xFF in _DAMAGE_CODES


def suggests_lock(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def suggests_dead_handle(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def is_locked(path: Path) -> bool:
    """Whether another program holds the file just now. This does not wait for it."""
    try:
        with closing(open_existing(path, 0)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        return suggests_lock(error)
    return False


def version_of(path: Path, *, thorough: bool = True) -> int | None:
    """None for a file that is damaged, 0 for one that is missing. One out of reach raises."""
    try:
        with closing(open_existing(path)) as connection:
            version = schema.version(connection)
            newer = version > len(schema.MIGRATIONS)
            thorough = thorough or version < len(schema.MIGRATIONS)  # it is about to be upgraded
            return version if newer or (version >= 0 and is_sound(connection, thorough)) else None
    except FileNotFoundError:
        return 0
    except (sqlite3.Error, UnicodeError) as error:
        if suggests_damage(error):
            return None
        raise


def age_of(path: Path) -> tuple[int, float]:
    """Of two copies of one database, the later has the greater value. A failure raises."""
    with closing(open_existing(path, _GLANCE_SECONDS)) as connection:
        return age_through(connection)


def age_through(connection: sqlite3.Connection) -> tuple[int, float]:
    version = schema.version(connection)
    # Before version 3 counted its commits, the amount of play is the best sign.
    query = "total(commits) FROM last_write" if version >= 3 else "total(revision) FROM results"
    return version, connection.execute(f"SELECT {query}").fetchone()[0]


def is_unused(path: Path) -> bool:
    """Whether a sound file is as it was made, with nothing ever kept in it."""
    with closing(open_existing(path)) as connection:
        rows = (connection.execute(f"SELECT 1 FROM {name}").fetchone() for name in _OWN_TABLES)
        return schema.version(connection) <= len(schema.MIGRATIONS) and not any(rows)


def is_sound(connection: sqlite3.Connection, thorough: bool = True) -> bool:
    """Text that has been garbled raises. Only a `thorough` check reads every page."""
    if thorough and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        return False
    # SQLite checks only its own structure. Every start needs the columns, and these rows.
    version, columns = schema.version(connection), _columns(connection)
    if version == 0:
        return not columns
    if not _columns_of_version(version) <= columns:
        return False
    # This also compares a table with its indexes, which is too slow for a school's answers.
    if thorough and connection.execute("PRAGMA integrity_check(games)").fetchone()[0] != "ok":
        return False
    rows = chain(*(connection.execute(f"SELECT * FROM {name}") for name in ("settings", "pupils")))
    return not any(isinstance(value, bytes) for row in rows for value in row)


@cache
def _columns_of_version(version: int) -> frozenset[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        schema.migrate(model, version)
        return frozenset(_columns(model))


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = """SELECT tables.name, columns.* FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    return set(connection.execute(query))
