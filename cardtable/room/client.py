"""Gives a laptop's screens their view of the room that it has joined."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from enum import Enum, auto
from typing import Any

from attrs import evolve

from cardtable.play.news import News
from cardtable.play.validation import require
from cardtable.room import folder_of, messages
from cardtable.room.channel import ProtocolError
from cardtable.room.client_connection import ClientConnection, Ticket
from cardtable.room.client_table import ClientTable
from cardtable.room.discovery import FoundRoom
from cardtable.room.errors import Refused, Trouble
from cardtable.room.messages import MOST_PEOPLE, Child, LobbyState, Report, TableChoice
from cardtable.room.network import Network
from cardtable.room.network_thread import NetworkThread
from cardtable.room.reports import result_of
from cardtable.room.store import RoomStore
from cardtable.room.validation import check_message, checked_news
from cardtable.school.child.players import names_here
from cardtable.school.laptop import Laptop
from cardtable.school.sync.folder_worker import FolderWorker
from cardtable.words import Problem

_Work = Callable[[], Coroutine[Any, Any, None]]


class ConnectionState(Enum):
    OUT = auto()
    LOOKING = auto()
    JOINING = auto()
    IN = auto()
    # It belongs to a room, and keeps trying by itself.
    COMING_BACK = auto()


class RoomClient:
    """Use it on the window's thread. No method waits.

    `wake` is called on another thread whenever there is news. The window then calls `pump`, and
    only that, or a method here, changes the attributes.
    """

    def __init__(
        self,
        laptop: Laptop,
        wake: Callable[[], object],
        network: Network | None = None,
        *,
        folder_worker: FolderWorker | None = None,
        beside: NetworkThread | None = None,
    ) -> None:
        """A class's room sends the `folder_worker`'s status, and calls its `on_news`.

        `beside` is the server's thread, for the server's own laptop.
        """
        self.state = ConnectionState.OUT
        self.trouble: Trouble | None = None
        self.found: tuple[FoundRoom, ...] = ()
        # The room's name, and its class if it has one.
        self.name = self.class_id = ""
        self.lobby = LobbyState()
        # Until then, it may have seats that it has not been told of.
        self.has_heard_lobby = False
        # A new object whenever the table's screen must be made afresh. It stays while coming back.
        self.table: ClientTable | None = None
        self.children: tuple[Child, ...] = ()
        self._laptop, self._thread = laptop, beside or NetworkThread(wake)
        store = RoomStore(None if beside else folder_of(laptop))
        network, folder_worker = network or Network.usual(), folder_worker or FolderWorker(laptop)
        self._connection = ClientConnection(store, network, laptop, folder_worker, self._on_message)
        self._thread.do(self._connection.load)
        # These belong to the room's thread.
        self._task: asyncio.Task[None] | None = None
        self._latest: ClientTable | None = None
        # The last table that has been sent a scene. Until then it has nothing to show.
        self._begun: ClientTable | None = None

    def pump(self) -> bool:
        """Says whether anything may have changed."""
        return self._thread.pump()

    def close(self) -> None:
        """Stops the thread at the program's end. The laptop still belongs to its room."""
        self._thread.close()

    # Getting in and out.

    def look(self) -> None:
        """Keep `found` up to date, until `join`, `come_back` or `stop`."""
        self._begin(ConnectionState.LOOKING, self._keep_looking)

    def join(self, address: str, code: Sequence[str]) -> None:
        """`address` is a found room's, or was typed. `code` is made of `join_code.PICTURES`."""
        self._begin(ConnectionState.JOINING, lambda: self._connection.join(address, code))

    def come_back(self, ticket: Ticket | None = None) -> None:
        if ticket:
            self._thread.do(self._connection.keep, ticket)
        self._begin(ConnectionState.COMING_BACK, self._connection.stay)

    def stop(self) -> None:
        """Use the network no more, but remember the room."""
        self._begin(ConnectionState.OUT, None)

    def leave(self) -> None:
        """Leaves for good, so that joining again needs the pictures."""
        belongs = self.state in (ConnectionState.IN, ConnectionState.COMING_BACK)
        self.stand()
        self.stop()
        if belongs:
            self._thread.do(self._connection.forget)

    # In the lobby. A request that comes too late changes nothing.

    def offer(self, children: Sequence[Child]) -> None:
        """Tells the server who is at this laptop. They always sit at one table."""
        self.children = tuple(children[:MOST_PEOPLE])
        self._send(messages.ChildrenPresent(self.children))

    def propose(self, choice: TableChoice) -> None:
        """Sit at a new table. It starts when it is full, or at `start`."""
        self._send(messages.Propose(choice))

    def sit(self, table: str) -> None:
        self._send(messages.Sit(table))

    def start(self) -> None:
        """Starts the table, with computer players in the spare seats."""
        self._send(messages.Start())

    def stand(self) -> None:
        """Leave the table. In mid-game, the computer takes this laptop's seats."""
        self._send(messages.Stand())

    def _send(self, message: messages.ToServer) -> None:
        self._thread.do(self._connection.send, message)

    def _begin(self, state: ConnectionState, work: _Work | None) -> None:
        if work and not self._laptop.admin.rooms:
            self.trouble = Trouble.FORBIDDEN
            return
        self._enter(state)
        self._thread.do(self._replace_task, state, work)

    def _enter(self, state: ConnectionState, trouble: Trouble | None = None) -> None:
        self.state, self.trouble, self.lobby, self.table = state, trouble, LobbyState(), None

    # On the room's thread.

    def _replace_task(self, state: ConnectionState, work: _Work | None) -> None:
        if self._task:
            self._task.get_loop().call_soon(self._task.cancel)  # once the last words are sent
        self._thread.tell(self._enter, state)  # after any news of the old task
        self._task = self._thread.spawn(self._attempt(work)) if work else None

    async def _attempt(self, work: _Work) -> None:
        try:
            await work()
        except Refused as refusal:
            self._thread.tell(self._enter, ConnectionState.OUT, refusal.trouble)

    async def _keep_looking(self) -> None:
        async with self._connection.look() as results:
            async for found in results:
                self._thread.tell(self._see, found)

    def _on_message(self, message: messages.ToClient | Trouble) -> None:
        """News is read here, to spare the window."""
        tell, table = self._thread.tell, self._latest
        try:
            if not isinstance(message, Trouble):
                check_message(message, table.playback.game if table else None)
            match message:
                case messages.Seated():
                    self._latest = ClientTable(self._with_own_names(message), self._send)
                case messages.AtTable(sitting, text) if table and sitting == table.sitting:
                    news = checked_news(
                        table.wire.read(text), table.wire.game, table.playback.seats
                    )
                    require(bool(news.scenes) or table is self._begun)
                    self._begun = table
                    tell(self._show, table, news)
                case Report() if table and message.key == table.key:
                    tell(self._apply, message)
                    tell(table.note, message)
                case _:
                    tell(self._apply, message)
        except (ValueError, Problem) as error:
            raise ProtocolError("malformed") from error

    def _with_own_names(self, seated: messages.Seated) -> messages.Seated:
        """A family's server is told no names, so each laptop writes in its own children's."""
        nameless = [each.pupil for each in seated.players if each.pupil and not each.name]
        pupils = list(filter(None, map(self._laptop.pupils.find, nameless)))
        names = names_here(self._laptop, pupils) if pupils else {}
        players = (evolve(each, name=names.get(each.pupil, each.name)) for each in seated.players)
        return evolve(seated, players=tuple(players))

    # On the window's thread again.

    def _see(self, found: tuple[FoundRoom, ...] | Trouble) -> None:
        self.found, self.trouble = ((), found) if isinstance(found, Trouble) else (found, None)

    def _show(self, table: ClientTable, news: News) -> None:
        table.playback.take(news)
        self.table = table

    def _apply(self, message: messages.ToClient | Trouble) -> None:
        match message:
            case Trouble():
                self.state, self.trouble = ConnectionState.COMING_BACK, message
            case messages.Welcome():
                self.state, self.trouble, self.has_heard_lobby = ConnectionState.IN, None, False
                self.name, self.class_id = message.name, message.class_id
                self.offer(self.children)
            case LobbyState():
                self.lobby, self.has_heard_lobby = message, True
                is_playing = message.mine and all(
                    each.id != message.mine for each in message.tables
                )
                self.table = self.table if is_playing else None
            case messages.SeatStates() if self.table:
                self.table.seat_states = message
            case Report():
                self._keep(message)

    def _keep(self, report: Report) -> None:
        """What is noted again still counts once."""
        laptop = self._laptop
        pupil = laptop.pupils.gone().get(report.pupil) or report.pupil
        if not pupil or laptop.pupils.find(pupil):
            at, lesson = time.time(), laptop.lesson.id if laptop.lesson else ""
            # A final report comes once the table has ended: in the next lesson, or days later.
            if report.final and (stored := laptop.results.find(pupil, report.key)):
                at, lesson = stored.at, stored.lesson
            result = result_of(report, at, lesson)._replace(pupil=pupil)
            laptop.results.note(result, report.asked)
        if report.final and laptop.database.is_saving:
            self._send(messages.ReportSaved(report.key, report.seat))
