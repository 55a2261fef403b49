"""Shows the class as a list to tick."""

from collections.abc import Iterable, Sequence

from cardtable.school.child.players import animal_of
from cardtable.school.pupils import Pupil
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.table import DeskTable
from cardtable.words import msg

_ALL = ""


class PupilChecklist(DeskTable[str]):
    def __init__(self) -> None:
        super().__init__("ticks", msg("Pupils"), [msg("Pupils")])
        self._everybody: Sequence[Pupil] = ()
        self._order: Sequence[Pupil] = ()
        self.horizontalHeader().hide()
        self._ticked: set[str] = set()
        self.edited.connect(self._tick)

    @property
    def pupils(self) -> list[Pupil]:
        return [each for each in self._everybody if each.id in self._ticked]

    def offer(self, everybody: Sequence[Pupil], ticked: Iterable[Pupil] | None = None) -> None:
        """Those in `ticked` come first. Without it, the ticks stay as they are."""
        self._everybody = self._order = everybody
        if ticked is not None:
            self._ticked = {each.id for each in ticked}
            self._order = sorted(everybody, key=lambda each: each.id not in self._ticked)
        self._show()

    def _show(self) -> None:
        whole = TableCell(msg("The whole class"), ticked=len(self.pupils) == len(self._everybody))
        rows = [
            (
                each.id,
                [TableCell(each.full_name, animal=animal_of(each), ticked=each.id in self._ticked)],
            )
            for each in self._order
        ]
        self.show_rows([(_ALL, [whole]), *rows] if rows else [])

    def _tick(self, id: str, column: int, ticked: bool) -> None:
        ids = {each.id for each in self._everybody} if id == _ALL else {id}
        self._ticked = self._ticked | ids if ticked else self._ticked - ids
        self._show()
