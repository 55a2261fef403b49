"""Defines the tables of the laptop's database, as a list of migrations.

Entry k of MIGRATIONS turns version k into version k + 1. Never edit one that has been released:
append another, and add a fixture of the new version to tests/school/fixtures.
"""

import sqlite3
from collections.abc import Callable

from cardtable.school.storage.questions import fold_answers_table

# The owner of whatever is played without choosing a pupil.
GUEST = ""

Step = str | Callable[[sqlite3.Connection], None]

# Version 1's, if it came from the class folder. It is JSON within JSON, and either may be garbled.
_LESSON_IN_FORCE = """SELECT lesson FROM (
    SELECT iif(json_valid(value), json_extract(value, '$'), '') AS lesson FROM settings
    WHERE owner = '#desk' AND name = 'lesson' AND EXISTS (
        SELECT 1 FROM settings WHERE owner = '#desk' AND name = 'lesson_seen' AND value != '""')
) WHERE json_valid(lesson)"""


def _adding(table: str, *columns: str) -> list[str]:
    return [f"ALTER TABLE {table} ADD COLUMN {column}" for column in columns]


MIGRATIONS: tuple[tuple[Step, ...], ...] = (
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
        "CREATE INDEX unfinished_games ON games (finished, sequence)",
        """CREATE TABLE pupils (
            id TEXT PRIMARY KEY,
            given TEXT NOT NULL,
            family TEXT NOT NULL,
            class_name TEXT NOT NULL,
            animal TEXT NOT NULL,
            version TEXT NOT NULL  -- which version of a lesson they get
        )""",
        # Old files in a class folder must not bring a deleted pupil back.
        "CREATE TABLE deleted_pupils (id TEXT PRIMARY KEY)",
        """CREATE TABLE results (
            pupil TEXT NOT NULL,
            key TEXT NOT NULL,  -- the sitting's
            revision INTEGER NOT NULL,
            played_here INTEGER NOT NULL,
            at REAL NOT NULL,
            game TEXT NOT NULL,
            finished INTEGER NOT NULL,
            won INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            record TEXT NOT NULL,  -- empty until the game is finished
            PRIMARY KEY (pupil, key)
        )""",
        """CREATE TABLE answers (
            pupil TEXT NOT NULL,
            key TEXT NOT NULL,
            id TEXT NOT NULL,
            at REAL NOT NULL,
            operation TEXT NOT NULL,
            operands TEXT NOT NULL,  -- such as "15 6"
            correct INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            PRIMARY KEY (pupil, key, id)
        ) WITHOUT ROWID""",
        "CREATE INDEX facts ON answers (pupil, operation, operands, correct, helped, at)",
    ),
    (
        """CREATE TABLE questions (
            pupil TEXT NOT NULL,
            key TEXT NOT NULL,
            digest TEXT NOT NULL,  -- of the id; all that a format 1 desk keeps of it
            id TEXT NOT NULL,
            at REAL NOT NULL,
            skill TEXT NOT NULL,
            operation TEXT NOT NULL,
            operands TEXT NOT NULL,  -- such as "15 6"
            choices INTEGER NOT NULL,
            standing TEXT NOT NULL,
            tries INTEGER NOT NULL,
            attempts TEXT NOT NULL,  -- JSON: given, right, seconds and help for each
            answers TEXT NOT NULL,  -- JSON: the format 1 rows that it was folded from
            PRIMARY KEY (pupil, key, digest)
        ) WITHOUT ROWID""",
        fold_answers_table,
        "DROP TABLE answers",
        "CREATE INDEX facts ON questions (pupil, operation, operands, standing, at)",
        # These may have come from a newer laptop, with more than version 1 read: merge them again.
        """UPDATE results SET revision = revision - 1 WHERE NOT played_here AND revision > 0 AND (
            SELECT coalesce(max(id = digest), 1) FROM questions
            WHERE pupil = results.pupil AND key = results.key
        )""",
        # Each write leaves a new mark, by which the spare copy is known to be in step.
        "CREATE TABLE last_write (mark TEXT NOT NULL, previous TEXT NOT NULL)",
        "INSERT INTO last_write VALUES (hex(randomblob(8)), '')",
        *_adding(
            "pupils",
            "age INTEGER NOT NULL DEFAULT 0",
            "class_id TEXT NOT NULL DEFAULT ''",
            "number TEXT NOT NULL DEFAULT ''",
            "archived INTEGER NOT NULL DEFAULT 0",
            "moves INTEGER NOT NULL DEFAULT 0",
        ),
        *_adding(
            "results",
            "step TEXT NOT NULL DEFAULT ''",
            "opponent TEXT NOT NULL DEFAULT ''",
            "kind TEXT NOT NULL DEFAULT 'game'",
            "solved INTEGER NOT NULL DEFAULT 0",
            "lesson TEXT NOT NULL DEFAULT ''",
            "turn INTEGER NOT NULL DEFAULT 0",  # only Cardtable 0.2 used it
            "written TEXT NOT NULL DEFAULT ''",  # the name of the file that it was sent in
        ),
        *_adding("settings", "counter INTEGER NOT NULL DEFAULT 0"),
        *_adding(
            "deleted_pupils",
            "merged_into TEXT NOT NULL DEFAULT ''",
            "said_by TEXT NOT NULL DEFAULT ''",  # the class whose roster said so, if any
        ),
        "CREATE INDEX skills ON questions (pupil, skill, standing)",
        "CREATE INDEX sittings ON results (pupil, key, at, turn, finished, hints)",
        "CREATE INDEX lessons ON results (lesson, pupil, key)",
        "CREATE INDEX to_send ON results (pupil, key, written) WHERE played_here",
        "CREATE INDEX members ON pupils (class_id)",
        """CREATE TABLE classes (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            role TEXT NOT NULL,
            archived INTEGER NOT NULL DEFAULT 0,
            in_sight INTEGER NOT NULL DEFAULT 0,
            folder TEXT NOT NULL DEFAULT '',
            wants_folder INTEGER NOT NULL DEFAULT 0,
            cleared INTEGER NOT NULL DEFAULT 0,
            merged_into TEXT NOT NULL DEFAULT '',
            current INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE orders (
            class_id TEXT NOT NULL,
            kind TEXT NOT NULL,
            counter INTEGER NOT NULL,
            desk TEXT NOT NULL,
            digest TEXT NOT NULL,
            rival INTEGER NOT NULL DEFAULT 0,
            body TEXT NOT NULL,  -- the message
            PRIMARY KEY (class_id, kind)
        )""",
        """CREATE TABLE strangers (
            id TEXT PRIMARY KEY,
            given TEXT NOT NULL,
            family TEXT NOT NULL,
            class_name TEXT NOT NULL,
            class_id TEXT NOT NULL  -- where they wait
        )""",
        # The result files that have been merged.
        "CREATE TABLE taken (pupil TEXT, name TEXT, PRIMARY KEY (pupil, name)) WITHOUT ROWID",
        # Lesson files that were found in the class folder.
        "CREATE TABLE dropped (class_id TEXT PRIMARY KEY, mark TEXT NOT NULL, body TEXT NOT NULL)",
        "CREATE TABLE library (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
        """CREATE TABLE given (
            sequence INTEGER PRIMARY KEY,
            class_id TEXT NOT NULL,
            at REAL NOT NULL,
            body TEXT NOT NULL  -- the lesson, with no names
        )""",
        "CREATE TABLE this_laptop (id TEXT NOT NULL)",
        "INSERT INTO this_laptop VALUES (lower(hex(randomblob(8))))",
        # A laptop that has made a lesson or collected results is a teacher's.
        """INSERT INTO classes (id, name, role)
            SELECT lower(hex(randomblob(8))), class_name, CASE WHEN
                EXISTS (SELECT 1 FROM settings WHERE owner = '#desk' AND name = 'draft')
                OR EXISTS (SELECT 1 FROM results WHERE NOT played_here)
            THEN 'own' ELSE 'heard' END
            FROM pupils WHERE class_name != '' OR EXISTS (
                SELECT 1 FROM settings WHERE owner = '#desk' AND value != '""'
                AND name IN ('class_folder', 'lesson_folder', 'draft', 'lesson')
            ) GROUP BY class_name""",
        """UPDATE pupils SET class_id = (SELECT id FROM classes WHERE name = class_name)
            WHERE class_name IN (SELECT name FROM classes)""",
        # The class folder's lesson goes on. With no mark, it stands until that folder is next read.
        f"""INSERT INTO dropped SELECT '', '', lesson FROM ({_LESSON_IN_FORCE})""",
        f"""UPDATE classes SET current = 1 WHERE name IN (
            SELECT json_extract(lesson, '$.class_name') FROM ({_LESSON_IN_FORCE}))""",
    ),
    (
        # Counts the commits, so that an older database is told from its spare.
        *_adding("last_write", "commits INTEGER NOT NULL DEFAULT 0"),
        *_adding("deleted_pupils", "erased INTEGER NOT NULL DEFAULT 0"),
        """CREATE TABLE recently_deleted (
            id TEXT PRIMARY KEY,  -- a pupil's or a class's
            name TEXT NOT NULL,
            class_id TEXT NOT NULL,
            with_class INTEGER NOT NULL,  -- whether the whole class was deleted
            deleted_at REAL NOT NULL,
            rows TEXT NOT NULL  -- JSON: for each table, its columns and the rows that were removed
        )""",
        """CREATE TABLE class_keys (
            class_id TEXT PRIMARY KEY,
            secret TEXT NOT NULL,
            verify_key TEXT NOT NULL,
            public_key TEXT NOT NULL,
            recovery_code TEXT NOT NULL,  -- empty, like the box, except at the class's desk
            box TEXT NOT NULL
        )""",
        """CREATE TABLE foreign_locks (
            class_id TEXT PRIMARY KEY,
            public_key TEXT NOT NULL,
            box TEXT NOT NULL,
            name TEXT NOT NULL,
            archived INTEGER NOT NULL,
            desk_name TEXT NOT NULL,
            waiting TEXT NOT NULL,
            verdict TEXT NOT NULL
        )""",
        """CREATE TABLE roster_entries (
            class_id TEXT NOT NULL,
            pupil TEXT NOT NULL,  -- empty for the class itself
            changed INTEGER NOT NULL,
            state TEXT NOT NULL,
            PRIMARY KEY (class_id, pupil)
        ) WITHOUT ROWID""",
        *_adding("orders", "signature TEXT NOT NULL DEFAULT ''"),
        "ALTER TABLE orders DROP COLUMN rival",
        *_adding("classes", "year INTEGER"),
        *_adding(
            "results",
            "nearest_step TEXT NOT NULL DEFAULT ''",
            "star_rule INTEGER NOT NULL DEFAULT 1",
        ),
    ),
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def configure(connection: sqlite3.Connection) -> None:
    # The default rollback journal, never WAL: the folder may be on a network share.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring the tables up to date, wholly or not at all. Fails if they cannot be written."""
    to = len(MIGRATIONS) if to is None else to
    connection.execute("PRAGMA foreign_keys = OFF")  # a table may be rebuilt
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        found = version(connection)
        for migration in MIGRATIONS[found:to]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
        connection.execute(f"PRAGMA user_version = {to}")
        if found == to:
            connection.rollback()  # that was only a trial, and a commit would wait for the disk
    connection.execute("PRAGMA foreign_keys = ON")
