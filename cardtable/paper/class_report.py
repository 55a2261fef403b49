"""Prints one page that sums up a class's term, for a head teacher."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.art.pdf import Document
from cardtable.art.skill_charts import GROUP_LOOKS, paint_bar, paint_mark
from cardtable.coach.estimate import Verdict
from cardtable.paper.document import Pages, Paper, document
from cardtable.paper.report_parts import AT_THE_START, NOW, paint_group, paint_headings, section
from cardtable.school.classes import SchoolClass
from cardtable.school.reports.class_summary import PupilSummary, skills_shown
from cardtable.school.reports.growth import Growth, class_growth_words
from cardtable.school.reports.teach_next import groups_to_teach, pattern_words, teaching_words
from cardtable.school.years import YEAR_NAMES
from cardtable.words import msg

_MOST_SKILLS, _MOST_GROUPS, _MOST_PATTERNS = 8, 3, 2
_ORDER = (Verdict.SOUND, Verdict.GROWING, Verdict.WEAK, Verdict.TOO_FEW)
_COLUMNS = (3, 4, 4)
_METHOD = msg(
    "Each bar counts pupils. Groups rest on first answers in card games: secure is about four in "
    "five right or better, and needs practice is under about two in three. For a pupil who began "
    "this term, the start is their first day."
)


def class_report(
    paper: Paper,
    group: SchoolClass,
    pupils: Iterable[tuple[PupilSummary, Growth]],
    term_start: date,
) -> Pages:
    summaries, growths = list[PupilSummary](), list[Growth]()
    for summary, growth in pupils:
        summaries.append(summary)
        growths.append(growth)
        yield
    skills = skills_shown(summaries, group.year)[:_MOST_SKILLS]
    year = "" if group.year is None else YEAR_NAMES[group.year]
    dates = f"{day_name(term_start)} \N{EN DASH} {day_name(date.today())}"
    with document(paper, msg("Class summary")) as pdf:
        title = msg("{option}: {value}", option=msg("Class summary"), value=group.name)
        body = pdf.page(title, " · ".join(map(str, filter(None, (year, dates)))))
        foot, body = body.cut_bottom(36, 4)
        pdf.text(foot, _METHOD, 9, theme.MUTED)
        body = section(pdf, body, msg("This term"), class_growth_words(growths, skills), "\n")
        line, body = body.cut_top(16)
        paint_headings(pdf, line.shares(*_COLUMNS, gap=10), (msg("Skill"), AT_THE_START, NOW))
        for skill in skills:
            line, body = body.cut_top(28, 3)
            name, then, now = line.shares(*_COLUMNS, gap=10)
            pdf.text(name, skill.label, 11)
            _paint_groups(pdf, then, [each.start[skill].verdict for each in growths])
            _paint_groups(pdf, now, [each.now[skill].verdict for each in growths])
        key, body = body.cut_top(4)[1].cut_top(18, 14)
        for verdict, place in zip(_ORDER, key.columns(len(_ORDER), 8), strict=True):
            paint_group(pdf, place, verdict)
        groups = groups_to_teach(summaries, group.year)[:_MOST_GROUPS]
        steps = [teaching_words(each, summaries) for each in groups]
        body = section(pdf, body, msg("What comes next"), steps, "\n")
        patterns = pattern_words(summaries)[:_MOST_PATTERNS]
        section(pdf, body, msg("Patterns in the mistakes"), patterns, "\n")
    return pdf.data


def _paint_groups(pdf: Document, box: Box, verdicts: Sequence[Verdict]) -> None:
    """A part that is wide enough has its group's mark beside its number."""
    found, looks = Counter(verdicts), [GROUP_LOOKS[each] for each in _ORDER]
    counts = [found[each] for each in _ORDER]
    parts = paint_bar(pdf.painter, box.inset(0, 4).rect, counts, [each.fill for each in looks])
    for rect, count, look in zip(parts, counts, looks, strict=False):
        place = Box(rect.center().x() - 8, rect.y(), 16, rect.height())
        if look.mark and rect.width() > 26:
            paint_mark(pdf.painter, Box(place.x - 3, place.cy - 3.5, 7, 7).rect, look)
            place = Box(place.x + 4, place.y, place.w, place.h)
        if count:
            pdf.text(place, str(count), 10, align="centre")
