"""The tables of the laptop's database.

Entry k of MIGRATIONS turns version k into version k + 1. Never edit one that has been released:
append another, and add a fixture of the new version to tests/school/fixtures.
"""

import sqlite3

# The owner of whatever is played without choosing a pupil.
GUEST = ""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE settings (
            owner TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,  -- JSON
            PRIMARY KEY (owner, name)
        )""",
        """CREATE TABLE games (
            sequence INTEGER PRIMARY KEY,  -- the order of saving; a laptop's clock can go back
            key TEXT NOT NULL UNIQUE,
            owner TEXT NOT NULL,
            finished INTEGER NOT NULL,
            saved_at REAL NOT NULL,  -- seconds since 1970
            record TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_owner ON games (owner, finished, sequence)",
    ),
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, wholly or not at all. Fails if they cannot be written."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
