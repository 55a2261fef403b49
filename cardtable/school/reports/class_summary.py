"""Sums up each pupil's work in a period, and groups the class by skill."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.school.child.history import History, Played
from cardtable.school.child.next_step import Suggestion
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.progress import Progress, Tally, progress_of
from cardtable.school.pupils import Pupil
from cardtable.school.reports.answer_queries import skills_of
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database
from cardtable.school.storage.results import ResultStore
from cardtable.words import msg

# In the order that a teacher attends to them.
VERDICT_NAMES = {
    Verdict.WEAK: msg("Needs practice"),
    Verdict.GROWING: msg("Getting there"),
    Verdict.SOUND: msg("Secure"),
    Verdict.TOO_FEW: msg("Too few answers"),
}


class PupilSummary(NamedTuple):
    pupil: Pupil
    progress: Progress
    # Both hold only the skills that have been asked.
    skills: dict[Skill, Tally]
    verdicts: dict[Skill, Verdict]
    # The weakest first.
    weak: list[Skill]
    # Oldest first.
    played: list[Played]
    # From all their play, whatever the period.
    next_step: Suggestion | None

    def verdict(self, skill: Skill) -> Verdict:
        return self.verdicts.get(skill, Verdict.TOO_FEW)


class SkillGroups(NamedTuple):
    skill: Skill
    tally: Tally
    pupils: dict[Verdict, list[Pupil]]


class ClassSummary:
    """Remembers each pupil's last profile, and reads again only those who have played since."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, tuple[object, PupilSummary]] = {}

    def profile(self, pupil: Pupil, period: Period = ALWAYS) -> PupilSummary:
        mark = pupil, period, ResultStore(self._database).change_mark(pupil.id)
        if pupil.id not in self._known or self._known[pupil.id][0] != mark:
            self._known[pupil.id] = mark, self._read(pupil, period)
        return self._known[pupil.id][1]

    def _read(self, pupil: Pupil, period: Period) -> PupilSummary:
        database = self._database
        keys = None if period == ALWAYS else statistics.sittings_in(database, pupil.id, period)
        history = History(database, pupil.id, pupil.age or None)
        estimate = history.estimate if keys is None else history.estimate_in(period)
        asked = skills_of(database, pupil.id, period)
        skills = {each: asked[each] for each in Skill if each in asked}
        return PupilSummary(
            pupil,
            progress_of(database, pupil.id, period),
            skills,
            {each: estimate.skill(each).verdict for each in skills},
            estimate.weak_skills(),
            [each for each in history.played if keys is None or each.key in keys],
            history.adviser.next_for_you(),
        )


def groups_by_skill(profiles: Sequence[PupilSummary]) -> list[SkillGroups]:
    """Each skill that anybody was asked, with first the one that most pupils need to practise."""
    found = []
    for skill in Skill:
        if tallies := [each.skills[skill] for each in profiles if skill in each.skills]:
            pupils = defaultdict[Verdict, list[Pupil]](list)
            for each in profiles:
                pupils[each.verdict(skill)].append(each.pupil)
            groups = {verdict: pupils[verdict] for verdict in VERDICT_NAMES}
            found.append(SkillGroups(skill, Tally.sum_of(tallies), groups))
    return sorted(found, key=lambda each: -len(each.pupils[Verdict.WEAK]))


def step_words(suggestion: Suggestion) -> str:
    kind = GAMES[suggestion.game]
    parts = [kind.about.title, *([suggestion.step.name] if len(kind.ladder) > 1 else [])]
    if suggestion.target is not None:
        parts.append(msg("Make {target}", target=suggestion.target))
    return " · ".join(map(str, parts))
