"""Builds the rows of the Progress page's tables."""

from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from typing import TypeVar

from cardtable.art import theme
from cardtable.art.dates import day_name
from cardtable.art.progress_charts import level_of
from cardtable.coach.estimate import Verdict
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.school.child.history import Played
from cardtable.school.dates import day_of
from cardtable.school.progress import Progress, Tally
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.reports.skill_groups import VERDICT_NAMES, SkillSummary
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.charts import tally_words
from cardtable.ui.desk.period_choice import UNDATED, date_words
from cardtable.ui.desk.widgets import Words
from cardtable.words import msg, percent, pmsg

K = TypeVar("K", bound=Hashable)
Rows = Iterator[tuple[K, list[TableCell | Words]]]

_RIGHT = msg("Right first time")
SKILLS = (msg("Skill"), pmsg("of pupils", "Group"), msg("Number facts"))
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


def skill_rows(summary: PupilSummary, skills: Sequence[Skill]) -> Rows[Skill]:
    for skill in skills:
        verdict, _, facts = summary.skills.get(skill, SkillSummary())
        order = list(VERDICT_NAMES).index(verdict)
        group = TableCell(VERDICT_NAMES[verdict], order, colour=_COLOURS.get(verdict, ""))
        yield skill, [skill.label, group, TableCell(facts.words, facts.known)]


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
