"""Whatever the desk saves as a PDF, it also sends through the system's print dialog."""

from functools import partial

import pytest
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog

from cardtable.coach.skills import Skill
from cardtable.games import new_game
from cardtable.paper.document import Paper
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.ui.desk.handouts import print_practice
from tests.ui.desk_driver import DeskDriver
from tests.ui.test_desk_progress import pages_of


@pytest.fixture
def desk(window):
    return DeskDriver(window).open("now")


def print_to(path, desk, monkeypatch):
    def accept(dialog):
        dialog.printer().setOutputFileName(str(path))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    desk.settle()
    desk.press("ok")


def test_a_printed_page_is_laid_out_as_the_saved_one(desk, tmp_path, monkeypatch):
    desk.desk.laptop.change_school_settings(paper="a4")
    make = partial(rule_sheet, Paper(), new_game("war"))
    desk.desk.save_file("War", ".pdf", make)
    print_to(job := tmp_path / "job.pdf", desk, monkeypatch)
    (saved := tmp_path / "saved.pdf").write_bytes(make())
    assert pages_of(job) == pages_of(saved)
    places = []
    for path in (job, saved):
        (pdf := QPdfDocument()).load(str(path))
        places.append(pdf.getAllText(0).boundingRectangle().getCoords())
        pdf.close()
    assert places[0] == pytest.approx(places[1], abs=1.5)
    assert desk.text("notice") == "The pages have been sent to the printer."


def test_a_long_document_is_printed_whole(desk, tmp_path, monkeypatch):
    print_practice(desk.desk, Skill.DOUBLES, [])
    print_to(job := tmp_path / "job.pdf", desk, monkeypatch)
    sheet, answers = pages_of(job)
    assert "Name" in sheet and "Answers" in answers


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_a_printer_that_refuses_is_reported(desk, tmp_path, monkeypatch):
    print_practice(desk.desk, Skill.DOUBLES, [])
    print_to(tmp_path / "gone" / "job.pdf", desk, monkeypatch)
    assert "did not take the pages" in desk.text("notice")
