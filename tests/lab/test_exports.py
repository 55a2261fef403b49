import csv
import json
import re
from datetime import date
from statistics import mean

import pytest
from attrs import evolve
from PySide6.QtPdf import QPdfDocument

from cardtable.cli import main
from cardtable.games import new_game
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.questions import LONGER, SEATS
from cardtable.lab.spreadsheet import game_rows
from cardtable.paper.document import Paper
from cardtable.paper.lab_charts import chart_of
from cardtable.paper.lab_report import byline, lab_report
from cardtable.school.reports.exports import spreadsheet
from cardtable.words import set_language
from tests.lab.playing import SMALL_WAR, played

pytestmark = pytest.mark.usefixtures("qapp")

SHOUTING = new_game("war", 3, {"top": 8, "call": "<b>{x}</b>"})
CONTRAST = Experiment(Kind.CONTRAST, (SMALL_WAR, SHOUTING), count=40)


def pages_of(data, tmp_path):
    path, pdf = tmp_path / "report.pdf", QPdfDocument()
    path.write_bytes(data)
    pdf.load(str(path))
    pages = [" ".join(pdf.getAllText(at).text().split()) for at in range(pdf.pageCount())]
    pdf.close()
    return pages


def test_the_spreadsheet_has_every_game_and_its_seed_repeats_them(capsys):
    text = spreadsheet(game_rows(played(CONTRAST))).decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["Rules"] for row in rows] == ["Rules A"] * 40 + ["Rules B"] * 40
    assert [row["Score of player 3"] == "" for row in rows] == [True] * 40 + [False] * 40
    command = "simulate war --set top=4 --set face_down=2 --games 40 --json --seed"
    assert main([*command.split(), rows[0]["Seed"]]) == 0
    measures = json.loads(capsys.readouterr().out)["measures"]
    for key, column in (("moves", "Moves in a game"), ("wars", "Wars")):
        assert measures[key] == pytest.approx(mean(float(row[column]) for row in rows[:40]))


def test_the_report_tells_the_whole_experiment(tmp_path):
    run = played(CONTRAST)
    run.notes.names, run.notes.day = "Ada, Bo", date(2026, 3, 9)
    run.notes.hands = {Finding.SAME: 14, Finding.MORE: 1}
    run.notes.explanation = "More cards <i>take</i> longer {0}"
    (first,) = pages_of(lab_report(Paper("letter"), run), tmp_path)
    for said in (
        "Our prediction: About the same",
        "A surprise!",
        "Rules B: Longer games",
        "1 time in 20",
        "Ada, Bo · 9 March 2026",
        "About the same: 14 hands up · Longer games: 1 hand up",
        "<b>{x}</b>",
        run.notes.explanation,
    ):
        assert said in first


@pytest.mark.parametrize("kind", [Kind.SEPARATION, Kind.GENERALISATION, Kind.FUSION])
def test_every_kind_of_experiment_prints_with_all_its_questions(kind, tmp_path):
    quick = new_game("war", 2, {"turn_limit": 5})
    run = played(evolve(Experiment.about(kind, quick), count=10))
    (text,) = pages_of(lab_report(Paper(), run), tmp_path)
    assert all(str(question.text) in text for question in run.experiment.questions)


def test_a_chart_and_its_words_give_the_same_numbers():
    run = played(CONTRAST)
    lengths = chart_of(run, LONGER, None)
    for heap, line, log in zip(lengths.figure.heaps, lengths.words, run.log, strict=True):
        moves = [row[0] for row in log]
        assert sum(heap.counts) == 40
        assert heap.mean == pytest.approx(mean(moves))
        assert f"from {min(moves)} to {max(moves)}" in line
    seats = chart_of(run, SEATS, None)
    for group, line in zip(seats.figure.groups, seats.words, strict=True):
        assert sum(bar.value for bar in group.bars) == pytest.approx(1)
        assert re.findall(r"(\d+) games? out of 40", line) == [bar.text for bar in group.bars]


@pytest.mark.parametrize("count", [100, 130])
def test_wins_and_draws_add_up(count):
    short = new_game("war", 2, {"turn_limit": 6})
    run = played(Experiment(Kind.CONTRAST, (short, short), count=count))
    for group, log in zip(chart_of(run, SEATS, None).figure.groups, run.winners, strict=True):
        shown = [int(bar.text) for bar in group.bars]
        exact = [100 * log.count(won) / count for won in ((0,), (1,), (0, 1))]
        assert sum(shown) == 100 and shown[-1] and shown == pytest.approx(exact, abs=0.99)


def test_a_date_is_written_as_its_language_writes_it():
    run = played(CONTRAST)
    run.notes.day = date(2026, 3, 9)
    dates = {"en": "9 March 2026", "es": "9 de marzo de 2026", "de": "9. März 2026"}
    for code, written in dates.items():
        set_language(code)
        assert byline(run) == written
