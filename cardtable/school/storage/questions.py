"""Converts a question with its attempts to and from a row of the questions table."""

import json
import sqlite3
from itertools import groupby
from typing import Any

from cardtable.coach.answers import Asked, Attempt
from cardtable.school.storage.version_1_answers import (
    OPERANDS,
    StoredQuestion,
    Version1Answer,
    digest,
    fold,
)

COLUMNS = "id, at, skill, operation, operands, choices, attempts, answers"

_RANK = "CASE {}.standing WHEN 'missed' THEN 2 WHEN 'right-with-help' THEN 1 ELSE 0 END"
# More attempts win, then the poorer standing, so that no copy washes off a miss or help. Last,
# a whole question takes the place of the summary that a format 1 desk kept under its digest.
_WEIGHT = f"({{0}}.tries, {_RANK.format('{0}')}, {{0}}.id != {{0}}.digest)"
STORE = f"""INSERT INTO questions (pupil, key, digest, standing, tries, {COLUMNS})
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET (standing, tries, {COLUMNS}) = (?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
    WHERE {_WEIGHT.format("excluded")} > {_WEIGHT.format("questions")}"""

_compact = json.JSONEncoder(separators=(",", ":")).encode


def to_row(pupil: str, key: str, kept: StoredQuestion) -> tuple[object, ...]:
    """The values for STORE."""
    asked = kept.asked
    operands = " ".join(map(str, asked.operands))
    return (
        *(pupil, key, digest(asked.id), asked.standing.value, len(asked.attempts)),
        *(asked.id, asked.at, str(asked.skill), asked.operation, operands, asked.choices),
        *(_compact(asked.attempts), _compact(kept.answers)),
    )


def from_row(row: tuple[Any, ...]) -> StoredQuestion:
    """From COLUMNS."""
    id, at, skill, operation, operands, choices, attempts, answers = row
    tries = tuple(Attempt(*each) for each in json.loads(attempts))
    asked = Asked(id, at, skill, operation, tuple(map(int, operands.split())), choices, tries)
    return StoredQuestion(asked, tuple(Version1Answer(*each) for each in json.loads(answers)))


def fold_answers_table(connection: sqlite3.Connection) -> None:
    """The step from version 1, a sitting at a time. A garbled row must not stop the start."""
    rows = connection.execute(
        """SELECT pupil, key, id, at, operation, operands, correct != 0, helped != 0 FROM answers
        WHERE typeof(id) || typeof(operation) || typeof(operands) = 'texttexttext'
        AND at BETWEEN -1e12 AND 1e12 ORDER BY pupil, key"""
    )
    for (pupil, key), sitting in groupby(rows, lambda row: row[:2]):
        answers = (Version1Answer(*row[2:]) for row in sitting if OPERANDS.fullmatch(row[5]))
        connection.executemany(STORE, [to_row(pupil, key, kept) for kept in fold(answers)])
