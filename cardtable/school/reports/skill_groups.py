"""Finds each pupil's group for a skill, and the version of a lesson that suits the group."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from cardtable.coach.deck_plan import facts_in
from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.facts import Fact
from cardtable.coach.memory import FactStage, Memory
from cardtable.coach.skills import Skill
from cardtable.school.child.history import History
from cardtable.school.pupils import EASIER, HARDER, USUAL, Pupil
from cardtable.school.reports.follow_ups import skills_before
from cardtable.school.storage.database import Database
from cardtable.words import Msg, msg

VERSION_FOR = {Verdict.WEAK: EASIER, Verdict.GROWING: USUAL, Verdict.SOUND: HARDER}
# In the order that a teacher attends to them.
VERDICT_NAMES = {
    Verdict.WEAK: msg("Needs practice"),
    Verdict.GROWING: msg("Getting there"),
    Verdict.SOUND: msg("Secure"),
    Verdict.TOO_FEW: msg("Too few answers"),
}


class FactCounts(NamedTuple):
    """Counts a skill's number facts. A skill such as counting has none."""

    known: int = 0
    worked_out: int = 0
    # Still being learnt, or not asked.
    not_yet: int = 0

    @property
    def words(self) -> Msg | str:
        text = msg("{known} at once, {worked_out} worked out, {not_yet} not yet")
        return text.fill(**self._asdict()) if any(self) else ""


class SkillSummary(NamedTuple):
    """Says how one pupil stands in one skill."""

    verdict: Verdict = Verdict.TOO_FEW
    # The share right that the verdict rests on. None with too few answers.
    share: float | None = None
    facts: FactCounts = FactCounts()


def summarise_skill(estimate: Estimate, memory: Memory, skill: Skill) -> SkillSummary:
    facts = _facts_of(skill)
    stages = Counter(memory.facts[fact].stage for fact in facts if fact in memory.facts)
    known, worked_out = stages[FactStage.KNOWN], stages[FactStage.WORKED_OUT]
    counts = FactCounts(known, worked_out, len(facts) - known - worked_out)
    return SkillSummary(estimate.verdict(skill), estimate.share(skill), counts)


def version_for(group_in: Callable[[Skill], Verdict], skill: Skill) -> str:
    """Returns the version that suits a pupil, or "" if their answers do not say.

    In a new skill nobody has a group, so those who need practice in what it rests on get the
    easier version. Being secure there does not earn the harder one.
    """
    if (group := group_in(skill)) in VERSION_FOR:
        return VERSION_FOR[group]
    groups = (each for each in map(group_in, skills_before(skill)) if each in VERSION_FOR)
    return EASIER if next(groups, None) is Verdict.WEAK else ""


def versions_for(database: Database, pupils: Iterable[Pupil], skill: Skill) -> dict[str, str]:
    """Returns a version by each pupil's id, and leaves out those who have too few answers."""
    found = {
        each.id: version_for(History(database, each.id, each.age or None).estimate.verdict, skill)
        for each in pupils
    }
    return {id: version for id, version in found.items() if version}


@cache
def _facts_of(skill: Skill) -> list[Fact]:
    return facts_in([skill])
