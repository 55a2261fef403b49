"""Lists the room's tables, and for whom each is waiting."""

from time import monotonic

from PySide6.QtWidgets import QHeaderView

from cardtable.art import theme
from cardtable.games import GAMES
from cardtable.room.messages import Listing
from cardtable.room.server_connections import Overview
from cardtable.room.shared_table import TableSummary
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.table import DeskTable
from cardtable.words import all_of, msg

LONG_WAIT_SECONDS = 45


class RoomTables(DeskTable[str]):
    def __init__(self) -> None:
        super().__init__("tables", msg("Tables"), (msg("Table"), msg("Waiting for"), msg("Pupils")))
        self.empty = msg("Nobody is at a table yet.")
        # Long lists of names are cut short, so that the table never scrolls sideways.
        self.horizontalHeader().setStretchLastSection(False)
        self.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        # A table keeps its number for as long as it lasts.
        self.numbers: dict[str, int] = {}
        self._since: dict[str, tuple[TableSummary, float]] = {}

    def show_room(self, overview: Overview, is_paused: bool) -> None:
        tables, now = overview.lobby.tables, monotonic()
        self.numbers = {
            each.id: self.numbers[each.id] for each in tables if each.id in self.numbers
        }
        for each in tables:
            spare = set(range(1, len(tables) + 1)).difference(self.numbers.values())
            self.numbers.setdefault(each.id, min(spare, default=0))
        before, self._since = self._since, {}
        for summary in overview.summaries:
            last = before.get(summary.id)
            is_same = last and last[0] == summary and not is_paused
            self._since[summary.id] = last if last and is_same else (summary, now)
        self.show_rows(
            (each.id, self._cells(each, is_paused))
            for each in sorted(tables, key=lambda each: self.numbers[each.id])
        )

    def _cells(self, table: Listing, is_paused: bool) -> list[TableCell]:
        number, game = self.numbers[table.id], GAMES[table.choice.game].about.title
        people = ", ".join(each.called for each in table.people)
        return [
            TableCell(f"{number} · {game}", number),
            self._wait(table, is_paused),
            TableCell(people),
        ]

    def _wait(self, table: Listing, is_paused: bool) -> TableCell:
        if not table.started:
            return TableCell(msg("More players"), colour=theme.MUTED)
        summary, since = self._since[table.id]
        if summary.over or is_paused:
            return TableCell(msg("Finished") if summary.over else msg("Paused"), colour=theme.MUTED)
        away = [seat for seat in summary.waiting_for if seat in summary.away]
        if not (seats := away or summary.waiting_for):
            return TableCell(msg("The computer"), colour=theme.MUTED)
        who = all_of([summary.people[seat].called for seat in seats])
        if away:
            return TableCell(f"▲ {msg('{name} (away)', name=who)}", -2, colour=theme.ALERT)
        if monotonic() - since > LONG_WAIT_SECONDS:
            return TableCell(f"▲ {who}", -1, colour=theme.AMBER)
        return TableCell(who)
