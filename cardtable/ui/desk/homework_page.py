"""Saves homework as a file for the families, and shows what each child has done."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QSpinBox

from cardtable.art import theme
from cardtable.art.dates import day_name
from cardtable.school.lesson_library import GivenLesson
from cardtable.school.lesson_words import VERSION_NAMES
from cardtable.school.lessons import MOST_HOMEWORK_GAMES, Lesson
from cardtable.school.pupils import USUAL, Pupil
from cardtable.school.reports.homework_marks import HomeworkDone, HomeworkState
from cardtable.school.sync import homework
from cardtable.school.teacher import HandedIn
from cardtable.school.units.catalogue import PLANS
from cardtable.ui import files
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.pending_decisions import PendingDecisions
from cardtable.ui.desk.period_choice import date_box, date_words, day_in
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, button, form, label, named, row
from cardtable.ui.desk.wording import pupil_cell, some_of, unread
from cardtable.words import msg

_MOST_FAULTS, _MOST_FACTS, _USUAL_GAMES = 3, 4, 3
_STATES = {
    HomeworkState.OVERDUE: (msg("Overdue"), theme.ALERT),
    HomeworkState.NOT_YET: (msg("Not yet"), theme.MUTED),
    HomeworkState.PART_DONE: (msg("Part done"), theme.AMBER),
    HomeworkState.LATE: (msg("Done late"), theme.GOOD),
    HomeworkState.HANDED_IN: (msg("Handed in"), theme.GOOD),
}


def set_homework(desk: Desk, lesson: Lesson | None = None, only: Sequence[str] = ()) -> None:
    """Asks how much and for when. With no `lesson`, it asks which too."""
    if not (desk.class_id and desk.pupils()):
        desk.warn(msg("Homework needs a class with pupils."))
        return
    lessons = {lesson.name: partial(evolve, lesson)} if lesson else _lessons_to_set(desk)
    choice = ComboBox("lesson", msg("Lesson"), {name: name for name in lessons})
    games = msg("Games to finish")
    amount = named(QSpinBox(minimum=1, maximum=MOST_HOMEWORK_GAMES), "amount", games)
    amount.setValue(_USUAL_GAMES)
    due = date_box("due", msg("Due date"), QDate.currentDate().addDays(7))
    due.setMinimumDate(QDate.currentDate())

    def tell(path: Path) -> None:
        page = desk.go("homework")
        assert isinstance(page, HomeworkPage)
        page.show_newest()
        desk.tell(msg('Saved "{name}". Send it to every family.', name=path.name))

    def write() -> None:
        for box in (amount, due):
            box.interpretText()  # on a Mac, a button takes no focus from what is being typed
        chosen = evolve(lessons[choice.value](), amount=amount.value(), due=day_in(due))
        if folder := files.choose_folder(desk.stage, msg("Set as homework")):
            desk.tasks.follow(desk.teacher.set_homework(desk.class_id, chosen, folder, only), tell)

    rows = form((msg("Lesson"), choice), (games, amount), (msg("Due date"), due))
    note = msg("One file serves the whole class. It names nobody, and holds every version.")
    verb = msg("Choose a folder")
    Dialog(desk, msg("Set homework"), rows, label(note, "note"), verb=verb, act=write).open()


def _lessons_to_set(desk: Desk) -> Mapping[str, Callable[[], Lesson]]:
    """By name. Those that the class has had come first, the latest at the top."""
    had = [evolve(each.lesson, only=()) for each in desk.teacher.library.given(desk.class_id)]
    by_name: dict[str, Callable[[], Lesson]] = {}
    for each in (*had, *desk.teacher.library.all()):
        if not each.investigation:
            by_name.setdefault(each.name, partial(evolve, each))
    return by_name | {str(plan.listed_as): plan.lesson for plan in PLANS.values()}


class HomeworkPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Homework"))
        self.tools.addWidget(button("take", msg("Take in homework"), self._take_in))
        ask = partial(set_homework, desk)
        self.tools.addWidget(button("set", msg("Set homework"), ask, main=True))
        about = msg(
            "Send the families a file to open at home. There, one button saves the child's work "
            "as a file for you to take in."
        )
        self._choice = ComboBox[str]("given", msg("Homework"), {}, lambda _: self.refresh())
        self._count = label(id="count", wrap=False)
        headings = (
            *(msg("Pupil"), msg("Status"), msg("Games"), msg("Right")),
            *(msg("Version"), msg("Needs practice with")),
        )
        self._pupils = DeskTable[str]("handed-in", msg("Pupils"), headings)
        self._pupils.empty = msg("No homework has been set for this class.")
        self._decisions = PendingDecisions(desk)
        line = row(self._choice, self._count)
        line.setStretch(0, 1)
        self.body.addWidget(label(about, "note"))
        self.body.addWidget(self._decisions)
        self.body.addLayout(line)
        self.body.addWidget(self._pupils, 1)

    def show_newest(self) -> None:
        self._choice.offer({})
        self.refresh()

    def refresh(self) -> None:
        self._decisions.refresh()
        given = {each.lesson.id: each for each in self.teacher.homework(self.desk.class_id)}
        self._choice.offer({id: _title(each) for id, each in given.items()})
        for each in (self._choice, self._count):
            each.setVisible(bool(given))
        lesson = given[self._choice.value].lesson if given else Lesson()
        read = partial(self.teacher.handed_in, lesson)
        self.desk.tasks.run(read, partial(self._show, lesson), key=self)

    def _show(self, lesson: Lesson, done: dict[Pupil, HomeworkDone]) -> None:
        complete = sum(each.is_complete for each in done.values())
        count = msg("{count} of {limit}", count=complete, limit=len(done))
        self._count.setText(str(msg("{option}: {value}", option=msg("Handed in"), value=count)))
        self._pupils.show_rows((p.id, _cells(lesson, p, each)) for p, each in done.items())
        self._pupils.setColumnHidden(4, len(lesson.offered_versions) == 1)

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


def _title(given: GivenLesson) -> str:
    due = given.lesson.due
    when = msg("Due on {date}", date=day_name(due)) if due else date_words(given.at)
    return f"{given.lesson.name} · {when}"


def _cells(lesson: Lesson, pupil: Pupil, done: HomeworkDone) -> list[TableCell]:
    """Until a game has come back, the version is the one that would suit the child."""
    words, colour = _STATES[done.state]
    out_of = msg("{count} of {limit}")
    right = out_of.fill(count=done.right, limit=done.answers) if done.answers else ""
    suits = lesson.version_of(pupil)
    suggested = VERSION_NAMES[suits if suits in lesson.offered_versions else USUAL]
    played = ", ".join(str(VERSION_NAMES[each]) for each in done.versions)
    version = TableCell(msg("Suggested: {version}", version=suggested), colour=theme.MUTED)
    return [
        pupil_cell(pupil),
        TableCell(f"✓ {words}" if done.is_complete else words, done.state.value, colour=colour),
        TableCell(out_of.fill(count=done.games, limit=lesson.amount), done.games),
        TableCell(right, done.right / done.answers if done.answers else -1),
        TableCell(played) if played else version,
        TableCell(", ".join(map(str, done.missed[:_MOST_FACTS]))),
    ]
