"""Shows the class's register, in which several rows can be changed at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut

from cardtable.art import theme
from cardtable.art.collation import searchable
from cardtable.play.players import ANIMALS, CHILDRENS_ANIMALS
from cardtable.school.child.players import animal_of
from cardtable.school.lesson_words import VERSION_NAMES
from cardtable.school.pupils import OLDEST, USUAL, VERSIONS, Pupil, tidy
from cardtable.school.reports.exports import everything_about
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.class_menu import ClassMenu
from cardtable.ui.desk.dialog import Dialog, confirm
from cardtable.ui.desk.importing import ask_for_names, import_file
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.pending_decisions import PendingDecisionsAndCard
from cardtable.ui.desk.recently_deleted import WAITS
from cardtable.ui.desk.shell import Desk, class_title
from cardtable.ui.desk.style import face
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, button, item, label, menu_button, row, submenu, tick
from cardtable.ui.desk.year_choice import YearChoice, set_year, year_of
from cardtable.words import Problem, msg, nmsg

_FOUND_ELSEWHERE = 5
_COLUMNS = {
    "given": msg("Given name"),
    "family": msg("Family name"),
    "version": msg("Version"),
    "age": msg("Age"),
    "number": msg("Pupil number"),
    "archived": msg("Status"),
}


class PupilsPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Pupils"))
        self._editor = self.teacher.roster_editor
        self._pupils: dict[str, Pupil] = {}
        importing, typing = partial(import_file, desk), partial(ask_for_names, desk)
        self.tools.addWidget(button("type", msg("Type or paste names"), typing))
        self.tools.addWidget(button("import", msg("Import a class list"), importing, main=True))
        self._table = self._make_table()
        self._leavers = tick("leavers", msg("Show leavers"), False, lambda _: self.refresh())
        self._change, self._menu = menu_button("change", msg("Chosen pupils"))
        self._fill_menu()
        self._decisions = PendingDecisionsAndCard(desk)
        self._count = label("", "note", "count", wrap=False)
        search, classes = self._table.search_box(), ClassMenu(desk, self).button
        self._search = search
        search.textChanged.connect(self._look_elsewhere)
        tip = label(msg("Double-click a cell to change it."), "note")
        self._year = YearChoice(None, partial(set_year, desk))
        self.body.addWidget(self._decisions)
        self.body.addLayout(row(search, self._year, self._change, classes))
        self.body.addWidget(self._table, 1)
        self.body.addLayout(foot := row(self._count, tip, self._leavers))
        foot.setStretch(1, 1)

    def _make_table(self) -> DeskTable[str]:
        table = DeskTable[str]("pupils", msg("Pupils"), list(_COLUMNS.values()))
        table.empty = msg(
            "Add your pupils. Of a list, only names, classes and pupil numbers are kept."
        )
        table.edited.connect(self._edit)
        table.chosen_changed.connect(self._show_chosen)
        table.doubleClicked.connect(lambda index: self._offer_versions(index.column()))
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._offer_menu)
        for keys, action in (
            (QKeySequence.StandardKey.Paste, self._paste),
            (QKeySequence.StandardKey.Delete, self._ask_to_delete),
        ):
            shortcut = QShortcut(keys, table)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(action)
        return table

    def _fill_menu(self) -> None:
        menu = self._menu
        self._versions = submenu(menu, "version", msg("Version of a lesson"))
        for key, name in VERSION_NAMES.items():
            item(self._versions, key, name, partial(self._set, version=key))
        animals = submenu(menu, "animal", msg("Choose an animal"))
        for key in CHILDRENS_ANIMALS:
            item(animals, key, ANIMALS[key], partial(self._set, animal=key)).setIcon(face(key))
        self._move = item(menu, "move", msg("Move to another class"), self._ask_to_move)
        self._merge = item(menu, "merge", msg("Merge two pupils"), self._ask_to_merge)
        self._export = item(menu, "export", msg("Export"), self._export_one)
        menu.addSeparator()
        archive, bring_back = (partial(self._set, archived=each) for each in (True, False))
        self._archive = item(menu, "archive", msg("Archive as leavers"), archive)
        self._bring_back = item(menu, "bring-back", msg("Bring back"), bring_back)
        item(menu, "delete", msg("Delete"), self._ask_to_delete)

    def refresh(self) -> None:
        found = self._editor.pupils(self.desk.class_id, archived=self._leavers.isChecked())
        self._pupils = {each.id: each for each in found}
        self._table.show_rows((each.id, _cells(each)) for each in found)
        here = sum(not each.archived for each in found)
        self._count.setText(f"{nmsg('{n} pupil', '{n} pupils', n=here)} ·")
        self._year.show_year(year_of(self.desk))
        self._year.setEnabled(bool(self.desk.group))
        self._decisions.refresh()
        self._show_chosen()
        self._look_elsewhere()

    def _look_elsewhere(self) -> None:
        """Names the pupils of the desk's other classes whom the search would find."""
        words = searchable(self._search.text()).split()
        found = [
            str(msg("{name} is in the class {group}.", name=each.full_name, group=title))
            for id, title in (self._other_classes() if words else {}).items()
            for each in self._editor.pupils(id)
            if all(word in searchable(each.full_name) for word in words)
        ]
        self._table.elsewhere = "\n".join(found[:_FOUND_ELSEWHERE])

    @property
    def _chosen(self) -> list[Pupil]:
        return [self._pupils[id] for id in self._table.chosen if id in self._pupils]

    def _show_chosen(self) -> None:
        chosen = self._chosen
        self._change.setEnabled(bool(chosen))
        self._merge.setEnabled(len(chosen) == 2)
        self._export.setEnabled(len(chosen) == 1)
        self._move.setEnabled(bool(self._other_classes()))
        self._archive.setVisible(any(not each.archived for each in chosen))
        self._bring_back.setVisible(any(each.archived for each in chosen))

    def _other_classes(self) -> dict[str, str]:
        classes = self._editor.classes()
        return {each.id: class_title(each) for each in classes if each.id != self.desk.class_id}

    def _paste(self) -> None:
        ask_for_names(self.desk, QGuiApplication.clipboard().text())

    def _offer_menu(self, at: QPoint) -> None:
        if self._chosen:
            self._menu.popup(self._table.viewport().mapToGlobal(at))

    def _offer_versions(self, column: int) -> None:
        if list(_COLUMNS)[column] == "version":
            self._versions.popup(self.cursor().pos())

    def _set(self, **changes: Any) -> None:
        changed = [each._replace(**changes) for each in self._chosen]
        self.desk.attempt(partial(self._editor.change, changed))

    def _edit(self, id: str, column: int, typed: str) -> None:
        def change() -> None:
            key = list(_COLUMNS)[column]
            changes: dict[str, Any] = {key: _understood(key, tidy(typed))}
            if pupil := self.laptop.pupils.find(id):
                self._editor.change([pupil._replace(**changes)])

        self.desk.attempt(change)

    def _ask_to_move(self) -> None:
        choice = ComboBox("to", msg("Class"), self._other_classes())
        title = msg("Move to another class")
        Dialog(self.desk, title, choice, act=lambda: self._set(class_id=choice.value)).open()

    def _ask_to_merge(self) -> None:
        pair = self._chosen
        choice = ComboBox("keep", msg("Pupil"), {each.id: each.full_name for each in pair})

        def merge() -> None:
            (other,) = (each.id for each in pair if each.id != choice.value)
            self._editor.merge_pupils(choice.value, other)
            self.refresh()

        text = msg("The two become one pupil, with the work of both. Choose the name to keep.")
        title = msg("Merge two pupils")
        Dialog(self.desk, title, label(text), choice, verb=msg("Merge"), act=merge).open()

    def _export_one(self) -> None:
        (pupil,) = self._chosen
        self.desk.save_file(pupil.full_name, ".json", partial(everything_about, self.laptop, pupil))

    def _ask_to_delete(self) -> None:
        if not (chosen := self._chosen):
            return
        question = nmsg(
            "Delete {n} pupil, with every game and answer?",
            "Delete all {n} pupils, with every game and answer?",
            n=len(chosen),
        )
        if len(chosen) == 1:
            text = msg("Delete {name}, with every game and answer?")
            question = text.fill(name=chosen[0].full_name)
        delete = partial(self._editor.delete, [each.id for each in chosen])
        confirm(
            self.desk,
            msg("Delete"),
            f"{question} {WAITS}",
            msg("Delete"),
            lambda: self.desk.attempt(delete),
        )


def _cells(pupil: Pupil) -> list[TableCell]:
    colour = theme.MUTED if pupil.archived else ""
    version = theme.MUTED if pupil.version == USUAL else theme.BLUE
    return [
        TableCell(pupil.given, animal=animal_of(pupil), colour=colour, editable=True),
        TableCell(pupil.family, colour=colour, editable=True),
        TableCell(VERSION_NAMES[pupil.version], VERSIONS.index(pupil.version), colour=version),
        TableCell(str(pupil.age or ""), pupil.age, editable=True),
        TableCell(pupil.number, editable=True),
        TableCell(msg("Has left") if pupil.archived else "", colour=colour),
    ]


def _understood(key: str, text: str) -> str | int:
    if key == "given" and not text:
        raise Problem(msg("A pupil needs a given name."))
    if key != "age":
        return text
    if text and not (text.isdecimal() and int(text) <= OLDEST):
        raise Problem(msg("An age is a whole number of years."))
    return int(text or 0)
