"""Prints a page for each pupil's parents: growth, what is known and being learnt, and a game."""

from collections.abc import Iterable, Sequence
from datetime import date

from cardtable.art import theme
from cardtable.art.avatars import paint_avatar
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.art.pdf import Document
from cardtable.art.skill_charts import FACT_COLOURS, paint_bar
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill
from cardtable.paper.document import Pages, Paper, document
from cardtable.paper.report_parts import AT_THE_START, NOW, paint_group, paint_headings, section
from cardtable.school.child.history import History
from cardtable.school.child.parent_summary import summary_for_parents
from cardtable.school.child.players import animal_of
from cardtable.school.pupils import Pupil
from cardtable.school.reports.follow_ups import skill_after
from cardtable.school.reports.growth import Growth, growth_of, growth_words
from cardtable.words import Msg, msg

_MOST_SKILLS, _ROW = 6, 26
_COLUMNS = (7, 5, 5, 4)
_NOTE = msg("This comes from card games played in Cardtable. It is not a test.")


def pupil_reports(
    paper: Paper,
    everyone: Iterable[tuple[Pupil, History]],
    term_start: date,
    main_skills: Sequence[Skill] = (),
) -> Pages:
    dates = f"{day_name(term_start)} \N{EN DASH} {day_name(date.today())}"
    with document(paper, msg("Reports for parents")) as pdf:
        for pupil, history in everyone:
            growth = growth_of(history, term_start)
            summary = summary_for_parents(history, pupil.given, with_last_week=False)
            body = pdf.page()
            top, body = body.cut_top(60, 12)
            face, top = top.cut_left(60, 12)
            name, facts = top.cut_top(36)
            paint_avatar(pdf.painter, face.rect, animal_of(pupil))
            pdf.text(name, pupil.full_name, 26, bold=True)
            pdf.text(facts, " · ".join(filter(None, (pupil.class_name, dates))), 13, theme.MUTED)
            foot, body = body.cut_bottom(14, 4)
            pdf.text(foot, _NOTE, 9, theme.MUTED)
            body = section(pdf, body, msg("This term"), growth_words(growth, pupil.given))
            body = _paint_skills(pdf, body, growth, main_skills)
            if history.latest:
                body = section(pdf, body, msg("What is going well"), summary.knows)
                learning = [*summary.learning, *_next_step(growth, main_skills)]
                body = section(pdf, body, msg("What comes next"), learning, "\n")
                body = section(pdf, body, msg("Patterns in the mistakes"), summary.slips)
            section(pdf, body, msg("A game for home, with an ordinary pack"), [summary.to_try])
            yield
    return pdf.data


def _next_step(growth: Growth, main_skills: Sequence[Skill]) -> list[Msg]:
    """A child with no weak skill goes on with the year's first that is not secure, or beyond."""
    if not main_skills or any(each.verdict is Verdict.WEAK for each in growth.now.values()):
        return []
    skills = [*main_skills, *map(skill_after, reversed(main_skills))]
    left = [each for each in skills if growth.now[each].verdict is not Verdict.SOUND]
    return [msg("Next step: {skill}.", skill=each.label) for each in left[:1]]


def _paint_skills(pdf: Document, body: Box, growth: Growth, main_skills: Sequence[Skill]) -> Box:
    """Paints the skills in which the pupil has a group, and returns the room below."""
    others = (each for each in reversed(Skill) if each is not Skill.OTHER)
    every = dict.fromkeys([*main_skills, *others])
    skills = [each for each in every if growth.now[each].verdict is not Verdict.TOO_FEW]
    if not skills:
        return body
    line, body = body.cut_top(16)
    headings = msg("Skill"), AT_THE_START, NOW, msg("Number facts")
    paint_headings(pdf, line.shares(*_COLUMNS, gap=8), headings)
    for skill in sorted(skills[:_MOST_SKILLS], key=list(Skill).index):
        line, body = body.cut_top(_ROW, 3)
        name, then, now, bar = line.shares(*_COLUMNS, gap=8)
        pdf.text(name, skill.label, 11)
        paint_group(pdf, then.inset(0, 2), growth.start[skill].verdict)
        paint_group(pdf, now.inset(0, 2), growth.now[skill].verdict)
        paint_bar(pdf.painter, bar.inset(0, 7).rect, growth.now[skill].facts)
    key, body = body.cut_top(14, 12)
    places = key.shares(2, 3)[1].columns(len(FACT_COLOURS), 4)
    for (words, colour), place in zip(FACT_COLOURS.items(), places, strict=True):
        swatch, place = place.cut_left(place.h, 3)
        paint_bar(pdf.painter, swatch.inset(2).rect, [1], [colour])
        pdf.text(place, words, 9, theme.MUTED)
    return body
