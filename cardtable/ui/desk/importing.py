"""Imports a class list in two steps: check how it was read, then see what it would change."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from cardtable.school.class_lists.class_list import ClassList
from cardtable.school.class_lists.headings import ColumnRole
from cardtable.school.class_lists.list_files import PATTERNS, list_of_text, read_list
from cardtable.school.pupils import folded, tidy
from cardtable.ui import files
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.import_changes import ImportChanges
from cardtable.ui.desk.import_reading import ImportReading
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import button, label, literal, named, row
from cardtable.ui.desk.year_choice import YearChoice
from cardtable.words import Problem, about_file, msg, nmsg


def _read(path: Path, encoding: str = "", sheet: str = "") -> ClassList:
    try:
        return read_list(path, encoding=encoding, sheet=sheet)
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None


def import_file(desk: Desk) -> None:
    if path := files.choose_file(desk.stage, msg("Import a class list"), PATTERNS):
        desk.tasks.run(partial(_read, path), lambda found: ImportDialog(desk, found, path).open())


def ask_for_names(desk: Desk, text: str = "") -> None:
    title = msg("Type or paste names")
    lines = named(QPlainTextEdit(tabChangesFocus=True), "lines", title)
    lines.setPlainText(text)

    def preview() -> None:
        shown = ImportDialog(desk, list_of_text(lines.toPlainText()))
        shown.rejected.connect(partial(ask_for_names, desk, lines.toPlainText()))
        shown.open()

    tip = label(msg("One pupil on each line. Columns from a spreadsheet work too."), "note")
    dialog = Dialog(desk, title, tip, lines, verb=msg("Next"), act=preview, width=560)
    dialog.resize(560, 450)
    dialog.open()
    lines.setFocus()


class ImportDialog(Dialog):
    """With no `path`, the names were typed or pasted."""

    def __init__(self, desk: Desk, found: ClassList, path: Path | None = None) -> None:
        self._desk, self._path = desk, path
        self._reading = ImportReading(found, self._usual_class(found), self._read_again)
        self._changes = ImportChanges(desk)
        self._steps = QStackedWidget()
        self._steps.addWidget(self._reading)
        self._steps.addWidget(self._changes)
        self._year = YearChoice(None)
        parts = self._steps, row(self._year, None)
        super().__init__(desk, msg("Check the names"), *parts, act=self._carry_out)
        self._back = button("previous", msg("Back"), partial(self._show_step, 0))
        self.buttons.addButton(self._back, self.buttons.ButtonRole.ResetRole)
        self._show_step(0)
        self.resize(min(1100, desk.width() - 40), min(760, desk.height() - 30))

    def _usual_class(self, found: ClassList) -> str:
        """A file that has nobody from the class on show is another class's list."""
        if ColumnRole.CLASS in found.roles:
            return ""
        here = {folded(each.full_name) for each in self._desk.pupils()}
        listed = {folded(each.full_name) for each in found.entries()}
        if self._path and here and not here & listed:
            return tidy(self._path.stem)
        return self._desk.class_name if self._desk.class_id else str(msg("My class"))

    def _read_again(self, encoding: str, sheet: str) -> None:
        def read() -> ClassList | Problem:
            try:
                return _read(self._path or Path(), encoding, sheet)
            except Problem as problem:
                return problem

        def show(found: ClassList | Problem) -> None:
            self.complain(found.message if isinstance(found, Problem) else "")
            self._reading.take(self._reading.found if isinstance(found, Problem) else found)

        self._desk.tasks.run(read, show, key=ImportDialog)

    def _show_step(self, step: int) -> None:
        self._steps.setCurrentIndex(step)
        self._back.setVisible(bool(step))
        names = {folded(each.class_name) for each in self._reading.rows()} if step else set()
        known = self._desk.teacher.roster_editor.classes()
        year = next((each.year for each in known if {folded(each.name)} == names), None)
        self._year.show_year(self._reading.found.year if year is None else year)
        self._year.setVisible(len(names) == 1)
        self.ok.setText(literal(msg("Make these changes") if step else msg("Next")))
        self.complain("")

    def confirm(self) -> None:
        if self._steps.currentIndex():
            super().confirm()
        elif rows := self._reading.rows():
            self._changes.plan_for(rows, is_whole_list=bool(self._path))
            self._show_step(1)
        else:
            self.complain(self._reading.found.why_empty)

    def _carry_out(self) -> None:
        desk = self._desk
        classes = desk.teacher.roster_editor.carry_out(self._changes.wanted())
        if len(classes) == 1 and self._year.year is not None:
            desk.teacher.roster_editor.set_year(classes[0], self._year.year)
        desk.choose_class(desk.class_id if desk.class_id in classes or not classes else classes[0])
        count = len(desk.pupils())
        desk.tell(nmsg("The class has {n} pupil.", "The class has {n} pupils.", n=count))

    def done(self, result: int) -> None:
        self._desk.tasks.forget(ImportDialog)
        super().done(result)
