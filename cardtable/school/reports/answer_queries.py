"""The desk's questions about answers: by skill, by lesson, by date, and who said what."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.facts import Fact
from cardtable.school.clocks import day_of
from cardtable.school.progress import COUNTS, Tally, among
from cardtable.school.results import Results
from cardtable.school.storage import questions
from cardtable.school.storage.database import Database


class Period(NamedTuple):
    """Which sittings count. Both dates are included, and the default is everything."""

    since: date = date.min
    until: date = date.max
    lesson: str = ""


class Miss(NamedTuple):
    pupil: str
    # The sitting's key, for its replay.
    key: str
    asked: Asked


ALWAYS = Period()


def keys_in(database: Database, pupil: str, period: Period) -> list[str] | None:
    """None stands for all of them."""
    if period == ALWAYS:
        return None
    times = Results(database).times(pupil)
    if period.lesson:
        query = "SELECT key FROM results WHERE lesson = ? AND pupil = ?"
        times = {key: times[key] for (key,) in database.read(query, [period.lesson, pupil])}
    days = ((key, day_of(at)) for key, at in times.items())
    return [key for key, day in days if period.since <= day <= period.until]


def skills_of(database: Database, pupil: str, period: Period = ALWAYS) -> dict[str, Tally]:
    within, keys = among(keys_in(database, pupil, period))
    query = f"SELECT skill, {COUNTS} FROM questions WHERE pupil = ? {within} GROUP BY skill"
    return {skill: Tally(*counts) for skill, *counts in database.read(query, [pupil, *keys])}


def misses(
    database: Database, pupils: Iterable[str], of: Fact | str, period: Period = ALWAYS
) -> list[Miss]:
    """Every miss of a fact or a skill, with each pupil's newest first."""
    index, what, values = "skills", "skill = ?", [str(of)]
    if isinstance(of, Fact):
        index, what = "facts", "operation = ? AND operands = ?"
        values = [of.operation, " ".join(map(str, of.operands))]
    found = []
    for pupil in pupils:
        within, keys = among(keys_in(database, pupil, period))
        query = f"""SELECT key, {questions.COLUMNS} FROM questions INDEXED BY {index}
            WHERE pupil = ? AND {what} AND standing = 'missed' {within}"""
        own = []
        for key, *row in database.read(query, [pupil, *values, *keys]):
            with suppress(ValueError, TypeError):
                own.append(Miss(pupil, key, questions.from_row(tuple(row)).asked))
        times = Results(database).times(pupil) if own else {}
        found += sorted(own, key=lambda each: (-times.get(each.key, 0), -each.asked.at))
    return found


def who_played(database: Database, lesson: str, pupils: Iterable[str]) -> set[str]:
    query = (
        "SELECT pupil FROM results WHERE lesson = ? AND pupil IN (SELECT value FROM json_each(?))"
    )
    return {id for (id,) in database.read(query, [lesson, json.dumps(list(pupils))])}
