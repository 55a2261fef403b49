"""Lists deleted pupils and classes, which the teacher can bring back or erase."""

from cardtable.school.storage.recently_deleted import DeletedEntry
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import Dialog, confirm
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, label, row, set_kind
from cardtable.words import Problem, all_of, msg

TITLE = msg("Recently deleted")
WAITS = msg('You can undo this for 30 days, under "Recently deleted" in the Class menu.')


class RecentlyDeletedDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._editor = desk, desk.teacher.roster_editor
        self._entries: dict[str, DeletedEntry] = {}
        self._table = DeskTable[str](
            "deleted", TITLE, (msg("Name"), msg("Class"), msg("Days left"))
        )
        self._table.empty = msg("Nothing has been deleted in the last 30 days.")
        self._table.setMinimumHeight(240)
        self._table.chosen_changed.connect(self._enable)
        self._bring_back = button("bring-back", msg("Bring back"), self._bring_chosen_back)
        self._erase = button("erase", msg("Erase now"), self._ask_to_erase)
        set_kind(self._erase, "grave")
        note = msg(
            "Deleted pupils wait on this laptop for 30 days, with their work. "
            'Use "Erase now" when a family asks you to remove a child\'s data.'
        )
        buttons = row(self._bring_back, self._erase)
        buttons.addStretch()
        parts = label(note, "note"), self._table, buttons
        super().__init__(desk, TITLE, *parts, verb=msg("Done"), width=620)
        self._refresh()

    def _refresh(self) -> None:
        classes = {each.id: each.name for each in self._desk.laptop.classes.all()}
        self._entries = {each.id: each for each in self._editor.recently_deleted()}
        self._table.show_rows(
            (
                each.id,
                [
                    msg("The whole class") if each.is_class else each.name,
                    classes.get(each.class_id, ""),
                    TableCell(str(each.days_left), each.days_left),
                ],
            )
            for each in self._entries.values()
        )
        self._table.choose(self._table.keys[:1])
        self._enable()

    def _enable(self) -> None:
        for each in (self._bring_back, self._erase):
            each.setEnabled(bool(self._table.chosen))

    def _bring_chosen_back(self) -> None:
        chosen = self._table.chosen
        try:
            self._editor.bring_back(chosen)
        except Problem as problem:
            self.complain(problem.message)
            return
        self._desk.choose_class(self._entries[chosen[0]].class_id or self._desk.class_id)
        self._refresh()

    def _ask_to_erase(self) -> None:
        chosen = self._table.chosen
        question = msg(
            "Erase {names} for good? Restoring a backup here will not bring them back.",
            names=all_of(self._entries[id].name for id in chosen),
        )

        def erase() -> None:
            self._editor.erase(chosen)
            self._refresh()

        confirm(self, msg("Erase now"), question, msg("Erase now"), erase)
