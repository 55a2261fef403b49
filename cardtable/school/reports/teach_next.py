"""Says what to teach next and to whom, and which slips pupils make by habit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.coach.difficulty import usual_age
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill
from cardtable.coach.slips import Slip
from cardtable.school.pupils import Pupil, short_names
from cardtable.school.reports.class_summary import PupilSummary, in_group, skills_shown
from cardtable.school.reports.exercises import has_exercises
from cardtable.school.reports.follow_ups import skill_after
from cardtable.school.years import main_skills
from cardtable.words import Msg, all_of, msg, nmsg, number

_MOST_NAMES = 5
_SENTENCES = {
    Verdict.WEAK: msg("{skill}: teach it to {names}."),
    Verdict.GROWING: msg("{skill}: more practice for {names}."),
    Verdict.SOUND: msg("{skill}: the next step for {names}."),
}


class TeachingGroup(NamedTuple):
    skill: Skill
    verdict: Verdict
    pupils: list[Pupil]


def groups_to_teach(summaries: Sequence[PupilSummary], year: int | None) -> list[TeachingGroup]:
    """Lists the groups that need practice, the largest first, then the growing and the secure.

    A skill from a later year waits, since nobody has been taught it yet.
    """
    hardest = max(map(usual_age, main_skills(year)), default=float("inf"))
    skills = sorted(filter(has_exercises, skills_shown(summaries, year)), key=usual_age)
    groups = []
    for verdict in _SENTENCES:
        found = [TeachingGroup(s, verdict, _to_teach(summaries, s, verdict)) for s in skills]
        groups += sorted((each for each in found if each.pupils), key=lambda e: -len(e.pupils))
    return sorted(groups, key=lambda each: usual_age(each.skill) > hardest)


def _to_teach(summaries: Sequence[PupilSummary], skill: Skill, verdict: Verdict) -> list[Pupil]:
    if verdict is Verdict.SOUND:  # only those who have not yet moved on
        summaries = [e for e in summaries if e.verdict(skill_after(skill)) is Verdict.TOO_FEW]
    return in_group(summaries, skill, verdict)


def still_to_check(summaries: Sequence[PupilSummary], year: int | None) -> list[Pupil]:
    """Lists those who lack a group in one of the year's main skills."""
    skills = main_skills(year)
    return [each.pupil for each in summaries if Verdict.TOO_FEW in map(each.verdict, skills)]


def teaching_words(group: TeachingGroup, summaries: Sequence[PupilSummary]) -> Msg:
    skill = skill_after(group.skill) if group.verdict is Verdict.SOUND else group.skill
    return _SENTENCES[group.verdict].fill(skill=skill.label, names=_names(group.pupils, summaries))


def pattern_words(summaries: Sequence[PupilSummary], skill: Skill | None = None) -> list[Msg]:
    """Gives a sentence for each slip, with an example. The commonest comes first."""
    pupils, examples = defaultdict[Slip, list[Pupil]](list), {}
    for summary in summaries:
        for pattern in summary.patterns:
            if skill in (None, pattern.skill):
                pupils[pattern.slip].append(summary.pupil)
                fact, said = pattern.examples[0]
                examples[pattern.slip] = msg(
                    "{answer} for {fact}", answer=number(said), fact=str(fact)
                )
    text = msg("{habit} ({example}): {names}.")
    return [
        text.fill(habit=slip.label, example=examples[slip], names=_names(pupils[slip], summaries))
        for slip in sorted(pupils, key=lambda slip: -len(pupils[slip]))
    ]


def _names(pupils: Sequence[Pupil], summaries: Sequence[PupilSummary]) -> Msg | str:
    if len(pupils) == len(summaries) > 1:
        return msg("the whole class")
    short = short_names([each.pupil for each in summaries])
    names: list[Msg | str] = [short[each.id] for each in pupils]
    if len(names) > _MOST_NAMES:
        others = len(names) - _MOST_NAMES + 1
        names[_MOST_NAMES - 1 :] = [nmsg("{n} other", "{n} others", n=others)]
    return all_of(names)
