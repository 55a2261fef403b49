"""Converts a question with its attempts to and from a row of the questions table."""

import json
import sqlite3
from itertools import groupby
from typing import Any

from cardtable.coach.answers import Asked, Attempt
from cardtable.school.storage.version_1_answers import (
    OPERANDS,
    Version1Answer,
    digest,
    fold,
)

COLUMNS = "id, at, skill, operation, operands, choices, attempts"

_RANK = "CASE {}.standing WHEN 'missed' THEN 2 WHEN 'right-with-help' THEN 1 ELSE 0 END"
# More attempts win, then the poorer standing, so that no copy washes off a miss or help. Last,
# a whole question takes the place of the summary that a format 1 desk kept under its digest.
_WEIGHT = f"({{0}}.tries, {_RANK.format('{0}')}, {{0}}.id != {{0}}.digest)"
# The column `answers` has held only what Cardtable 0.1 was sent, and is no longer read.
STORE = f"""INSERT INTO questions (pupil, key, digest, standing, tries, {COLUMNS}, answers)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '[]') ON CONFLICT DO UPDATE
    SET (standing, tries, {COLUMNS}) = (?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
    WHERE {_WEIGHT.format("excluded")} > {_WEIGHT.format("questions")}"""

_compact = json.JSONEncoder(separators=(",", ":")).encode


def to_row(pupil: str, key: str, asked: Asked) -> tuple[object, ...]:
    """The values for STORE."""
    operands = " ".join(map(str, asked.operands))
    return (
        *(pupil, key, digest(asked.id), asked.standing.value, len(asked.attempts)),
        *(asked.id, asked.at, str(asked.skill), asked.operation, operands, asked.choices),
        _compact(asked.attempts),
    )


def from_row(row: tuple[Any, ...]) -> Asked:
    """From COLUMNS."""
    id, at, skill, operation, operands, choices, attempts = row
    tries = tuple(Attempt(*each) for each in json.loads(attempts))
    return Asked(id, at, skill, operation, tuple(map(int, operands.split())), choices, tries)


def fold_answers_table(connection: sqlite3.Connection) -> None:
    """The step from version 1, a sitting at a time. A garbled row must not stop the start."""
    rows = connection.execute(
        """SELECT pupil, key, id, at, operation, operands, correct != 0, helped != 0 FROM answers
        WHERE typeof(id) || typeof(operation) || typeof(operands) = 'texttexttext'
        AND at BETWEEN -1e12 AND 1e12 ORDER BY pupil, key"""
    )
    for (pupil, key), sitting in groupby(rows, lambda row: row[:2]):
        answers = (Version1Answer(*row[2:]) for row in sitting if OPERANDS.fullmatch(row[5]))
        connection.executemany(STORE, [to_row(pupil, key, each) for each in fold(answers)])
