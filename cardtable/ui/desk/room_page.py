"""Shows the laptops in the class's room, and the tables at which they play together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from cardtable.art import theme
from cardtable.room.errors import Trouble
from cardtable.room.messages import Person
from cardtable.room.server import RoomServer
from cardtable.room.server_connections import JoinedLaptop
from cardtable.school.pupils import short_names
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.dialog import confirm
from cardtable.ui.desk.join_code_dialog import JoinCodeDialog
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.room_seating import SeatingCard
from cardtable.ui.desk.room_tables import RoomTables
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import Part, button, card, column, label, literal, row, set_kind
from cardtable.words import Msg, msg, nmsg


class RoomPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Room"))
        self._names: dict[str, str] = {}
        self._close = button("close-room", msg("Close the room"), self._ask_to_close)
        self._let_in = button("let-in", msg("Let laptops in"), self._open_join_code)
        self.tools.addWidget(self._close)
        self.tools.addWidget(self._let_in)
        self._shut, self._inside = self._make_shut(), self._make_inside()
        self.body.addWidget(self._shut, 1)
        self.body.addWidget(self._inside, 1)
        desk.connection.session.changed.connect(self.tick)

    def _make_shut(self) -> QWidget:
        about = msg(
            "In the room, lessons, names, Pause all and results travel at once, with no class "
            "folder. Children can also play at one table, each on their own laptop."
        )
        how = msg(
            "Each laptop joins once, by tapping six pictures, and after that comes back by itself. "
            "All must be on the same network. Nothing goes to the internet."
        )
        self._why = label("", "alert", "why")
        self._open = button(
            "open-room", msg("Open the room"), lambda: self.desk.attempt(self._open_room), main=True
        )
        parts = label(about), label(how, "note"), self._why, row(self._open, None)
        return _bare(card(label(msg("The room is closed."), "heading"), *parts), None)

    def _make_inside(self) -> QWidget:
        headings = msg("Pupil"), msg("Table"), msg("Laptop")
        self._laptops, self._tables = (
            DeskTable[str]("laptops", msg("Laptops"), headings),
            RoomTables(),
        )
        self._laptops.setSelectionMode(DeskTable.SelectionMode.MultiSelection)
        # A school's laptops differ in the ends of their names, so a long one loses its middle.
        self._laptops.horizontalHeader().setStretchLastSection(False)
        self._laptops.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self._laptops.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._laptops.empty = msg("Press Let laptops in, and show the pictures to the class.")
        self._seating = SeatingCard(self.desk, self._chosen, self._laptops.clearSelection)
        self._stand = button("stand", msg("Take from the table"), self._take_from_tables)
        self._remove = button("remove", msg("Remove"), self._ask_to_remove)
        self._end = button("end-tables", msg("End all tables"), self._ask_to_end)
        self._laptops.chosen_changed.connect(self._show_chosen)
        self._tables.chosen_changed.connect(self._show_chosen)
        both = row()
        both.addLayout(column(self._laptops, row(self._stand, self._remove, None)), 6)
        both.addLayout(column(self._tables, row(self._end, None)), 7)
        both.setSpacing(12)
        return _bare(self._seating, both)

    @property
    def _server(self) -> RoomServer | None:
        return self.desk.connection.server_for(self.desk.class_id)

    def refresh(self) -> None:
        self._names = short_names(self.desk.pupils())
        self._seating.offer_games()
        self._show_room()

    def tick(self) -> None:
        if self.isVisible():
            self.desk.show_connection()
            self._show_room()

    def _show_room(self) -> None:
        server, is_open = self._server, self.desk.connection.is_open(self.desk.class_id)
        self._shut.setVisible(not is_open)
        for each in (self._inside, self._close, self._let_in):
            each.setVisible(is_open)
        if server and is_open:
            self._tables.show_room(server.overview, self.teacher.is_paused(self.desk.class_id))
            laptops = self.desk.connection.laptops(self.desk.class_id)
            self._laptops.show_rows((each.id, self._cells(each)) for each in laptops)
            set_kind(self._let_in, "" if laptops else "main")
            self._show_chosen()
        else:
            self._why.setText(str(why := self._why_shut()))
            self._why.setVisible(bool(why))
            self._open.setEnabled(self.laptop.admin.rooms)

    def _why_shut(self) -> Msg | str:
        session = self.desk.connection.session
        if not self.laptop.admin.rooms:
            return Trouble.FORBIDDEN.words
        if self._server:
            return trouble.words if (trouble := session.overview.trouble) else ""
        if other := self.laptop.classes.find(self.desk.connection.room_class):
            return msg("The room of {name} is open. Opening this one closes it.", name=other.name)
        if session.belongs:
            return msg("This laptop is in another room. Opening this one leaves it.")
        return ""

    def _cells(self, laptop: JoinedLaptop) -> list[TableCell]:
        children, number = laptop.children, self._tables.numbers.get(laptop.table)
        names = [Person(each.animal, self._names.get(each.pupil, "")).called for each in children]
        if not laptop.here:
            words = msg("{name} (away)", name=", ".join(names)) if names else msg("Not heard")
            who = TableCell(words, 2, colour=theme.MUTED)
        elif children:
            who = TableCell(", ".join(names), animal=children[0].animal)
        else:
            who = TableCell(msg("Nobody"), 1, colour=theme.MUTED)
        return [who, TableCell(str(number or ""), number), TableCell(laptop.name)]

    def _chosen(self) -> list[JoinedLaptop]:
        chosen = self._laptops.chosen
        return [
            each for each in self.desk.connection.laptops(self.desk.class_id) if each.id in chosen
        ]

    def _show_chosen(self) -> None:
        chosen, tables = self._chosen(), len(self._tables.chosen)
        self._seating.follow()
        self._remove.setEnabled(bool(chosen))
        self._stand.setEnabled(any(each.table for each in chosen))
        self._end.setEnabled(bool(self._tables.keys))
        some = nmsg("End {n} table", "End {n} tables", n=tables)
        self._end.setText(literal(some if tables else msg("End all tables")))

    # Opening the room, and letting laptops in.

    def _open_room(self) -> None:
        self.desk.connection.open_room(self.desk.needed_class())

    def _open_join_code(self) -> None:
        if server := self._server:
            JoinCodeDialog(self.desk, server).open()

    def _ask_to_close(self) -> None:
        title = msg("Close the room")
        question = msg("Shared games wait, and laptops come back when you open the room again.")
        confirm(
            self.desk,
            title,
            question,
            title,
            lambda: self.desk.attempt(self.desk.connection.close_room),
        )

    def _ask_to_remove(self) -> None:
        if not (server := self._server):
            return
        laptops = self._chosen()

        def remove() -> None:
            for each in laptops:
                server.remove(each.id)

        question = nmsg(
            "Remove {n} laptop? It will need the class's pictures to join again.",
            "Remove {n} laptops? They will need the class's pictures to join again.",
            n=len(laptops),
        )
        confirm(self.desk, msg("Remove"), question, msg("Remove"), remove)

    # Tables.

    def _take_from_tables(self) -> None:
        """The computer plays on for them."""
        if server := self._server:
            server.unseat(self._laptops.chosen)
        self._laptops.choose(())

    def _ask_to_end(self) -> None:
        if not (server := self._server):
            return
        tables, title = self._tables.chosen or self._tables.keys, self._end.text()

        def end() -> None:
            server.unseat(each.id for each in server.overview.laptops if each.table in tables)

        if any(each.id in tables and not each.over for each in server.overview.summaries):
            question = msg("Some of them are in the middle of a game. Their answers are kept.")
            confirm(self.desk, title, question, title, end)
        else:
            end()


def _bare(*parts: Part) -> QWidget:
    made = QWidget()
    made.setLayout(inside := column(*parts))
    inside.setContentsMargins(0, 0, 0, 0)
    inside.setSpacing(10)
    return made
