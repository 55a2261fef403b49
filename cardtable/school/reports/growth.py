"""Compares how each pupil stands now with how they stood when the term began."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.memory import Memory
from cardtable.coach.skills import Skill
from cardtable.school.child.history import History
from cardtable.school.dates import day_of
from cardtable.school.reports.skill_groups import SkillSummary, summarise_skill
from cardtable.words import Msg, msg, nmsg, percent

_TERM_MONTHS = (1, 4, 9)
# A report in a term's first days is about the term that has ended.
_SHORTEST_TERM = timedelta(days=21)
# A smaller change in the share right is too easily chance.
_LEAST_GAIN, _MOST_GAINS = 0.1, 2
_RISING = (Verdict.WEAK, Verdict.GROWING, Verdict.SOUND)


class Growth(NamedTuple):
    """Holds one pupil's skills at the start and now, and their work since the term began."""

    # For a pupil who began during the term, the start is the end of their first day.
    start: dict[Skill, SkillSummary]
    now: dict[Skill, SkillSummary]
    answers: int
    days: int
    # Facts that have been missed, and have come right since the start.
    mended: int

    def move(self, skill: Skill) -> int | None:
        """Returns 1 for a higher group, 0 for the same, -1 for a lower, and None without both."""
        then, now = self.start[skill].verdict, self.now[skill].verdict
        if Verdict.TOO_FEW in (then, now):
            return None
        return max(-1, min(1, _RISING.index(now) - _RISING.index(then)))


def likely_term_start(today: date) -> date:
    starts = (date(today.year - back, month, 1) for back in (0, 1) for month in _TERM_MONTHS)
    return max(each for each in starts if each <= today - _SHORTEST_TERM)


def growth_of(history: History, term_start: date) -> Growth:
    dated = [(day_of(each.at) or date.min, each) for each in history.whole_record]
    days = Counter(day for day, _ in dated if day >= term_start)
    earlier = [each for day, each in dated if day < term_start]
    has_begun = any(date.min < day < term_start for day, _ in dated)
    if not has_begun and days:
        earlier = [each for day, each in dated if day <= min(days)]
    then = max((each.at for each in earlier if day_of(each.at)), default=time.time())
    estimate, memory = Estimate(earlier, history.estimate.age, then), Memory(earlier, then)
    latest = history.whole_memory
    now = {skill: summarise_skill(history.estimate, latest, skill) for skill in Skill}
    start = {skill: summarise_skill(estimate, memory, skill) for skill in Skill}
    mended = [fact for fact in latest.fluent() - memory.fluent() if latest.of(fact).misses]
    return Growth(start, now, days.total(), len(days), len(mended))


def growth_words(growth: Growth, name: str) -> list[Msg]:
    if not growth.answers:
        return [msg("{name} has not played this term.", name=name)]
    text = nmsg(
        "{name} has played on {n} day this term.", "{name} has played on {n} days this term."
    )
    sentences = [
        text.fill(name=name, n=growth.days),
        nmsg("{n} question answered.", "{n} questions answered.", n=growth.answers),
    ]
    if growth.mended:
        text = nmsg(
            "{name} now gets {n} fact right that used to go wrong.",
            "{name} now gets {n} facts right that used to go wrong.",
        )
        sentences.append(text.fill(name=name, n=growth.mended))
    gains = [
        (now - then, skill, then, now)
        for skill in Skill
        if (then := growth.start[skill].share) is not None
        and (now := growth.now[skill].share) is not None
        and now - then >= _LEAST_GAIN
    ]
    for _, skill, then, now in sorted(gains, reverse=True)[:_MOST_GAINS]:
        text = msg("{skill}: up from {before} right to {after}.")
        sentences.append(text.fill(skill=skill.label, before=percent(then), after=percent(now)))
    return sentences


def class_growth_words(growths: Sequence[Growth], skills: Sequence[Skill]) -> list[Msg]:
    played = msg("Pupils who have played this term: {count} of {limit}.")
    sentences = [
        played.fill(count=sum(bool(each.answers) for each in growths), limit=len(growths)),
        nmsg(
            "{n} question answered.", "{n} questions answered.", n=sum(e.answers for e in growths)
        ),
    ]
    moves = [set(map(each.move, skills)) for each in growths]
    text = msg("Pupils who have moved up a group in one of these skills: {up}. Down: {down}.")
    sentences.append(text.fill(up=sum(1 in e for e in moves), down=sum(-1 in e for e in moves)))
    if mended := sum(each.mended for each in growths):
        sentences.append(
            msg("Facts that used to go wrong and are now right: {count}.", count=mended)
        )
    return sentences
