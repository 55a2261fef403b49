"""Builds the rows of the Progress page's tables."""

from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from typing import TypeVar

from cardtable.art import theme
from cardtable.art.progress_charts import day_name, level_of
from cardtable.coach.estimate import Verdict
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.school.child.history import Played
from cardtable.school.child.offers import animal_of
from cardtable.school.dates import day_of
from cardtable.school.progress import Progress, Tally
from cardtable.school.reports.class_summary import (
    VERDICT_NAMES,
    PupilSummary,
    SkillGroups,
    step_words,
)
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.charts import tally_words
from cardtable.ui.desk.period_choice import UNDATED, date_words
from cardtable.ui.desk.widgets import Words
from cardtable.words import msg, percent, pmsg

K = TypeVar("K", bound=Hashable)
Rows = Iterator[tuple[K, list[TableCell | Words]]]

_RIGHT = msg("Right first time")
_WEAK = VERDICT_NAMES[Verdict.WEAK]
SKILLS_OF_A_CLASS = (msg("Skill"), _RIGHT, _WEAK)
SKILLS_OF_A_PUPIL = (msg("Skill"), _RIGHT, pmsg("of pupils", "Group"))
PUPILS = (msg("Pupil"), msg("Games"), _RIGHT, msg("Needs practice with"), msg("Next step"))
FACTS = (msg("Fact"), _RIGHT, msg("Wrong"), pmsg("of pupils", "Group"))
WEEKS = (msg("Week"), _RIGHT)
SITTINGS = (msg("Date"), msg("Game"), _RIGHT, "")
_COLOURS = {Verdict.WEAK: theme.ALERT, Verdict.SOUND: theme.GOOD, Verdict.TOO_FEW: theme.MUTED}


def _count(value: int) -> TableCell:
    return TableCell(str(value), value)


def _share(tally: Tally) -> TableCell:
    if tally.share is None:
        return TableCell("", -1)
    text = msg("{share} of {count}", share=percent(tally.share), count=tally.answers)
    return TableCell(text, tally.share)


def skill_rows(groups: Sequence[SkillGroups], of_one: bool) -> Rows[Skill]:
    for skill, tally, pupils in groups:
        if of_one:
            verdict = next(each for each, who in pupils.items() if who)
            order = list(VERDICT_NAMES).index(verdict)
            last = TableCell(VERDICT_NAMES[verdict], order, colour=_COLOURS.get(verdict, ""))
        else:
            weak, everybody = len(pupils[Verdict.WEAK]), sum(map(len, pupils.values()))
            text = msg("{count} of {limit}", count=weak, limit=everybody)
            last = TableCell(text, weak, colour=theme.ALERT if weak else "")
            if len(pupils[Verdict.TOO_FEW]) == everybody:
                last = TableCell(VERDICT_NAMES[Verdict.TOO_FEW], -1, colour=theme.MUTED)
        yield skill, [skill.label, _share(tally), last]


def pupil_rows(profiles: Sequence[PupilSummary]) -> Rows[str]:
    for each in profiles:
        weak = TableCell(", ".join(str(skill.label) for skill in each.weak), colour=theme.ALERT)
        if set(each.verdicts.values()) <= {Verdict.TOO_FEW}:
            weak = TableCell(VERDICT_NAMES[Verdict.TOO_FEW], colour=theme.MUTED)
        name = TableCell(each.pupil.full_name, animal=animal_of(each.pupil))
        step = step_words(each.next_step) if each.next_step else ""
        figures = _count(each.progress.games), _share(each.progress.total)
        yield each.pupil.id, [name, *figures, weak, step]


def fact_rows(progress: Progress) -> Rows[Fact]:
    """The most missed first."""
    for fact, tally in sorted(progress.facts.items(), key=lambda each: (-each[1].missed, each[0])):
        right, level = (
            TableCell(tally_words(tally), tally.share),
            level_of(tally.known, tally.answers),
        )
        yield fact, [str(fact), right, _count(tally.missed), TableCell(level.name, level.least)]


def week_rows(progress: Progress, weeks: Sequence[date]) -> Rows[date]:
    for week in reversed(weeks):
        yield week, [TableCell(day_name(week), week.toordinal()), _share(progress.weeks[week])]
    if progress.undated.answers:
        yield date.min, [TableCell(UNDATED, 0, colour=theme.MUTED), _share(progress.undated)]


def sitting_rows(played: Sequence[Played]) -> Rows[str]:
    for each in reversed(played):
        title = GAMES[each.game].about.title if each.game in GAMES else each.game
        day = TableCell(date_words(each.at), each.at if day_of(each.at) else 0)
        tally = Tally(each.answered, int(each.right_first_time))
        outcome = msg("Won") if each.won else "" if each.completed else msg("Not finished")
        yield each.key, [day, title, TableCell(tally_words(tally), tally.share), outcome]
