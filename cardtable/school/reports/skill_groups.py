"""Finds each pupil's group for a skill, and the version of a lesson that suits the group."""

from collections.abc import Iterable

from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill
from cardtable.school.child.history import History
from cardtable.school.pupils import EASIER, HARDER, USUAL, Pupil
from cardtable.school.storage.database import Database

VERSION_FOR = {Verdict.WEAK: EASIER, Verdict.GROWING: USUAL, Verdict.SOUND: HARDER}


def group_of(database: Database, pupil: Pupil, skill: Skill) -> Verdict:
    return History(database, pupil.id, pupil.age or None).estimate.skill(skill).verdict


def versions_for(database: Database, pupils: Iterable[Pupil], skill: Skill) -> dict[str, str]:
    """Returns a version by each pupil's id, and leaves out those who have too few answers."""
    groups = {pupil.id: group_of(database, pupil, skill) for pupil in pupils}
    return {id: VERSION_FOR[group] for id, group in groups.items() if group in VERSION_FOR}
