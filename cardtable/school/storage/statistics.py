"""Counts and lists one pupil's answers and sittings, for their history and the desk's reports.

Where a function takes `keys`, it reads only those sittings. None stands for all of them.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardtable.coach.answers import Asked, Standing
from cardtable.coach.facts import Fact
from cardtable.school.storage import questions
from cardtable.school.storage.database import Database

Keys = Sequence[str] | None

_WEEK = f"CAST((at - {4 * 86400}) / {7 * 86400} AS INTEGER)"
_STANDINGS = (Standing.RIGHT_FIRST_TIME, Standing.MISSED, Standing.RIGHT_WITH_HELP)
# The fields of a Tally.
_COUNTS = ", ".join(["count(*)", *(f"sum(standing = '{each.value}')" for each in _STANDINGS)])


def _read(database: Database, query: str, pupil: str, keys: Keys, **more: object) -> list[Any]:
    own = "pupil = :pupil"
    if keys is not None:
        own += " AND key IN (SELECT value FROM json_each(:keys))"
    return database.read(query.format(own=own), {"pupil": pupil, "keys": json.dumps(keys), **more})


def counts_by_fact(database: Database, pupil: str, keys: Keys) -> list[Any]:
    """Each row is an operation, its operands, and a tally's counts."""
    query = f"""SELECT operation, operands, {_COUNTS} FROM questions WHERE {{own}}
        GROUP BY operation, operands"""
    return _read(database, query, pupil, keys)


def counts_by_skill(database: Database, pupil: str, keys: Keys) -> list[Any]:
    """Each row is a skill and a tally's counts."""
    query = f"SELECT skill, {_COUNTS} FROM questions WHERE {{own}} GROUP BY skill"
    return _read(database, query, pupil, keys)


def counts_by_week(database: Database, pupil: str, keys: Keys) -> list[Any]:
    """Each row is a sitting's key, a time, and a tally's counts."""
    query = f"SELECT key, max(at), {_COUNTS} FROM questions WHERE {{own}} GROUP BY key, {_WEEK}"
    return _read(database, query, pupil, keys)


def games_and_hints(database: Database, pupil: str, keys: Keys) -> list[Any]:
    """Each row is a sitting's key and time, whether it was finished, and its hints."""
    return _read(database, "SELECT key, at, finished, hints FROM results WHERE {own}", pupil, keys)


def sittings(database: Database, pupil: str) -> list[Any]:
    """Each row has the fields of a `Played`."""
    query = f"""SELECT key, game, kind, step, opponent, finished OR solved, won, r.at,
        count(standing), total(standing = '{Standing.RIGHT_FIRST_TIME.value}'),
        total(operation = 'slap' AND standing = '{Standing.MISSED.value}')
        FROM results r LEFT JOIN questions USING (pupil, key) WHERE pupil = ? GROUP BY key"""
    return database.read(query, [pupil])


def rules_of_games_with_no_step(database: Database, pupil: str) -> list[Any]:
    """Version 1 stored no step. Each row is a key, and its record's game, players and options."""
    query = """SELECT key, game, json_extract(record, '$.players'),
        json_extract(record, '$.options') FROM results
        WHERE pupil = ? AND finished AND step = '' AND json_valid(record)"""
    return database.read(query, [pupil])


def latest_questions(database: Database, pupil: str, keys: Keys, most: int) -> list[Any]:
    """Each row is a key, id, time, skill, operation, operands, choices and standing."""
    query = """SELECT key, id, at, skill, operation, operands, choices, standing FROM questions
        WHERE {own} ORDER BY at DESC, key, id LIMIT :most"""
    return _read(database, query, pupil, keys, most=most)


def misses(database: Database, pupil: str, keys: Keys, of: Fact | str) -> list[tuple[str, Asked]]:
    """The missed questions of a fact or a skill, each with its sitting's key."""
    index, what, values = "skills", "skill = :skill", {"skill": str(of)}
    if isinstance(of, Fact):
        index, what = "facts", "operation = :operation AND operands = :operands"
        values = {"operation": of.operation, "operands": " ".join(map(str, of.operands))}
    query = f"""SELECT key, {questions.COLUMNS} FROM questions INDEXED BY {index}
        WHERE {{own}} AND {what} AND standing = '{Standing.MISSED.value}'"""
    found = []
    for key, *row in _read(database, query, pupil, keys, **values):
        with suppress(ValueError, TypeError):  # one garbled row must not hide the others
            found.append((key, questions.from_row(tuple(row)).asked))
    return found
