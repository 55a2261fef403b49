"""Edits one lesson's games and settings. Each change is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QGridLayout, QHeaderView, QSizePolicy, QSpinBox, QWidget

from cardtable.art import theme
from cardtable.games.materials import materials_of
from cardtable.play.setup import Setup, target_of
from cardtable.play.starting import fresh_seed
from cardtable.school.child.offers import catalogue, setup_of, version_of
from cardtable.school.lessons import MOST_ACTIVITIES, MOST_MINUTES, Activity, Lesson, Version
from cardtable.school.pupils import USUAL, VERSIONS
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, column, field, label, named, row, tick
from cardtable.ui.desk.wording import VERSION_NAMES
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.words import msg, pmsg

_SWITCHES = {
    "hints": msg("Hints"),
    "undo": pmsg("what a lesson allows", "Undo"),
    "sound": msg("Sound"),
    "voice": msg("Voice"),
}


def ask_for_game(desk: Desk, pick: Callable[[Activity], object]) -> None:
    offers = catalogue(desk.laptop)
    headings = msg("Game"), msg("From age"), msg("Practises")
    table = DeskTable[int]("catalogue", msg("Game"), headings, several=False)
    table.show_rows(
        (at, [each.title, TableCell(str(about.from_age), about.from_age), about.practises])
        for at, each in enumerate(offers)
        for about in [each.kind.about]
    )
    table.choose([0])
    table.setMinimumHeight(380)

    def add() -> None:
        for offer in (offers[at] for at in table.chosen):
            pick(offer.activity or Activity({USUAL: version_of(Setup.first(offer.kind))}))

    dialog = Dialog(desk, msg("Add a game"), table, act=add, width=760)
    table.doubleClicked.connect(dialog.ok.click)
    dialog.open()


class LessonEditor(QWidget):
    def __init__(self, desk: Desk, changed: Callable[[Lesson], object]) -> None:
        super().__init__()
        self._desk, self._changed = desk, changed
        self.lesson = Lesson()
        self.name = field("name", msg("Title"))
        self.name.textEdited.connect(lambda text: self._change(title=text))
        self._games = self._make_table()
        self._add = button("add", msg("Add a game"), lambda: ask_for_game(desk, self._append))
        self._remove = button("remove", msg("Remove"), self._remove_chosen)
        self._switches = {
            key: tick(key, name, False, partial(self._switch, key))
            for key, name in _SWITCHES.items()
        }
        self._same = tick("same", msg("Same target and deal"), False, self._share_deal)
        self._pick = tick("pick", msg("They pick the target"), False, self._let_pick)
        limit = msg("Minutes a game")
        self._minutes = named(QSpinBox(maximum=MOST_MINUTES, singleStep=5), "minutes", limit)
        self._minutes.setSpecialValueText(str(msg("No time limit")))
        self._minutes.valueChanged.connect(self._limit)
        switches = QGridLayout()
        for at, each in enumerate(self._switches.values()):
            switches.addWidget(each, at // 2, at % 2)
        switches.addWidget(self._same, 2, 0, 1, 2)
        timing = column(label(limit, "note"), self._minutes, None, self._pick)
        timing.setSpacing(2)
        tip = label(msg("Press a version to set it up."), "note")
        inside = column(
            self.name,
            self._games,
            games := row(tip, self._remove, self._add),
            row(switches, timing),
        )
        games.setStretch(0, 1)
        inside.setStretch(1, 1)
        inside.setContentsMargins(0, 0, 0, 0)
        self.setLayout(inside)

    def _make_table(self) -> DeskTable[int]:
        headings = [msg("Game"), *VERSION_NAMES.values()]
        table = DeskTable[int]("games", pmsg("kinds of game", "Games"), headings, several=False)
        table.setWordWrap(True)
        table.verticalHeader().setDefaultSectionSize(4 * text_size())
        # It gives way to a notice, which would otherwise push Hand out off a small screen.
        table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        table.setMinimumHeight(7 * text_size())
        header = table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionsClickable(False)
        table.clicked.connect(self._set_up)
        table.activated.connect(self._set_up)
        table.chosen_changed.connect(self._show_buttons)
        return table

    def show_lesson(self, lesson: Lesson) -> None:
        self.lesson = lesson
        if self.name.text() != lesson.title:
            self.name.setText(lesson.title)
        self._games.show_rows((at, _cells(each)) for at, each in enumerate(lesson.activities))
        for key, box in self._switches.items():
            box.setChecked(getattr(lesson, key))
        self._same.setChecked(lesson.seed is not None)
        self._pick.setChecked(lesson.children_pick_target)
        self._pick.setEnabled(lesson.seed is None)
        self._pick.setVisible(any("target" in each.game.options for each in lesson.activities))
        if self._minutes.value() != lesson.minutes:
            self._minutes.setValue(lesson.minutes)
        self._show_buttons()

    def _show_buttons(self) -> None:
        count = len(self.lesson.activities)
        self._add.setEnabled(count < MOST_ACTIVITIES)
        self._remove.setEnabled(count > 1 and bool(self._games.chosen))

    def _change(self, **changes: Any) -> None:
        if (lesson := evolve(self.lesson, **changes)) != self.lesson:
            self.show_lesson(lesson)
            self._changed(lesson)

    def _switch(self, key: str, on: bool) -> None:
        self._change(**{key: on})

    def _share_deal(self, on: bool) -> None:
        self._change(seed=fresh_seed() if on else None)

    def _let_pick(self, on: bool) -> None:
        self._change(fixed_target=not on)

    def _limit(self, minutes: int) -> None:
        self._change(minutes=minutes)

    def _append(self, activity: Activity) -> None:
        self._change(activities=(*self.lesson.activities, activity))

    def _replace(self, at: int, *others: Activity) -> None:
        activities = self.lesson.activities
        self._change(activities=(*activities[:at], *others, *activities[at + 1 :]))

    def _remove_chosen(self) -> None:
        self._replace(self._games.chosen[0])

    def _set_up(self, index: QModelIndex) -> None:
        # On some systems one click is also an activation.
        if not (index.column() and self.isVisible()):
            return
        at, key = index.row(), VERSIONS[index.column() - 1]
        activity = self.lesson.activities[at]

        def done(setup: Setup) -> None:
            self._replace(at, activity.with_version(key, version_of(setup)))

        setup = setup_of(activity.version_for(key))
        self._desk.step_out(SetupScreen(self._desk.stage, setup, done, Purpose.LESSON))


def _cells(activity: Activity) -> list[TableCell]:
    versions = (activity.versions.get(key) for key in VERSIONS)
    as_usual = TableCell(msg("As usual"), colour=theme.MUTED)
    summaries = (
        TableCell(_summary(each), colour=theme.BLUE) if each else as_usual for each in versions
    )
    return [TableCell(activity.title), *summaries]


def _summary(version: Version) -> str:
    step, target = setup_of(version).step, target_of(version.game)
    lines = [step.name if step else msg("Own rules")]
    if summary := materials_of(version.game).lesson_summary():
        lines = [summary]
    if target is not None:
        lines.append(msg("Make {target}", target=target))
    return "\n".join(dict.fromkeys(map(str, lines)))
