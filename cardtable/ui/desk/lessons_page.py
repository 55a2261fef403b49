"""Shows the units and the teacher's own lessons, and gives one to a class now or on a later day."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QPushButton, QSizePolicy, QTabWidget

from cardtable.coach.skills import Skill
from cardtable.paper.document import Paper
from cardtable.paper.lesson_page import lesson_page
from cardtable.school import lessons
from cardtable.school.laptop import stored_lesson
from cardtable.school.lesson_words import VERSION_NAMES
from cardtable.school.lessons import Activity, Lesson
from cardtable.school.pupils import USUAL, short_names, tidy
from cardtable.school.reports.class_summary import ClassSummary, PupilSummary
from cardtable.school.reports.skill_groups import version_for
from cardtable.school.units.catalogue import PLANS, TAUGHT_SKILLS, plan_for
from cardtable.ui import files
from cardtable.ui.desk import lesson_notes
from cardtable.ui.desk.connection_prompt import once_connected
from cardtable.ui.desk.dialog import Dialog, confirm
from cardtable.ui.desk.handouts import print_pack
from cardtable.ui.desk.homework_page import set_homework
from cardtable.ui.desk.lesson_editor import LessonEditor, ask_for_game
from cardtable.ui.desk.lesson_list import LessonOrigin, day_in_words, listed_lessons, next_to_teach
from cardtable.ui.desk.lesson_notes import LessonNotes
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import (
    ComboBox,
    button,
    card,
    column,
    item,
    label,
    menu_button,
    named,
    row,
)
from cardtable.ui.desk.wording import pupil_cell, some_of
from cardtable.ui.desk.year_choice import year_of
from cardtable.words import msg

_DAYS_AHEAD = 14
_ORIGINS = {
    LessonOrigin.READY_MADE: msg("This lesson is ready-made. A change makes a copy of your own."),
    LessonOrigin.OWN: msg("Changes are saved at once."),
    LessonOrigin.PLANNED: msg("On its day, Now offers to hand this lesson out."),
}


class LessonsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Lessons"))
        self._end = button("end", msg("End the lesson"), self._end_lesson)
        self.tools.addWidget(self._end)
        self.tools.addWidget(button("open", msg("Open a lesson"), self._open))
        self.tools.addWidget(button("new", msg("New lesson"), self._new))
        self._list = DeskTable[str]("lessons", msg("Lessons"), [msg("Lesson")], several=False)
        self._list.horizontalHeader().hide()
        self._list.setWordWrap(True)
        self._list.verticalHeader().setDefaultSectionSize(4 * text_size())
        self._list.chosen_changed.connect(self._show_chosen)
        self._search = self._list.search_box()
        self._search.textChanged.connect(self._follow_search)
        self._editor = LessonEditor(desk, self._keep)
        self._notes, self._tabs = LessonNotes(desk), named(QTabWidget(documentMode=True), "tabs")
        self._tabs.addTab(self._notes, str(lesson_notes.TITLE))
        self._tabs.addTab(self._editor, str(msg("Games and settings")))
        # It gives way to a notice, which would otherwise push Hand out off a small screen.
        self._tabs.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._tabs.setMinimumHeight(22 * text_size())
        self._key, self._class_id, self._year = "", desk.class_id, year_of(desk)
        self._only: list[str] = []
        self._origin = label("", "note", "origin")
        self._whom, self._versions = label(id="whom"), label("", "note", "versions")
        self._class_summary = ClassSummary(self.laptop.database)
        self._choose = button("choose-pupils", msg("Choose pupils"), self._ask_whom)
        whom = row(names := column(self._whom, self._versions), self._choose)
        names.setSpacing(0)
        whom.setStretch(0, 1)
        hand_out = button("hand-out", msg("Hand out"), self._hand_out, main=True)
        self._plan = button("plan", msg("Plan for a day"), self._ask_for_day)
        self._print = button("print", msg("Print"), self._print_page)
        ways = row(self._make_menu(), self._print, None, self._plan, hand_out)
        self._sheet = card(inside := column(self._tabs, self._origin, whom, ways))
        inside.setStretch(0, 1)
        policy = self._sheet.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._sheet.setSizePolicy(policy)
        both = row(column(self._search, self._list), self._sheet)
        both.setSpacing(12)
        both.setStretch(0, 3)
        both.setStretch(1, 7)
        self.body.addLayout(both, 1)
        if draft := stored_lesson(
            self.laptop.school_settings.draft
        ):  # the one lesson that 0.1 kept
            self.teacher.library.save(draft)
            self.laptop.change_school_settings(draft="")
        self._list_lessons()

    def _make_menu(self) -> QPushButton:
        more, menu = menu_button("more", msg("More"))
        item(menu, "here", msg("Use on this laptop"), self._use_here)
        item(menu, "homework", msg("Set as homework"), self._set_homework)
        self._pack = item(menu, "pack", msg("Print the pack"), self._print_pack)
        item(menu, "save", msg("Save as a file"), self._save)
        menu.addSeparator()
        item(menu, "copy", msg("Make a copy"), lambda: self._add(self.lesson))
        self._delete = item(menu, "delete", msg("Delete"), self._ask_to_delete)
        return more

    @property
    def lesson(self) -> Lesson:
        return evolve(self._editor.lesson, title=tidy(self._editor.lesson.title), only=())

    def start_for(self, skill: Skill, pupils: Sequence[str]) -> None:
        """Show a unit's lesson for a skill, about to be handed to just these pupils."""
        self._search.clear()
        is_taught = skill in TAUGHT_SKILLS
        self._list_lessons(plan_for(skill, year=year_of(self.desk)).key if is_taught else "")
        self._only = list(pupils)
        self.refresh()

    def refresh(self) -> None:
        if (self._class_id, self._year) != (self.desk.class_id, year_of(self.desk)):
            self._class_id, self._year, self._only = self.desk.class_id, year_of(self.desk), []
            self._list_lessons()
        elif self._listed_for != self._plans():
            self._list_lessons(self._key)
        self._plan.setEnabled(bool(self._class_id))
        self._show_whom()
        self._end.setVisible(bool(self.teacher.lessons_on(self._class_id) or self.desk.lesson_here))

    def _plans(self) -> list[str]:
        """It changes when a lesson is planned, handed out or ended."""
        planned = (each.key for each in self.teacher.planned.of_class(self._class_id))
        return [*planned, *(each.id for each in self.teacher.lessons_on(self._class_id))]

    def _show_whom(self) -> None:
        pupils = self.desk.pupils()
        self._only = [each.id for each in pupils if each.id in self._only]  # some may have left
        names = [each.given for each in pupils if each.id in self._only]
        whom = msg("For: {names}", names=some_of(names)) if names else msg("For the whole class")
        self._whom.setText(str(whom))
        self._choose.setEnabled(bool(pupils and self._class_id))
        self.desk.tasks.run_for_each(
            pupils, self._class_summary.skills, self._show_versions, "versions"
        )

    def _show_versions(self, summaries: list[PupilSummary]) -> None:
        """Says who would get another version than the usual one."""
        lesson, short = self.lesson, short_names([each.pupil for each in summaries])
        names: dict[str, list[str]] = {key: [] for key in VERSION_NAMES}
        for each in summaries:
            if each.pupil.id in self._only or not self._only:
                by_group = lesson.skill and version_for(each.verdict, lesson.skill)
                names[by_group or each.pupil.version].append(short[each.pupil.id])
        lines = [
            str(msg("{option}: {value}", option=VERSION_NAMES[key], value=some_of(names[key])))
            for key in lesson.offered_versions
            if key != USUAL and names[key]
        ]
        self._versions.setText(" · ".join(lines))
        self._versions.setVisible(bool(lines))

    # The library.

    def _list_lessons(self, wanted: str = "") -> None:
        self._listed, self._listed_for = listed_lessons(self.desk), self._plans()
        if wanted not in self._listed:
            wanted = next_to_teach(self._listed, self.teacher.lessons_on(self._class_id))
        self._planned = [e.key for e in self._listed.values() if e.origin is LessonOrigin.PLANNED]
        self._list.show_rows((key, [each.cell]) for key, each in self._listed.items())
        keys = self._list.keys
        self._list.choose([wanted])
        if wanted in keys:
            self._list.scrollTo(self._list.model().index(keys.index(wanted), 0))
        self._show_chosen()

    def _follow_search(self) -> None:
        """The first that is found is opened, so one that the search hides is not handed out."""
        keys = self._list.keys
        self._list.choose(keys[:1] if self._search.text().strip() else [self._key])
        self._sheet.setVisible(bool(keys))

    def _show_chosen(self) -> None:
        key = next(iter(self._list.chosen), self._key)
        if not (listed := self._listed.get(key)):
            return
        if key != self._key:
            lesson, was_planned = listed.make(), self._editor.lesson.class_id
            self._key, self._only = key, list(lesson.only or ([] if was_planned else self._only))
            self._editor.show_lesson(lesson)
            self._tabs.setTabVisible(0, has_notes := self._notes.show_lesson(lesson))
            self._tabs.setCurrentIndex(0 if has_notes else 1)
            self._tabs.tabBar().setVisible(has_notes)
            self._show_whom()
        self._origin.setText(str(_ORIGINS[listed.origin]))
        self._delete.setEnabled(listed.origin is not LessonOrigin.READY_MADE)
        self._pack.setEnabled(bool(self.lesson.activities))
        self._print.setEnabled(bool(self.lesson.activities or self.lesson.plan in PLANS))

    def _keep(self, lesson: Lesson) -> None:
        if self._key in self._planned:
            self.teacher.planned.change(self._key, evolve(lesson, only=tuple(self._only)))
        else:
            self._key = self.teacher.library.save(lesson).id
            self._editor.lesson = evolve(lesson, id=self._key)
        self._list_lessons(self._key)

    def _add(self, lesson: Lesson) -> None:
        self._search.clear()
        self._list_lessons(self.teacher.library.save(evolve(lesson, id="")).id)
        self._tabs.setCurrentWidget(self._editor)
        self._editor.name.setFocus()

    def _new(self) -> None:
        def start(activity: Activity) -> None:
            self._add(lessons.new_lesson([activity]))

        ask_for_game(self.desk, start)

    def _open(self) -> None:
        if path := files.choose_file(self.desk.stage, msg("Open a lesson"), f"*{lessons.SUFFIX}"):
            self.desk.tasks.run(partial(lessons.read_lesson, path), self._add)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.teacher.planned.remove(self._key)
            self.teacher.library.delete(self._key)
            self._search.clear()
            self._list_lessons()

        question = msg('Delete the lesson "{name}"? Its results stay.', name=self.lesson.name)
        confirm(self.desk, msg("Delete"), question, msg("Delete"), delete)

    # Getting it to the children.

    def _ask_whom(self) -> None:
        table = DeskTable[str]("whom-table", msg("Pupils"), [msg("Pupil")])
        table.setSelectionMode(DeskTable.SelectionMode.MultiSelection)
        table.show_rows((each.id, [pupil_cell(each)]) for each in self.desk.pupils())
        table.choose(self._only)
        table.setMinimumHeight(340)

        def choose() -> None:
            self._only = table.chosen
            if self._key in self._planned:
                self._keep(self.lesson)
            self.refresh()

        tip = label(msg("Press each pupil who is to have it. With none, it is for everybody."))
        Dialog(self.desk, msg("Choose pupils"), tip, table, act=choose).open()

    def _hand_out(self) -> None:
        once_connected(self.desk, self._give)

    def _give(self) -> None:
        desk = self.desk
        lesson, only = self.lesson, self._only
        give = partial(self.teacher.hand_out, desk.needed_class(), lesson, only)
        if desk.attempt(give):
            self.teacher.planned.remove(self._key)
            self._only = []
            desk.go("now")

    def _ask_for_day(self) -> None:
        days = [date.today() + timedelta(ahead) for ahead in range(_DAYS_AHEAD)]
        next_school_day = next(each for each in days[1:] if each.weekday() < 5)
        names = {each: day_in_words(each) for each in days}
        day = ComboBox("day", msg("Day"), names, value=next_school_day)

        def plan() -> None:
            planned = self.teacher.planned
            key = planned.add(self.desk.needed_class(), self.lesson, day.value, self._only)
            planned.remove(self._key)  # one that was planned already has moved
            self._search.clear()
            self._list_lessons(key)

        note = label(_ORIGINS[LessonOrigin.PLANNED], "note")
        Dialog(
            self.desk, msg("Plan for a day"), label(self.lesson.name), day, note, act=plan
        ).open()

    def _end_lesson(self) -> None:
        self.desk.attempt(partial(end_lesson, self.desk))

    def _use_here(self) -> None:
        self.laptop.look_for_lesson()  # or Home would put the class's in its place
        self.laptop.set_lesson(self.lesson)
        self.desk.stage.go_home()

    def _print_page(self) -> None:
        """A lesson with no teaching notes has only its pack."""
        if plan := PLANS.get(self.lesson.plan):
            pupils = [
                each for each in self.desk.pupils() if each.id in self._only or not self._only
            ]
            lesson = self.teacher.with_versions(self._class_id, self.lesson)
            paper = Paper(files.paper_size(self.desk.stage))
            self.desk.save_file(
                lesson.name, ".pdf", partial(lesson_page, paper, plan, lesson, pupils)
            )
        else:
            self._print_pack()

    def _print_pack(self) -> None:
        lesson = self.teacher.with_versions(self._class_id, self.lesson)
        print_pack(self.desk, evolve(lesson, only=tuple(self._only)))

    def _set_homework(self) -> None:
        set_homework(self.desk, self.lesson, self._only)

    def _save(self) -> None:
        lesson, class_id = self.lesson, self._class_id
        make = partial(self.teacher.lesson_file, class_id, lesson)
        plain = lesson.to_json().encode
        self.desk.save_file(lesson.name, lessons.SUFFIX, make if class_id else plain)


def end_lesson(desk: Desk) -> None:
    if desk.teacher.lessons_on(desk.class_id):
        desk.teacher.end_lesson(desk.class_id)
    if desk.lesson_here:
        desk.laptop.set_lesson(None)
