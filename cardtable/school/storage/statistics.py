"""Counts and lists one pupil's answers and sittings, for their history and the desk's reports.

A question is in a period by its own time, so a game that took two days counts on both.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardtable.coach.answers import Asked, Standing
from cardtable.coach.facts import Fact
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.storage import questions
from cardtable.school.storage.database import Database

_STANDINGS = (Standing.RIGHT_FIRST_TIME, Standing.MISSED, Standing.RIGHT_WITH_HELP)
# The fields of a Tally.
_COUNTS = ", ".join(["count(*)", *(f"sum(standing = '{each.value}')" for each in _STANDINGS)])
# A game's answers lie close together, so tapping one likely number is right about this often.
_FREE_NUMBER_GUESS = 1 / 8
# And so is a slap at every card.
_SLAP_GUESS = 1 / 3


def _read(database: Database, query: str, pupil: str, period: Period, **more: object) -> list[Any]:
    own, (start, end) = "pupil = :pupil", period.span()
    if period._replace(lesson="") != ALWAYS:
        own += " AND at >= :start AND at < :end"
    if period.lesson:
        own += " AND key IN (SELECT key FROM results WHERE lesson = :lesson AND pupil = :pupil)"
    values = {"pupil": pupil, "start": start, "end": end, "lesson": period.lesson, **more}
    return database.read(query.format(own=own), values)


def counts_by_fact(database: Database, pupil: str, period: Period) -> list[Any]:
    """Each row is an operation, its operands, and a tally's counts."""
    query = f"""SELECT operation, operands, {_COUNTS} FROM questions WHERE {{own}}
        GROUP BY operation, operands"""
    return _read(database, query, pupil, period)


def counts_by_skill(database: Database, pupil: str, period: Period) -> list[Any]:
    """Each row is a skill and a tally's counts."""
    query = f"SELECT skill, {_COUNTS} FROM questions WHERE {{own}} GROUP BY skill"
    return _read(database, query, pupil, period)


def counts_by_time(database: Database, pupil: str, period: Period) -> list[Any]:
    """Each row is a time and a tally's counts, for a quarter of an hour: no midnight cuts one."""
    query = f"""SELECT min(at), {_COUNTS} FROM questions WHERE {{own}}
        GROUP BY CAST(at / 900 AS INTEGER)"""
    return _read(database, query, pupil, period)


def games_and_hints(database: Database, pupil: str, period: Period) -> tuple[int, int]:
    query = "SELECT total(finished), total(hints) FROM results WHERE {own}"
    ((games, hints),) = _read(database, query, pupil, period)
    return int(games), int(hints)


def sittings_in(database: Database, pupil: str, period: Period) -> set[str]:
    query = "SELECT key FROM results WHERE {own} UNION SELECT key FROM questions WHERE {own}"
    return {key for (key,) in _read(database, query, pupil, period)}


def sittings(database: Database, pupil: str) -> list[Any]:
    """Each row has the fields of a `Played`."""
    query = f"""SELECT key, game, kind, step, opponent, finished OR solved, won, r.at,
        count(standing), total(standing = '{Standing.RIGHT_FIRST_TIME.value}'),
        total(operation = 'slap' AND standing = '{Standing.MISSED.value}'), nearest_step, star_rule,
        total(CASE WHEN operation = 'slap' THEN {_SLAP_GUESS} WHEN choices > 0 THEN 1.0 / choices
            WHEN choices = 0 THEN {_FREE_NUMBER_GUESS} END)
        FROM results r LEFT JOIN questions USING (pupil, key) WHERE pupil = ? GROUP BY key"""
    return database.read(query, [pupil])


def rules_of_games_with_no_step(database: Database, pupil: str) -> list[Any]:
    """Version 1 stored no step. Each row is a key, and its record's game, players and options."""
    query = """SELECT key, game, json_extract(record, '$.players'),
        json_extract(record, '$.options') FROM results
        WHERE pupil = ? AND finished AND step = '' AND json_valid(record)"""
    return database.read(query, [pupil])


def latest_questions(
    database: Database, pupil: str, period: Period, most: int, keys: Sequence[str] | None
) -> list[Any]:
    """Each row is a key, id, time, skill, operation, operands, choices and attempts, as JSON."""
    query = """SELECT key, id, at, skill, operation, operands, choices, attempts FROM questions
        WHERE {own} AND (:keys = 'null' OR key IN (SELECT value FROM json_each(:keys)))
        ORDER BY at DESC, key, id LIMIT :most"""
    return _read(database, query, pupil, period, most=most, keys=json.dumps(keys))


def misses(
    database: Database, pupil: str, period: Period, of: Fact | str
) -> list[tuple[str, Asked]]:
    """The missed questions of a fact or a skill, each with its sitting's key."""
    index, what, values = "skills", "skill = :skill", {"skill": str(of)}
    if isinstance(of, Fact):
        index, what = "facts", "operation = :operation AND operands = :operands"
        values = {"operation": of.operation, "operands": " ".join(map(str, of.operands))}
    query = f"""SELECT key, {questions.COLUMNS} FROM questions INDEXED BY {index}
        WHERE {{own}} AND {what} AND standing = '{Standing.MISSED.value}'"""
    found = []
    for key, *row in _read(database, query, pupil, period, **values):
        with suppress(ValueError, TypeError):  # one garbled row must not hide the others
            found.append((key, questions.from_row(tuple(row))))
    return found
