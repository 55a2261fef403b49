"""Sums up each pupil's work in a period, skill by skill."""

import time
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.memory import Memory
from cardtable.coach.patterns import SlipPattern, patterns_in
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.school.child.history import History, Played
from cardtable.school.child.next_step import Suggestion
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.progress import Progress, Tally, progress_of
from cardtable.school.pupils import Pupil
from cardtable.school.reports.answer_queries import skills_of
from cardtable.school.reports.skill_groups import SkillSummary, summarise_skill
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database
from cardtable.school.storage.results import ResultStore
from cardtable.school.years import main_skills
from cardtable.words import msg


class PupilSummary(NamedTuple):
    pupil: Pupil
    # Both hold only the skills that have been asked.
    tallies: dict[Skill, Tally]
    skills: dict[Skill, SkillSummary]
    patterns: list[SlipPattern]
    # The rest are empty until they are asked for, so that the groups show sooner.
    progress: Progress
    # Oldest first.
    played: Sequence[Played] = ()
    # From all their play, whatever the period.
    next_step: Suggestion | None = None

    def verdict(self, skill: Skill) -> Verdict:
        return self.skills.get(skill, SkillSummary()).verdict


class ClassSummary:
    """Remembers each pupil's last summary, and reads again only those who have played since."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, tuple[object, PupilSummary]] = {}

    def skills(self, pupil: Pupil, period: Period = ALWAYS) -> PupilSummary:
        """Reads the pupil's skills and patterns alone."""
        mark = pupil, period, date.today(), ResultStore(self._database).change_mark(pupil.id)
        if pupil.id not in self._known or self._known[pupil.id][0] != mark:
            self._known[pupil.id] = mark, self._read_skills(pupil, period)
        return self._known[pupil.id][1]

    def with_progress(self, pupil: Pupil, period: Period = ALWAYS) -> PupilSummary:
        """Adds their counts by fact and by week."""
        progress = progress_of(self._database, pupil.id, period)
        return self.skills(pupil, period)._replace(progress=progress)

    def profile(self, pupil: Pupil, period: Period = ALWAYS) -> PupilSummary:
        """Adds their games and their next step too."""
        database = self._database
        keys = None if period == ALWAYS else statistics.sittings_in(database, pupil.id, period)
        history = History(database, pupil.id, pupil.age or None)
        return self.with_progress(pupil, period)._replace(
            played=[each for each in history.played if keys is None or each.key in keys],
            next_step=history.adviser.next_for_you(),
        )

    def _read_skills(self, pupil: Pupil, period: Period) -> PupilSummary:
        """A period is judged by its own answers alone, as they stood at its end."""
        record = History(self._database, pupil.id, pupil.age or None).latest_in(period)
        now = record[0].at if record and period != ALWAYS else time.time()
        estimate, memory = Estimate(record, pupil.age or None, now), Memory(record, now)
        asked = skills_of(self._database, pupil.id, period)
        tallies = {each: asked[each] for each in Skill if each in asked}
        skills = {each: summarise_skill(estimate, memory, each) for each in tallies}
        return PupilSummary(pupil, tallies, skills, patterns_in(record, now), Progress())


def skills_shown(summaries: Sequence[PupilSummary], year: int | None) -> list[Skill]:
    """Lists the year's main skills, then those in which anybody has a group, and then the rest."""
    asked = [s for s in Skill if s is not Skill.OTHER and any(s in e.skills for e in summaries)]
    asked.sort(key=lambda s: all(each.verdict(s) is Verdict.TOO_FEW for each in summaries))
    return list(dict.fromkeys([*main_skills(year), *asked]))


def in_group(summaries: Sequence[PupilSummary], skill: Skill, verdict: Verdict) -> list[Pupil]:
    return [each.pupil for each in summaries if each.verdict(skill) is verdict]


def step_words(suggestion: Suggestion) -> str:
    kind = GAMES[suggestion.game]
    parts = [kind.about.title, *([suggestion.step.name] if len(kind.ladder) > 1 else [])]
    if suggestion.target is not None:
        parts.append(msg("Make {target}", target=suggestion.target))
    return " · ".join(map(str, parts))
