"""Lists the joiners, changes and leavers of an import, each of which can be declined."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QWidget

from cardtable.art import theme
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.class_lists.reimport import ImportPlan
from cardtable.school.pupils import Pupil
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import column, label, tick
from cardtable.words import Msg, msg

# A part of the plan, and the place in it.
_Key = tuple[str, int | str]


class ImportChanges(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rows: Sequence[ImportRow] = ()
        self._is_whole_list = False
        self._plan = ImportPlan([], [], [], [], {})
        self._declined: set[_Key] = set()
        self._summary = label("", "heading", "summary")
        self._table = DeskTable[_Key]("changes", msg("Pupils"), ["", msg("Before"), msg("After")])
        self._table.empty = msg("Everybody on the list is here already.")
        self._table.edited.connect(self._tick)
        text = msg("They are other children: add them all as new pupils")
        self._again = tick("again", text, False, lambda _: self._make_plan())
        tip = label(msg("Only what is ticked is done. A leaver's work is kept."), "note")
        inside = column(self._summary, tip, self._table, self._again)
        inside.setContentsMargins(0, 0, 0, 0)
        self.setLayout(inside)

    def plan_for(self, rows: Sequence[ImportRow], *, is_whole_list: bool) -> None:
        self._rows, self._is_whole_list = rows, is_whole_list
        self._again.setChecked(False)
        self._make_plan()
        self._again.setVisible(bool(self._plan.changes or self._plan.unchanged))

    def wanted(self) -> ImportPlan:
        plan, declined = self._plan, self._declined
        return plan._replace(
            joiners=[e for at, e in enumerate(plan.joiners) if ("joiners", at) not in declined],
            changes=[e for at, e in enumerate(plan.changes) if ("changes", at) not in declined],
            leavers=[e for at, e in enumerate(plan.leavers) if ("leavers", at) not in declined],
            renamed={id: e for id, e in plan.renamed.items() if ("renamed", id) not in declined},
        )

    def _make_plan(self) -> None:
        plan = self._desk.teacher.roster_editor.plan_import(self._rows)
        if self._again.isChecked():
            plan = ImportPlan(list(self._rows), [], [], [], {})
        # A few names are an addition to a class, and no sign that the rest have left.
        if len(plan.leavers) > len(plan.changes) + len(plan.unchanged) and not self._is_whole_list:
            plan = plan._replace(leavers=[])
        self._plan, self._declined = plan, set()
        if len(plan.leavers) > len(plan.changes) + len(plan.unchanged):
            self._declined = {("leavers", at) for at in range(len(plan.leavers))}
        self._show()

    def _tick(self, key: _Key, _: int, wanted: bool) -> None:
        key = key[0], key[1]  # a signal turns a tuple into a list
        self._declined = self._declined - {key} if wanted else self._declined | {key}
        self._show()

    def _show(self) -> None:
        self._table.show_rows(
            (key, [TableCell(what, colour=colour, ticked=key not in self._declined), before, after])
            for key, what, colour, before, after in self._lines()
        )
        plan = self.wanted()
        text = msg(
            "Joiners: {joiners} · Changes: {changes} · Leavers: {leavers} · As before: {same}"
        )
        counts = {key: len(getattr(plan, key)) for key in ("joiners", "changes", "leavers")}
        self._summary.setText(str(text.fill(**counts, same=len(plan.unchanged))))

    def _lines(self) -> Iterator[tuple[_Key, Msg, str, str, str]]:
        plan = self._plan
        for id, name in plan.renamed.items():
            group = self._desk.laptop.classes.find(id)
            yield ("renamed", id), msg("New class name"), "", group.name if group else "", name
        for at, row in enumerate(plan.joiners):
            yield ("joiners", at), msg("Joins"), theme.GOOD, "", _in_full(row)
        for at, pupil in enumerate(plan.leavers):
            yield ("leavers", at), msg("Leaves"), theme.ALERT, _in_full(pupil), ""
        for at, (before, after) in enumerate(plan.changes):
            what = msg("Comes back") if before.archived else msg("Is changed")
            yield ("changes", at), what, theme.BLUE, _in_full(before), _in_full(after)


def _in_full(pupil: ImportRow | Pupil) -> str:
    return " · ".join(filter(None, (pupil.full_name, pupil.class_name, pupil.number)))
