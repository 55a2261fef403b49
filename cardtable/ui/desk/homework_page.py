"""Saves homework as a file for the families, and lists whose work has come back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardtable.art import theme
from cardtable.coach.skills import Skill
from cardtable.school.lesson_library import Given
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import Pupil
from cardtable.school.reports.ready_made_lessons import READY_MADE, lesson_for
from cardtable.school.sync import homework
from cardtable.school.teacher import HandedIn
from cardtable.ui import files
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.pending_decisions import PendingDecisions
from cardtable.ui.desk.period_choice import date_words
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, Words, button, label, row
from cardtable.ui.desk.wording import pupil_cell, some_of, unread
from cardtable.words import msg

_MOST_FAULTS = 3


def set_homework(desk: Desk, lesson: Lesson, only: Sequence[str] = ()) -> None:
    def tell(paths: dict[Path, list[Pupil]]) -> None:
        desk.go("homework")
        desk.refresh()
        if len(paths) == 1:
            desk.tell(msg('Saved "{name}". Send it to every family.', name=next(iter(paths)).name))
            return
        parts = [label(msg("There is a file for each version of the lesson. None holds a name."))]
        for path, pupils in sorted(paths.items()):
            names = ", ".join(each.full_name for each in pupils)
            parts += [label(path.name, "heading"), label(names, id="recipients")]
        Dialog(desk, msg("Who gets which file"), *parts, width=720).open()

    if not (desk.class_id and desk.pupils()):
        desk.warn(msg("Homework needs a class with pupils."))
    elif folder := files.choose_folder(desk.stage, msg("Set as homework")):
        write = partial(desk.teacher.set_homework, desk.class_id, lesson, folder, only)
        desk.attempt(lambda: desk.tasks.follow(write(), tell))


class HomeworkPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Homework"))
        self.tools.addWidget(button("take", msg("Take in homework"), self._take_in))
        self.tools.addWidget(button("set", msg("Set homework"), self._ask_lesson, main=True))
        about = msg(
            "Send the families a file to open at home. There, one button saves the child's work "
            "as a file for you to take in."
        )
        headings = msg("Date"), msg("Handed in"), msg("Lesson")
        self._given = DeskTable[str]("given", msg("Homework"), headings, several=False)
        self._given.empty = msg("No homework has been set for this class.")
        self._given.chosen_changed.connect(self._show_pupils)
        self._pupils = DeskTable[str]("handed-in", msg("Pupils"), [msg("Pupil"), msg("Status")])
        self._done: dict[str, dict[Pupil, bool]] = {}
        both = row(self._given, self._pupils)
        both.setSpacing(12)
        self._decisions = PendingDecisions(desk)
        self.body.addWidget(label(about, "note"))
        self.body.addWidget(self._decisions)
        self.body.addLayout(both, 1)

    def refresh(self) -> None:
        self._decisions.refresh()
        teacher, class_id = self.teacher, self.desk.class_id

        def read() -> list[tuple[Given, dict[Pupil, bool]]]:
            return [(each, teacher.handed_in(each.lesson)) for each in teacher.homework(class_id)]

        self.desk.tasks.run(read, self._show, key=self)

    def _show(self, found: list[tuple[Given, dict[Pupil, bool]]]) -> None:
        self._done = {given.lesson.id: done for given, done in found}
        self._given.show_rows((given.lesson.id, _cells(given, done)) for given, done in found)
        if not self._given.chosen:
            self._given.choose(self._given.keys[:1])
        self._pupils.setVisible(bool(found))
        self._show_pupils()

    def _show_pupils(self) -> None:
        done = self._done.get(next(iter(self._given.chosen), ""), {})
        states = {
            True: TableCell(f"✓ {msg('Handed in')}", colour=theme.GOOD),
            False: TableCell(msg("Not yet"), colour=theme.MUTED),
        }
        self._pupils.show_rows((p.id, [pupil_cell(p), states[has]]) for p, has in done.items())

    def _ask_lesson(self) -> None:
        own = {each.id: each for each in self.teacher.library.all()}
        names: dict[str, Words] = {id: each.name for id, each in own.items()}
        names |= {each.value: each.label for each in READY_MADE}
        choice = ComboBox("lesson", msg("Lesson"), names)

        def go_on() -> None:
            set_homework(self.desk, own.get(choice.value) or lesson_for(Skill(choice.value)))

        tip = label(msg("Choose a lesson, and then a folder to save it in."))
        verb = msg("Choose a folder")
        Dialog(self.desk, msg("Set homework"), tip, choice, verb=verb, act=go_on).open()

    def _take_in(self) -> None:
        title = msg("Take in homework")
        if paths := files.choose_files(self.desk.stage, title, f"*{homework.SUFFIX}"):
            self.desk.tasks.follow(self.teacher.take_homework(paths), self._tell_taken)

    def _tell_taken(self, taken: HandedIn) -> None:
        self.refresh()
        names = [each.given for each in dict.fromkeys(taken.pupils)]
        lines = [msg("Taken in: {names}.", names=some_of(names))] if names else []
        text = "\n".join(map(str, [*lines, *unread(taken.faults, _MOST_FAULTS)]))
        self.desk.warn(text) if taken.faults else self.desk.tell(text)


def _cells(given: Given, done: dict[Pupil, bool]) -> list[TableCell]:
    count = sum(done.values())
    return [
        TableCell(date_words(given.at, "d MMM"), given.at),
        TableCell(f"{count} / {len(done)}", count),
        TableCell(given.lesson.name),
    ]
