"""Prints one page of progress for each pupil."""

from collections.abc import Sequence
from datetime import date

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.pdf import Document
from cardtable.art.progress_charts import (
    LEVELS,
    day_name,
    level_of,
    paint_heat_map,
    paint_swatch,
    paint_trend,
)
from cardtable.coach.operations import Operation
from cardtable.paper.document import Pages, Paper, document
from cardtable.school.progress import HEAT_NOTES, HEAT_NUMBERS, Progress
from cardtable.school.pupils import Pupil
from cardtable.words import msg


def pupil_reports(
    paper: Paper, everyone: Sequence[tuple[Pupil, Progress]], period: str = ""
) -> Pages:
    with document(paper, msg("Progress")) as pdf:
        for pupil, progress in everyone:
            facts = (str(msg("Progress")), pupil.class_name, period or day_name(date.today()))
            body = pdf.page(pupil.full_name, " · ".join(filter(None, facts)))
            figures, body = body.cut_top(62, 12)
            foot, body = body.cut_bottom(120, 12)
            key, body = body.cut_bottom(14, 8)
            practice, trend = foot.shares(2, 3, gap=12)
            _paint_figures(pdf, figures, progress)
            for operation, box in zip(Operation, body.grid(2, 2, 12), strict=True):
                note, chart = _titled(pdf, box, operation.label).cut_bottom(14, 2)
                pdf.text(note, HEAT_NOTES[operation], 9, theme.MUTED)
                rows = progress.heat(operation)
                levels = [[level_of(each.known, each.answers) for each in row] for row in rows]
                paint_heat_map(pdf.painter, chart.rect, operation, HEAT_NUMBERS[operation], levels)
            _paint_practice(pdf, _titled(pdf, practice, msg("Needs practice with")), progress)
            for level, row in zip(LEVELS, key.columns(len(LEVELS), 4), strict=True):
                swatch, words = row.cut_left(row.h, 4)
                paint_swatch(pdf.painter, swatch.rect, level)
                pdf.text(words, level.name, 9)
            chart = _titled(pdf, trend, msg("Right with no help, by week"))
            paint_trend(pdf.painter, chart.rect, progress.trend(26))
            yield
    return pdf.data


def _titled(pdf: Document, box: Box, title: object) -> Box:
    pdf.frame(box)
    heading, box = box.inset(10, 6).cut_top(20, 2)
    pdf.text(heading, str(title), 13, bold=True)
    return box


def _paint_figures(pdf: Document, box: Box, progress: Progress) -> None:
    figures = progress.figures()
    for (name, value), place in zip(figures, box.columns(len(figures), 8), strict=True):
        pdf.frame(place)
        label, figure = place.inset(4).cut_bottom(24)
        pdf.text(figure, value, 22, theme.BLUE, align="centre", bold=True)
        pdf.text(label, name, 10, align="centre")


def _paint_practice(pdf: Document, box: Box, progress: Progress) -> None:
    facts = progress.needs_practice(8)
    if not facts:
        pdf.text(box, msg("Nothing so far."), 13, theme.MUTED)
    for fact, place in zip(facts, box.grid(4, 2, 4), strict=False):
        pdf.text(place, str(fact), 14)
