"""The lab report: the question, the prediction, the rules, the verdict, and every chart."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.drawing import draw, segment
from cardtable.art.lab_figures import Chart, paint_chart
from cardtable.bots import CHARACTERS
from cardtable.lab.dials import differences, rule_lines
from cardtable.lab.experiment import side_name
from cardtable.lab.questions import Question
from cardtable.lab.run import Run
from cardtable.lab.verdict import PROMISE, Verdict, judge
from cardtable.paper.document import Document, Paper, document
from cardtable.paper.lab_charts import chart_of
from cardtable.words import Msg, msg, nmsg

_ZOOM = 0.62
_ROW = 15


def lab_report(paper: Paper, run: Run) -> bytes:
    experiment = run.experiment
    verdicts = {each: judge(experiment, run.samples, each) for each in experiment.questions}
    with document(paper, experiment.heading) as pdf:
        _first_page(pdf, run, verdicts.pop(experiment.question))
        places: list[Box] = []
        for question, verdict in verdicts.items():
            places = places or pdf.page(msg("What else changed, and what stayed the same?")).rows(
                2, 16
            )
            _answer(pdf, places.pop(0), run, question, verdict)
    return pdf.data


def games_played(run: Run) -> Msg:
    return nmsg("{n} game with each set of rules", "{n} games with each set of rules", n=run.games)


def _first_page(pdf: Document, run: Run, verdict: Verdict) -> None:
    experiment = run.experiment
    robots = [CHARACTERS[level] for level in dict.fromkeys(run.trials[0].levels)]
    facts = (
        games_played(run),
        msg("{option}: {value}", option=msg("Players"), value=robots),
        msg("{option}: {value}", option=msg("Seed"), value=run.seed),
    )
    body = pdf.page(experiment.heading, " · ".join(map(str, facts)))
    body = _rules(pdf, body, run)
    guess, body = body.cut_top(34, 8)
    said = msg("Our prediction: {answer}", answer=experiment.predicted(run.prediction))
    for text, box in zip((said, verdict.on_prediction(run.prediction)), guess.rows(2), strict=True):
        pdf.text(box, text, 13, bold=text is said)
    promise, body = body.cut_bottom(14, 4)
    pdf.text(promise, PROMISE, 9, theme.MUTED)
    why, body = body.cut_bottom(96, 10)
    pdf.frame(why)
    heading, lines = why.inset(10, 6).cut_top(20)
    pdf.text(heading, msg("Our explanation"), 13, bold=True)
    if run.explanation.strip():
        pdf.text(lines, run.explanation, 13)
    else:
        for line in lines.rows(3):
            _rule_off(pdf, line.moved(0, -3))
    _answer(pdf, body, run, experiment.question, verdict)


def _rules(pdf: Document, body: Box, run: Run) -> Box:
    """A table of the rules, with what was changed in bold. Returns the room beneath it."""
    experiment = run.experiment
    games = experiment.games
    turned = {dial.key: dial for dial in experiment.dials}
    changed = differences(games[0], games[-1])
    heads = [side_name(side) for side in range(len(games))] if games[1:] else [msg("Rules")]
    table: list[tuple[bool, Sequence[Msg | str]]] = [(True, [games[0].about.title, *heads])]
    for lines in zip(*map(rule_lines, games), strict=True):
        key, values = lines[0].key, [line.value for line in lines]
        if key in turned:
            values = [", ".join(str(notch.text) for notch in turned[key].notches)]
        label = f"→ {lines[0].label}" if key in changed or key in turned else lines[0].label
        table.append((key in changed or key in turned, [label, *values]))
    for bold, (label, *cells) in table:
        long = any(len(str(cell)) > 60 // len(cells) for cell in cells)
        row, body = body.cut_top(_ROW * (3 if long else 1) + 2)
        left, right = row.cut_left(170, 8)
        pdf.text(left, label, 11, bold=bold)
        for text, box in zip(cells, right.columns(len(cells), 8), strict=True):
            pdf.text(box, text, 11, bold=bold)
        _rule_off(pdf, row)
    return body.cut_top(10)[1]


def _answer(pdf: Document, box: Box, run: Run, question: Question, verdict: Verdict) -> None:
    pdf.frame(box)
    asked, box = box.inset(10, 6).cut_top(18)
    headline, box = box.cut_top(22)
    detail, box = box.cut_top(16, 4)
    pdf.text(asked, question.text, 12, theme.MUTED, bold=True)
    pdf.text(headline, verdict.headline, 16, bold=True)
    pdf.text(detail, verdict.detail, 11)
    _chart(pdf, box, chart_of(run, question, verdict))


def _chart(pdf: Document, box: Box, chart: Chart) -> None:
    across = 2 if len(chart.words) > 4 else 1
    down = -(-len(chart.words) // across)
    words, picture = box.cut_bottom(down * 12, 4)
    paint_chart(pdf.painter, picture.rect, chart, _ZOOM)
    places = (row for column in words.columns(across, 8) for row in column.rows(down))
    for line, place in zip(chart.words, places, strict=False):
        # The text helper stops shrinking at 9, which is too large for these lines on paper.
        pdf.painter.save()
        pdf.painter.scale(0.5, 0.5)
        pdf.text(Box(*(2 * side for side in place)), line, 18)
        pdf.painter.restore()


def _rule_off(pdf: Document, box: Box) -> None:
    line = segment(box.x, box.bottom, box.right, box.bottom)
    draw(pdf.painter, line, line=theme.MUTED, width=0.3)
