"""Keeps the server's tables, and who sits at which. A laptop's children always sit together."""

import logging
import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from attrs import evolve

from cardtable.games import GAMES
from cardtable.play.host import Host
from cardtable.play.players import ANIMALS
from cardtable.room import messages
from cardtable.room.hosted_games import SavedTable, deal, restore
from cardtable.room.members import Members
from cardtable.room.messages import (
    MOST_PEOPLE,
    Child,
    Listing,
    LobbyState,
    Person,
    Report,
    TableChoice,
)
from cardtable.room.server_sync import ServerSync
from cardtable.room.shared_table import SharedTable, are_the_same
from cardtable.room.store import RoomStore
from cardtable.room.validation import is_playable
from cardtable.school.lessons import Lesson
from cardtable.words import Problem

_LONGEST_KEY = 64
_CHOOSING = "choosing.json"
_log = logging.getLogger(__name__)


class WaitingTable(NamedTuple):
    """A table that is waiting for its players."""

    choice: TableChoice
    laptops: list[str]


class Lobby:
    def __init__(
        self,
        members: Members,
        store: RoomStore,
        sync: ServerSync | None,
        lesson_of: Callable[[str], Lesson],
    ) -> None:
        """Only a class's room has `sync`. There the teacher seats the children, to begin with."""
        self._members, self._store, self._sync = members, store, sync
        self._lesson_of = lesson_of
        stored = store.read(_CHOOSING, bool)
        self.children_choose: bool = not sync if stored is None else stored
        self.games: Sequence[str] = tuple(GAMES)
        self.tables: dict[str, SharedTable] = {}
        self._waiting_tables: dict[str, WaitingTable] = {}
        self._told: dict[str, LobbyState] = {}
        for name in store.names("table-*.json"):
            try:
                if saved := store.read(name, SavedTable):
                    host = restore(saved)
                    self.tables[saved.id] = SharedTable(
                        self, saved.id, saved.choice, host, saved.owners, saved
                    )
            except Problem as problem:
                _log.warning("The room's %s cannot be taken up: %s", name, problem)

    # What a `SharedTable` needs of its room.

    def send(self, laptop: str, message: object) -> None:
        self._members.send(laptop, message)

    def is_here(self, laptop: str) -> bool:
        return laptop in self._members.channels

    def name_of(self, pupil: str) -> str:
        return self._sync.names.get(pupil, "") if self._sync else ""

    def lesson_of(self, pupil: str) -> Lesson:
        return self._lesson_of(pupil)

    def save(self, table: SavedTable) -> None:
        self._store.update(f"table-{table.id}.json", table)

    def queue_report(self, laptop: str, report: Report) -> None:
        self._members.queue_report(laptop, report)
        if self._sync:
            self._sync.save_report(report)

    def save_replay(self, host: Host) -> None:
        if self._sync:
            self._sync.save_replay(host)

    # Coming and going.

    def let_children_choose(self, wanted: bool) -> None:
        self.children_choose = wanted
        self._store.write(_CHOOSING, wanted)
        if not wanted:
            self._waiting_tables.clear()

    def table_of(self, laptop: str) -> SharedTable | None:
        return next((each for each in self.tables.values() if laptop in each.owners), None)

    def table_id_of(self, laptop: str) -> str:
        """The id of its table, whether or not that has started."""
        if table := self.table_of(laptop):
            return table.id
        return next((id for id, each in self._waiting_tables.items() if laptop in each.laptops), "")

    def arrive(self, laptop: str) -> None:
        for report in self._members.queued_reports(laptop):
            self.send(laptop, report)
        if table := self.table_of(laptop):
            table.arrive(laptop)

    def drop(self, laptop: str) -> None:
        self._told.pop(laptop, None)
        if table := self.table_of(laptop):
            table.drop(laptop)
        else:
            self.stand(laptop)

    def stand(self, *laptops: str) -> None:
        for laptop in laptops:
            id = self.table_id_of(laptop)
            if table := self.tables.get(id):
                table.release(*(each for each in laptops if each in table.owners))
                if not table.laptops:
                    del self.tables[id]
                    self._store.remove(f"table-{id}.json")
            elif waiting_table := self._waiting_tables.get(id):
                waiting_table.laptops.remove(laptop)
                if not waiting_table.laptops:
                    del self._waiting_tables[id]

    def end_old_tables(self) -> None:
        self.stand(*(laptop for table in self.tables.values() for laptop in table.outstayed))

    def forget(self, deleted: Collection[str]) -> None:
        """Takes deleted pupils from their tables, where the others play on."""
        for id, table in tuple(self.tables.items()):
            if table.forget(deleted):
                self._store.remove(f"table-{id}.json")  # with its earlier lines
                if table.laptops:
                    table.begin_again()
                else:
                    del self.tables[id]
        self._members.forget(deleted)

    def seat(self, laptops: Sequence[str], choice: TableChoice) -> None:
        """Start a table, if they fit at it."""
        owners = [laptop for laptop in laptops for _ in self._children([laptop])]
        if 0 < len(owners) <= choice.seats:
            self.stand(*laptops)
            id, host = secrets.token_hex(4), deal(choice, self._children(laptops))
            owners += [""] * (choice.seats - len(owners))
            self.tables[id] = SharedTable(self, id, choice, host, owners)

    def _children(self, laptops: Iterable[str]) -> list[Child]:
        return [child for each in laptops for child in self._members.children.get(each, ())]

    # Requests.

    def receive(self, laptop: str, request: messages.Request) -> None:
        """One whose moment has passed is dropped. Raises ValueError if it never had one."""
        table = self.table_of(laptop)
        match request:
            case messages.AtTable() if table:
                table.receive(laptop, request)
            case messages.ChildrenPresent(children):
                self._offer(laptop, children)
            case messages.Propose(choice):
                if not is_playable(choice):
                    raise ValueError("not a game")
                if choice.game in self.games:
                    self._sit(laptop, secrets.token_hex(4), WaitingTable(choice, []))
            case messages.Sit(id) if id in self._waiting_tables and id != self.table_id_of(laptop):
                self._sit(laptop, id, self._waiting_tables[id])
            case messages.Start() if waiting_table := self._waiting_tables.get(
                self.table_id_of(laptop)
            ):
                self.seat(tuple(waiting_table.laptops), waiting_table.choice)
            case messages.Stand():
                self.stand(laptop)
            case messages.Rematch() if table:
                table.want_rematch(laptop)
            case messages.HandOver(seat) if table and seat in table.host.match.game.seats:
                if table.may_hand_over(seat):
                    if not self.is_here(table.owners[seat]):
                        table.lend(table.owners[seat])
                    self.stand(table.owners[seat])
            case messages.ReportSaved(key, seat):
                self._members.confirm_report(laptop, key, seat)

    def _offer(self, laptop: str, children: tuple[Child, ...]) -> None:
        if len(children) > MOST_PEOPLE or not all(map(_is_valid, children)):
            raise ValueError("not an offer")
        table, before = self.table_of(laptop), self._members.children.get(laptop, ())
        self._members.children[laptop] = children
        if table:
            # A laptop that has just restarted has nobody signed in yet, and keeps its seats.
            if not children:
                self._members.children[laptop] = table.children_at(laptop)
            elif not are_the_same(table.players_at(laptop), children):
                self.stand(laptop)
        elif not self.table_id_of(laptop):
            for each in self.tables.values():
                if each.take_back(laptop, children):
                    break
        elif len(children) != len(before):
            self.stand(laptop)

    def _sit(self, laptop: str, id: str, waiting_table: WaitingTable) -> None:
        spare = waiting_table.choice.seats - len(self._children(waiting_table.laptops))
        coming = len(self._children([laptop]))
        if self.children_choose and 0 < coming <= spare:
            self.stand(laptop)
            waiting_table.laptops.append(laptop)
            self._waiting_tables[id] = waiting_table
            if coming == spare:
                self.seat(tuple(waiting_table.laptops), waiting_table.choice)

    # Telling.

    def _people(self, laptops: Iterable[str]) -> tuple[Person, ...]:
        return tuple(Person(e.animal, self.name_of(e.pupil)) for e in self._children(laptops))

    def state(self) -> LobbyState:
        tables = [
            Listing(id, each.choice, self._people(each.laptops), False)
            for id, each in self._waiting_tables.items()
        ]
        for id, table in self.tables.items():
            players = table.players_at(*table.laptops)
            people = tuple(Person(each.animal, self.name_of(each.pupil)) for each in players)
            tables.append(Listing(id, table.choice, people, True))
        standing = self._people(
            each for each in self._members.channels if not self.table_id_of(each)
        )
        return LobbyState(tuple(tables), standing, self.children_choose)

    def send_lobby(self) -> None:
        lobby = self.state()
        for laptop in self._members.channels:
            # A laptop that is playing has no use for the other tables.
            table = self.table_of(laptop)
            own = LobbyState((), (), self.children_choose) if table else lobby
            own = evolve(own, mine=self.table_id_of(laptop))
            if self._told.get(laptop) != own:
                self._told[laptop] = own
                self.send(laptop, own)


def _is_valid(child: Child) -> bool:
    words = (child.pupil, *child.help, *child.help.values())
    short = all(len(each) <= _LONGEST_KEY and each.isascii() for each in words)
    return short and child.animal in ANIMALS and (child.pupil or "guest").isalnum()
