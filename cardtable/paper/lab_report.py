"""Prints the lab's one-page report: the question, rules, prediction, verdict and explanation."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.bar_charts import Chart, paint_chart
from cardtable.art.box import Box
from cardtable.art.dates import day_name
from cardtable.art.drawing import draw, segment
from cardtable.art.pdf import Document
from cardtable.art.reading_order import in_reading_order
from cardtable.art.text import fit
from cardtable.bots import CHARACTERS
from cardtable.lab.experiment import side_name
from cardtable.lab.option_ranges import differences, rule_lines
from cardtable.lab.questions import LabQuestion
from cardtable.lab.run import ExperimentRun
from cardtable.lab.verdict import PROMISE, LabVerdict, judge
from cardtable.paper.document import Paper, document
from cardtable.paper.lab_charts import chart_of
from cardtable.words import Msg, joined, msg, nmsg, pmsg

_ZOOM = 0.64


class LabAnswer(NamedTuple):
    question: LabQuestion
    verdict: LabVerdict
    chart: Chart


def lab_report(paper: Paper, run: ExperimentRun, margins: bool = False) -> bytes:
    experiment = run.experiment
    question = experiment.question
    verdict = judge(experiment, run.samples, question)
    answer = LabAnswer(question, verdict, chart_of(run, question, verdict, margins))
    with document(paper, experiment.heading) as pdf:
        _paint_page(pdf, run, answer)
    return pdf.data


def byline(run: ExperimentRun) -> str:
    """Who did the experiment, and when."""
    day, month = run.notes.day, day_name(run.notes.day, "MMMM")
    written = pmsg("a date", "{day} {month} {year}", day=day.day, month=month, year=day.year)
    return " · ".join(filter(None, (run.notes.names.strip(), str(written))))


def vote(run: ExperimentRun) -> Msg | str:
    hands = sorted(run.notes.hands.items(), key=lambda each: -each[1])
    predicted, said = run.experiment.predicted, msg("{option}: {value}")
    counts = [str(said.fill(option=predicted(each), value=hands_up(n))) for each, n in hands]
    return " · ".join(counts)


def hands_up(count: int) -> Msg:
    return nmsg("{n} hand up", "{n} hands up", n=count)


def games_played(run: ExperimentRun) -> Msg:
    return nmsg("{n} game with each set of rules", "{n} games with each set of rules", n=run.games)


def _paint_page(pdf: Document, run: ExperimentRun, answer: LabAnswer) -> None:
    experiment, verdict = run.experiment, answer.verdict
    robots = [CHARACTERS[level] for level in dict.fromkeys(run.trials[0].levels)]
    facts = (
        games_played(run),
        msg("{option}: {value}", option=msg("Players"), value=robots),
        msg("{option}: {value}", option=msg("Seed"), value=run.seed),
    )
    how, body = pdf.page(experiment.heading, byline(run)).moved(0, -10).cut_top(16, 8)
    pdf.text(how, " · ".join(map(str, facts)), 10, theme.MUTED)
    body = _rules(pdf, body, run)
    guess, body = body.cut_top(34, 8)
    predicted = experiment.predicted(run.prediction)
    said = msg("{option}: {value}", option=msg("Our prediction"), value=predicted)
    for text, box in zip((said, verdict.on_prediction(run.prediction)), guess.rows(2), strict=True):
        pdf.text(box, text, 13, bold=text is said)
    if hands := vote(run):
        row, body = body.cut_top(_height(hands, body.w, 10), 6)
        pdf.text(row, hands, 10)
    promise, body = body.cut_bottom(14, 4)
    pdf.text(promise, PROMISE, 9, theme.MUTED)
    explanation = run.notes.explanation.strip()
    why, body = body.cut_bottom(min(190, max(96, 36 + _height(explanation, body.w - 20, 12))), 10)
    pdf.frame(why)
    heading, lines = why.inset(10, 6).cut_top(20)
    pdf.text(heading, msg("Our explanation"), 13, bold=True)
    if explanation:
        pdf.text(lines, explanation, 12)
    else:
        for line in lines.rows(3):
            _rule_off(pdf, line.moved(0, -3))
    _answer(pdf, _other_answers(pdf, body, run), answer)


def _rules(pdf: Document, body: Box, run: ExperimentRun) -> Box:
    """Tables the rules that were changed, and lists the others. Returns the room beneath."""
    experiment = run.experiment
    games = experiment.games
    varying = {varied.key: varied for varied in experiment.ranges}
    changed = differences(games[0], games[-1])
    heads = [side_name(side) for side in range(len(games))] if games[1:] else [msg("Rules")]
    table: list[Sequence[Msg | str]] = [[games[0].about.title, *heads]]
    unchanged = []
    for lines in zip(*map(rule_lines, games), strict=True):
        key, name, values = lines[0].key, lines[0].label, [line.value for line in lines]
        if key in varying:
            name = varying[key].label
            values = [joined(setting.text for setting in varying[key].settings)]
        if key in changed or key in varying:
            table.append([name, *values])
        else:
            unchanged.append(str(msg("{option}: {value}", option=name, value=values[0])))
    for at, (label, *cells) in enumerate(table):
        bold = not at
        width = body.cut_left(190, 8)[1].columns(len(cells), 8)[0].w
        row, body = body.cut_top(2 + max(_height(cell, width, 11) for cell in cells))
        heading, rest = in_reading_order(row.cut_left(190, 8))
        pdf.text(heading, label, 11, bold=bold)
        for text, box in zip(cells, in_reading_order(rest.columns(len(cells), 8)), strict=True):
            pdf.text(box, text, 11, bold=bold)
        _rule_off(pdf, row)
    others = " · ".join(unchanged)
    row, body = body.cut_top(6 + _height(others, body.w, 9), 6)
    pdf.text(row, others, 9, theme.MUTED)
    return body


def _answer(pdf: Document, box: Box, answer: LabAnswer) -> None:
    pdf.frame(box)
    asked, box = box.inset(10, 6).cut_top(18)
    headline, box = box.cut_top(26)
    detail, box = box.cut_top(24, 4)
    pdf.text(asked, answer.question.text, 12, theme.MUTED, bold=True)
    pdf.text(headline, answer.verdict.headline, 16, bold=True)
    pdf.text(detail, answer.verdict.detail, 11)
    paint_chart(pdf.painter, box.rect, answer.chart, _ZOOM)


def _other_answers(pdf: Document, body: Box, run: ExperimentRun) -> Box:
    """Writes a line for each other question at the foot. Returns the room above them."""
    experiment = run.experiment
    for question in reversed(experiment.questions):
        if question != experiment.question:
            headline = judge(experiment, run.samples, question).headline
            row, body = body.cut_bottom(1 + _height(headline, body.w - 198, 10))
            asked, found = in_reading_order(row.cut_left(190, 8))
            pdf.text(asked, question.text, 10, theme.MUTED)
            pdf.text(found, headline, 10)
    heading, body = body.cut_bottom(18, 8)
    pdf.text(heading, msg("What else changed, and what stayed the same?"), 12, bold=True)
    return body


def _height(text: Msg | str, width: float, size: float) -> float:
    """The room that the text needs, even in bold."""
    return 1.25 * size * len(fit(str(text), width, inf, size, True).lines) + 1


def _rule_off(pdf: Document, box: Box) -> None:
    line = segment(box.x, box.bottom, box.right, box.bottom)
    draw(pdf.painter, line, line=theme.MUTED, width=0.3)
