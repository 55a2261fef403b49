"""Lists the teacher's lessons and the ready-made ones, and gives one to a class."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QPushButton

from cardtable.art import theme
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.games.materials import own_materials
from cardtable.school import lessons
from cardtable.school.laptop import stored_lesson
from cardtable.school.lessons import Activity, Lesson
from cardtable.school.pupils import tidy
from cardtable.school.reports.ready_made_lessons import READY_MADE, lesson_for
from cardtable.ui import files
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.connection_prompt import once_connected
from cardtable.ui.desk.dialog import Dialog, confirm
from cardtable.ui.desk.handouts import print_pack
from cardtable.ui.desk.homework_page import set_homework
from cardtable.ui.desk.lesson_editor import LessonEditor, ask_for_game
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, card, column, item, label, menu_button, row
from cardtable.ui.desk.wording import pupil_cell, some_of
from cardtable.words import msg, pmsg

_MULTIPLYING = pmsg("words that a search finds", "times tables, multiplication, multiplying, 1x1")
_ADDING = pmsg("words that a search finds", "adding, addition, plus, sums")
_TOPICS = {
    **dict.fromkeys(("adding", "making", "doubles", "crossing", "three"), _ADDING),
    "subtracting": pmsg("words that a search finds", "subtraction, minus, taking away"),
}


class LessonsPage(DeskPage):
    """A row's key is the id of one of the teacher's lessons, or the skill of a ready-made one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Lessons"))
        self._end = button("end", msg("End the lesson"), self._end_lesson)
        self.tools.addWidget(self._end)
        self.tools.addWidget(button("open", msg("Open a lesson"), self._open))
        self.tools.addWidget(button("new", msg("New lesson"), self._new))
        self._list = DeskTable[str]("lessons", msg("Lessons"), [msg("Lesson")], several=False)
        self._list.horizontalHeader().hide()
        self._list.setWordWrap(True)
        self._list.verticalHeader().setDefaultSectionSize(3 * text_size())
        self._list.chosen_changed.connect(self._show_chosen)
        self._search = self._list.search_box()
        self._search.textChanged.connect(self._follow_search)
        self._editor = LessonEditor(desk, self._keep)
        self._key, self._class_id = "", desk.class_id
        self._only: list[str] = []
        self._origin = label("", "note", "origin")
        self._whom = label(id="whom")
        self._choose = button("choose-pupils", msg("Choose pupils"), self._ask_whom)
        whom = row(self._whom, self._choose)
        whom.setStretch(0, 1)
        hand_out = button("hand-out", msg("Hand out"), self._hand_out, main=True)
        pack = button("pack", msg("Print the pack"), self._print_pack)
        ways = row(self._make_menu(), pack, None, hand_out)
        self._sheet = card(self._origin, self._editor, whom, ways)
        policy = self._sheet.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._sheet.setSizePolicy(policy)
        both = row(column(self._search, self._list), self._sheet)
        both.setSpacing(12)
        both.setStretch(0, 3)
        both.setStretch(1, 7)
        self.body.addLayout(both, 1)
        if draft := stored_lesson(self.laptop.desk.draft):  # the one lesson that 0.1 kept
            self.teacher.library.save(draft)
            self.laptop.change_desk(draft="")
        self._list_lessons()

    def _make_menu(self) -> QPushButton:
        more, menu = menu_button("more", msg("More"))
        item(menu, "here", msg("Use on this laptop"), self._use_here)
        item(menu, "homework", msg("Set as homework"), self._set_homework)
        item(menu, "save", msg("Save as a file"), self._save)
        menu.addSeparator()
        item(menu, "copy", msg("Make a copy"), lambda: self._add(self.lesson))
        self._delete = item(menu, "delete", msg("Delete"), self._ask_to_delete)
        return more

    @property
    def lesson(self) -> Lesson:
        return evolve(self._editor.lesson, title=tidy(self._editor.lesson.title))

    def start_for(self, skill: Skill, pupils: Sequence[str]) -> None:
        """Show the ready-made lesson for a skill, about to be handed to just these pupils."""
        self._only = list(pupils)
        self._search.clear()
        self._list_lessons(skill.value if skill in READY_MADE else "")
        self.refresh()

    def refresh(self) -> None:
        if self._class_id != self.desk.class_id:
            self._class_id, self._only = self.desk.class_id, []
        pupils = self.desk.pupils()
        self._only = [each.id for each in pupils if each.id in self._only]  # some may have left
        names = [each.given for each in pupils if each.id in self._only]
        whom = msg("For: {names}", names=some_of(names)) if names else msg("For the whole class")
        self._whom.setText(str(whom))
        self._choose.setEnabled(bool(pupils and self._class_id))
        self._end.setVisible(bool(self.teacher.lessons_on(self._class_id) or self.desk.lesson_here))

    # The library.

    def _list_lessons(self, wanted: str = "") -> None:
        self._own = {each.id: each for each in self.teacher.library.all()}
        own = [(id, [_own_cell(each)]) for id, each in self._own.items()]
        self._list.show_rows([*own, *((each.value, [_ready_cell(each)]) for each in READY_MADE)])
        keys = self._list.keys
        self._list.choose([wanted] if wanted else keys[:1])
        if wanted in keys:
            self._list.scrollTo(self._list.model().index(keys.index(wanted), 0))
        self._show_chosen()

    def _follow_search(self) -> None:
        """A lesson that the search hides must not be the one that is handed out."""
        keys = self._list.keys
        self._list.choose([self._key] if self._key in keys else keys[:1])
        self._sheet.setVisible(bool(keys))

    def _show_chosen(self) -> None:
        key = next(iter(self._list.chosen), self._key)
        if key != self._key:
            self._key = key
            self._editor.show_lesson(self._own.get(key) or lesson_for(Skill(key)))
        ready = msg("This lesson is ready-made. A change makes a copy of your own.")
        self._origin.setText(str(msg("Changes are saved at once.") if key in self._own else ready))
        self._delete.setEnabled(key in self._own)

    def _keep(self, lesson: Lesson) -> None:
        self._key = self.teacher.library.save(lesson).id
        self._editor.lesson = evolve(lesson, id=self._key)
        self._list_lessons(self._key)

    def _add(self, lesson: Lesson) -> None:
        self._search.clear()
        self._list_lessons(self.teacher.library.save(evolve(lesson, id="")).id)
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
            self._only = []
            desk.go("now")

    def _end_lesson(self) -> None:
        self.desk.attempt(partial(end_lesson, self.desk))

    def _use_here(self) -> None:
        self.laptop.look_for_lesson()  # or Home would put the class's in its place
        self.laptop.set_lesson(self.lesson)
        self.desk.stage.go_home()

    def _print_pack(self) -> None:
        print_pack(self.desk, evolve(self.lesson, only=tuple(self._only)))

    def _set_homework(self) -> None:
        set_homework(self.desk, self.lesson, self._only)

    def _save(self) -> None:
        lesson, class_id = self.lesson, self._class_id
        make = partial(self.teacher.lesson_file, class_id, lesson)
        plain = lesson.to_json().encode
        self.desk.save_file(lesson.name, lessons.SUFFIX, make if class_id else plain)


def _own_cell(lesson: Lesson) -> TableCell:
    games = " ".join(f"{each.title} {_also_called(each.game.name)}" for each in lesson.activities)
    return TableCell(f"★ {lesson.name}", colour=theme.BLUE, keywords=games)


def _ready_cell(skill: Skill) -> TableCell:
    names = (each.name for each in READY_MADE[skill])
    games = " ".join(f"{GAMES[name].about.title} {_also_called(name)}" for name in names)
    # The first word of a skill's stored name is its topic.
    return TableCell(skill.label, keywords=f"{games} {_TOPICS.get(skill.partition('-')[0], '')}")


def _also_called(game: str) -> str:
    return " ".join(map(str, own_materials(GAMES[game]).search_words))


def end_lesson(desk: Desk) -> None:
    if desk.teacher.lessons_on(desk.class_id):
        desk.teacher.end_lesson(desk.class_id)
    if desk.lesson_here:
        desk.laptop.set_lesson(None)
