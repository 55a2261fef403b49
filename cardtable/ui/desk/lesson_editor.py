"""Edits one lesson's games and settings. Each change is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QGridLayout, QHeaderView, QSizePolicy, QSpinBox, QWidget

from cardtable.art import theme
from cardtable.play.setup import Setup
from cardtable.play.starting import fresh_seed
from cardtable.school.child.offers import catalogue, setup_of, version_of
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.lesson_words import VERSION_NAMES, some_facts, version_lines
from cardtable.school.lessons import MOST_ACTIVITIES, MOST_MINUTES, Activity, Lesson
from cardtable.school.pupils import USUAL, VERSIONS
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, column, field, label, named, row, tick
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.words import msg, pmsg

# The key of the deck's row. A game's is its place in the lesson.
_DECK = -1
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
        inside.setContentsMargins(0, 6, 0, 0)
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
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(False)
        table.clicked.connect(self._set_up)
        table.activated.connect(self._set_up)
        table.chosen_changed.connect(self._show_buttons)
        return table

    def show_lesson(self, lesson: Lesson) -> None:
        self.lesson = lesson
        if self.name.text() != lesson.title:
            self.name.setText(lesson.title)
        deck = [(_DECK, _deck_cells(lesson.deck))] if lesson.deck else []
        self._games.show_rows([*deck, *enumerate(map(_cells, lesson.activities))])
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
        self._remove.setEnabled(len(self._games.keys) > 1 and bool(self._games.chosen))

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
        if (at := self._games.chosen[0]) == _DECK:
            self._change(deck=None)
        else:
            self._replace(at)

    def _set_up(self, index: QModelIndex) -> None:
        # On some systems one click is also an activation.
        at, key = self._games.keys[index.row()], VERSIONS[index.column() - 1]
        if at == _DECK or not (index.column() and self.isVisible()):
            return
        activity = self.lesson.activities[at]

        def done(setup: Setup) -> None:
            self._replace(at, activity.with_version(key, version_of(setup)))

        setup = setup_of(activity.version_for(key))
        self._desk.step_out(SetupScreen(self._desk.stage, setup, done, Purpose.LESSON))


def _cells(activity: Activity) -> list[TableCell]:
    as_usual = TableCell(msg("As usual"), colour=theme.MUTED)
    summaries = (
        TableCell("\n".join(version_lines(activity, key)), colour=theme.BLUE)
        if key in activity.versions
        else as_usual
        for key in VERSIONS
    )
    return [TableCell(activity.title), *summaries]


def _deck_cells(deck: LessonDeck) -> list[TableCell]:
    facts = (deck.facts_for(key) for key in VERSIONS)
    texts = (some_facts(each, 4) if each else msg("First check") for each in facts)
    return [TableCell(msg("My deck")), *map(TableCell, texts)]
