"""Finds stored answers by skill, lesson and date, and who gave them."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.facts import Fact
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.progress import Tally
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database


class Miss(NamedTuple):
    pupil: str
    # The sitting's key, for its replay.
    key: str
    asked: Asked


def skills_of(database: Database, pupil: str, period: Period = ALWAYS) -> dict[str, Tally]:
    rows = statistics.counts_by_skill(database, pupil, period)
    return {skill: Tally(*counts) for skill, *counts in rows}


def misses(
    database: Database, pupils: Iterable[str], of: Fact | str, period: Period = ALWAYS
) -> list[Miss]:
    """Every miss of a fact or a skill, with each pupil's newest first."""
    found = []
    for pupil in pupils:
        rows = statistics.misses(database, pupil, period, of)
        own = [Miss(pupil, key, asked) for key, asked in rows]
        found += sorted(own, key=lambda each: -each.asked.at)
    return found
