"""Finds stored answers by skill, lesson and date, and who gave them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.facts import Fact
from cardtable.school.clocks import day_of
from cardtable.school.progress import Tally
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database
from cardtable.school.storage.results import ResultStore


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
    times = ResultStore(database).times(pupil)
    if period.lesson:
        times = {
            key: times[key] for key in ResultStore(database).keys_in_lesson(pupil, period.lesson)
        }
    days = ((key, day_of(at)) for key, at in times.items())
    return [key for key, day in days if period.since <= day <= period.until]


def skills_of(database: Database, pupil: str, period: Period = ALWAYS) -> dict[str, Tally]:
    rows = statistics.counts_by_skill(database, pupil, keys_in(database, pupil, period))
    return {skill: Tally(*counts) for skill, *counts in rows}


def misses(
    database: Database, pupils: Iterable[str], of: Fact | str, period: Period = ALWAYS
) -> list[Miss]:
    """Every miss of a fact or a skill, with each pupil's newest first."""
    found = []
    for pupil in pupils:
        rows = statistics.misses(database, pupil, keys_in(database, pupil, period), of)
        own = [Miss(pupil, key, asked) for key, asked in rows]
        times = ResultStore(database).times(pupil) if own else {}
        found += sorted(own, key=lambda each: (-times.get(each.key, 0), -each.asked.at))
    return found
