"""Offers the actions on a whole class: rename, move up, archive, back up and delete."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject

from cardtable.school.sync import backups
from cardtable.ui import files
from cardtable.ui.desk import recently_deleted
from cardtable.ui.desk.class_card import ask_to_recover, show_card
from cardtable.ui.desk.dialog import ask_text, confirm
from cardtable.ui.desk.restoring import restore_backup
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.widgets import item, menu_button
from cardtable.ui.desk.year_choice import YearChoice, year_of
from cardtable.words import msg


class ClassMenu(QObject):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._teacher, self._editor = (
            desk,
            desk.teacher,
            desk.teacher.roster_editor,
        )
        self.button, menu = menu_button("class-menu", msg("Class"))
        item(menu, "new", msg("New class"), self._ask_for_new)
        rename = item(menu, "rename", msg("Rename or move up"), self._ask_to_rename)
        self._archive = item(menu, "archive", msg("Archive the class"), self._switch_archived)
        self._bring_back = item(menu, "bring-back", msg("Bring back"), self._switch_archived)
        menu.addSeparator()
        card = item(menu, "card", msg("Class card"), partial(show_card, desk))
        back_up = item(menu, "back-up", msg("Save a backup"), self._back_up)
        item(menu, "restore", msg("Restore a backup"), partial(restore_backup, desk))
        item(menu, "recover", msg("Recover a class"), partial(ask_to_recover, desk))
        hand_over = item(menu, "hand-over", msg("Hand over the class"), self._ask_to_hand_over)
        menu.addSeparator()
        delete = item(menu, "delete", msg("Delete the class"), self._ask_to_delete)
        item(menu, "deleted", recently_deleted.TITLE, self._show_deleted)
        self._needing_a_class = card, rename, self._archive, back_up, hand_over, delete
        menu.aboutToShow.connect(self._prepare)

    def _prepare(self) -> None:
        group = self._desk.group
        for each in self._needing_a_class:
            each.setEnabled(bool(group))
        archived = bool(group and group.archived)
        self._archive.setVisible(not archived)
        self._bring_back.setVisible(archived)

    def _ask_for_new(self) -> None:
        year = YearChoice(None)

        def add(name: str) -> None:
            id = self._editor.add_class(name).id
            self._editor.set_year(id, year.year)
            self._desk.choose_class(id)

        ask_text(self._desk, msg("New class"), msg("Type the name of the class."), "", add, year)

    def _ask_to_rename(self) -> None:
        desk, year = self._desk, YearChoice(year_of(self._desk))

        def rename(name: str) -> None:
            self._editor.rename_class(desk.class_id, name)
            self._editor.set_year(desk.class_id, year.year)
            desk.choose_class(desk.class_id)

        note = msg("The pupils keep their history under the new name.")
        ask_text(desk, msg("Rename or move up"), note, desk.class_name, rename, year)

    def _switch_archived(self) -> None:
        if group := self._desk.group:
            self._desk.attempt(partial(self._editor.archive_class, group.id, not group.archived))

    def _back_up(self, *, hand_over: bool = False) -> None:
        desk, name = self._desk, self._desk.class_name or msg("Class")
        path = files.choose_new_file(desk.stage, f"{name} {date.today()}", backups.SUFFIX)
        if not path:
            return

        def tell(_: None) -> None:
            desk.refresh()
            words = msg(
                'Saved as "{file}". It holds {name} and no other class. '
                "Whoever has the file can read the names and marks, so keep it from pupils."
            )
            desk.tell(words.fill(file=path.name, name=name))

        write = partial(self._teacher.back_up, desk.class_id, path, hand_over=hand_over)
        desk.attempt(lambda: desk.tasks.follow(write(), tell))

    def _ask_to_hand_over(self) -> None:
        question = msg(
            "This saves a backup, and the class leaves this desk. "
            "The laptop that restores the file becomes its desk."
        )
        go_on = partial(self._back_up, hand_over=True)
        confirm(self._desk, msg("Hand over the class"), question, msg("Save a backup"), go_on)

    def _show_deleted(self) -> None:
        recently_deleted.RecentlyDeletedDialog(self._desk).open()

    def _ask_to_delete(self) -> None:
        desk = self._desk
        question = msg(
            'Delete the class "{name}", with every pupil, game and answer?',
            name=desk.class_name,
        )

        def delete() -> None:
            self._editor.delete_class(desk.class_id)
            desk.refresh()

        confirm(
            desk,
            msg("Delete the class"),
            f"{question} {recently_deleted.WAITS}",
            msg("Delete"),
            delete,
        )
