"""Asks when the term began, and then makes the parents' reports or the class summary."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QDate

from cardtable.paper.class_report import class_report
from cardtable.paper.document import Pages, Paper
from cardtable.paper.pupil_report import pupil_reports
from cardtable.school.child.history import history_of
from cardtable.school.classes import SchoolClass
from cardtable.school.pupils import Pupil
from cardtable.school.reports.class_summary import ClassSummary
from cardtable.school.reports.growth import growth_of, likely_term_start
from cardtable.school.years import main_skills
from cardtable.ui import files
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.handouts import save_pages
from cardtable.ui.desk.period_choice import date_box, day_in
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import form, label
from cardtable.ui.desk.year_choice import year_of
from cardtable.words import Msg, msg

FOR_PARENTS, OF_THE_CLASS = msg("Reports for parents"), msg("Class summary")


def offer_reports(desk: Desk, pupils: Sequence[Pupil]) -> None:
    def pages(paper: Paper, term_start: date) -> Pages:
        everyone = ((each, history_of(desk.laptop, each)) for each in pupils)
        return pupil_reports(paper, everyone, term_start, main_skills(year_of(desk)))

    whose = pupils[0].full_name if len(pupils) == 1 else desk.class_name
    _ask_for_term(desk, FOR_PARENTS, whose, pages)


def offer_class_summary(desk: Desk) -> None:
    def pages(paper: Paper, term_start: date) -> Pages:
        summary, laptop = ClassSummary(desk.laptop.database), desk.laptop
        pupils = (
            (summary.skills(each), growth_of(history_of(laptop, each), term_start))
            for each in desk.pupils()
        )
        group = desk.group or SchoolClass("", str(OF_THE_CLASS))
        return class_report(paper, group, pupils, term_start)

    _ask_for_term(desk, OF_THE_CLASS, desk.class_name, pages)


def _ask_for_term(
    desk: Desk, title: Msg, whose: str, pages: Callable[[Paper, date], Pages]
) -> None:
    guess, question = likely_term_start(date.today()), msg("The term began on")
    box = date_box("term-start", question, QDate(guess.year, guess.month, guess.day))
    box.setMaximumDate(QDate.currentDate())

    def save() -> None:
        box.interpretText()
        paper = Paper(files.paper_size(desk.stage))
        save_pages(desk, f"{title} {whose}".strip(), pages(paper, day_in(box)))

    note = label(msg("The report compares that day with today."), "note")
    Dialog(desk, title, form((question, box)), note, verb=msg("Next"), act=save).open()
