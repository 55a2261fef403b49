"""Runs the server's sockets and timers, on the network thread."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import AsyncExitStack
from itertools import count
from typing import NamedTuple

from attrs import evolve

from cardtable.engine.moves import Move
from cardtable.room import messages
from cardtable.room.channel import (
    ENDED,
    LARGE,
    MEDIUM,
    Channel,
    ProtocolError,
    RateLimiter,
    cost_of,
)
from cardtable.room.discovery import DiscoveryResponder
from cardtable.room.errors import Refused, Trouble
from cardtable.room.handshake import admit
from cardtable.room.join_code import JoinCode
from cardtable.room.lobby import Lobby
from cardtable.room.members import OWN, Members
from cardtable.room.messages import Child, Dismissed, LobbyState, Welcome
from cardtable.room.network import Address, Network
from cardtable.room.server_sync import ServerSync
from cardtable.room.shared_table import SharedTable, TableSummary
from cardtable.room.store import RoomStore
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Lesson, lesson_for
from cardtable.workers import start_workers

# Messages from one laptop: a second, and at once. A laptop holds itself to half of each.
RATE, BURST = 200, 600
_TICK_SECONDS = 0.2
# Connections that have yet to prove themselves: from one address, and in all.
_UNPROVEN_FROM_ONE, _UNPROVEN_IN_ALL = 40, 200
# Turns of the loop in which a connection that asyncio has accepted reaches its handler.
_HANDOVER_TURNS = 5
_NO_LESSON = Lesson()
_log = logging.getLogger(__name__)


class JoinedLaptop(NamedTuple):
    """A laptop that has joined, as the server sees it."""

    id: str
    name: str
    here: bool
    children: tuple[Child, ...]
    # The id of its table, or empty.
    table: str


class Overview(NamedTuple):
    # What to type on a laptop that cannot find the room. Empty until it is open.
    addresses: tuple[str, ...] = ()
    # The pictures, while laptops are being let in.
    code: tuple[str, ...] = ()
    laptops: tuple[JoinedLaptop, ...] = ()
    lobby: LobbyState = LobbyState()
    trouble: Trouble | None = None
    # Of the tables that have started.
    summaries: tuple[TableSummary, ...] = ()


class ServerConnections:
    def __init__(
        self,
        laptop: Laptop,
        store: RoomStore,
        network: Network,
        name: str,
        class_id: str,
        show: Callable[[Overview], None],
        announce: Callable[[], None],
        give_way: Callable[[], None],
    ) -> None:
        self._give_way = give_way
        self._laptop, self._network, self._show = laptop, network, show
        self._name, self._class_id = name, class_id
        self.join_code = JoinCode(lambda: laptop.keys.pictures(class_id))
        self.members = Members(store, give_way)
        self._sync = ServerSync(laptop, self.members, class_id, announce) if class_id else None
        self._edition = -1
        self._deleted: set[str] = set()
        self._lessons = self._lessons_now()
        self.lobby = Lobby(self.members, store, self._sync, self._lesson_of)
        self.lobby.games = laptop.admin.games or self.lobby.games
        self._unproven: Counter[str] = Counter()
        self._handshake_limits: dict[str, RateLimiter] = {}
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._workers: ProcessPoolExecutor | None = None
        self._addresses: tuple[str, ...] = ()
        self._is_open = False
        self._shown = Overview()

    def _lessons_now(self) -> Sequence[Lesson]:
        """The class's, or in any other room this laptop's own."""
        if self._class_id:
            return self._laptop.current_class.lessons_of(self._class_id)
        return [evolve(lesson, only=())] if (lesson := self._laptop.lesson) else []

    def _lesson_of(self, pupil: str) -> Lesson:
        return lesson_for({pupil}, self._lessons) or _NO_LESSON

    def _follow_database(self) -> None:
        if self._edition != self._laptop.database.edition:
            self._edition, self._lessons = self._laptop.database.edition, self._lessons_now()
            deleted = self._laptop.pupils.deleted()
            if deleted != self._deleted:
                self._deleted = deleted
                self.lobby.forget(deleted)

    async def run(self, on_open: Callable[[Address, Welcome], None]) -> None:
        """Until it is cancelled."""
        async with AsyncExitStack() as stack:
            stack.callback(self._shut_down)
            try:
                port = await self._listen(stack)
            except OSError:
                self._show(Overview(trouble=Trouble.PORT_TAKEN))
                return
            self._is_open = True
            on_open(Address(self._network.only or "127.0.0.1", port), self._welcome(OWN))
            for tick in count():
                if tick % 25 == 0:  # the laptop may have moved to another network
                    hosts = self._network.own_hosts()
                    self._addresses = tuple(str(Address(host, port)) for host in hosts)
                try:
                    self.tick()
                except Exception:
                    _log.exception("The room's round failed.")
                await asyncio.sleep(_TICK_SECONDS)

    async def _listen(self, stack: AsyncExitStack) -> int:
        host, port = self._network.listens_at
        # It starts only once it is sure to be closed, or a room that shuts at once keeps its port.
        listener = await asyncio.start_server(self._serve, host, port, start_serving=False)
        stack.push_async_callback(_stop_listening, listener)
        await listener.start_serving()
        port = int(listener.sockets[0].getsockname()[1])
        beacon, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: DiscoveryResponder(self._network, self._describe), (host, port)
        )
        stack.callback(beacon.close)
        return port

    def _shut_down(self) -> None:
        for laptop, channel in self.members.channels.items():
            self.members.known[laptop].seen_at = time.time()
            channel.send(Dismissed(Trouble.CLOSED.value))
            channel.close()
        self.members.save()
        if self._workers:
            self._workers.shutdown(wait=False, cancel_futures=True)

    def _describe(self) -> dict[str, str]:
        join_code = "open" if self.join_code.code else "shut"
        return {"room": self.members.room, "name": self._name, "door": join_code}

    def _welcome(self, laptop: str) -> Welcome:
        key = self.members.known[laptop].key
        return Welcome(self.members.room, self._name, self._class_id, laptop, key)

    # A connection.

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        channel, laptop = Channel(reader, writer), ""
        try:
            laptop = await self._admit(channel)
            if self.members.known[laptop].removed:
                channel.send(Dismissed(Trouble.REMOVED.value))
                return
            self._disconnect(laptop)
            self.members.channels[laptop] = channel
            channel.send(self._welcome(laptop))
            self.lobby.arrive(laptop)
            self.tick()
            await self._exchange_messages(laptop, channel)
        except Refused as refusal:
            channel.greet(refused=refusal.trouble.value)
        except (*ENDED, ValueError) as error:
            _log.info("The connection from %s ended: %r", channel.host, error)
        except asyncio.CancelledError:
            if laptop:
                channel.send(Dismissed(Trouble.CLOSED.value))
        finally:
            if self.members.channels.get(laptop) is channel:
                self._disconnect(laptop)
            channel.close()

    async def _admit(self, channel: Channel) -> str:
        host, unproven = channel.host, self._unproven
        crowded = unproven[host] >= _UNPROVEN_FROM_ONE or unproven.total() >= _UNPROVEN_IN_ALL
        if crowded or not self._network.is_local(host):
            raise ProtocolError("not let in")
        # Each key exchange costs the tables some hundredths of a second.
        handshake_limit = self._handshake_limits.setdefault(
            host, RateLimiter(2, 2 * _UNPROVEN_FROM_ONE)
        )
        unproven[host] += 1
        try:
            await asyncio.sleep(handshake_limit.spend())
            return await admit(channel, self.members, self.join_code, self._note_outdated)
        finally:
            unproven[host] -= 1

    def _note_outdated(self, laptop: str) -> None:
        if self._sync:
            self._sync.note_outdated(laptop)

    async def _exchange_messages(self, laptop: str, channel: Channel) -> None:
        limiter = RateLimiter(RATE, BURST)
        while True:
            sealed = await channel.read(LARGE if self._class_id else MEDIUM)
            if self.members.channels.get(laptop) is not channel:
                return
            if limiter.spend(cost_of(len(sealed))):
                raise ProtocolError("flooding")
            self._give_way()
            await self._receive(laptop, channel.open(sealed, messages.ToServer))
            await asyncio.sleep(0)  # the other laptops' turn

    async def _receive(self, laptop: str, message: messages.ToServer) -> None:
        match message:
            case messages.Heartbeat():
                self.members.send(laptop, message)
            case messages.ClassMessage() | messages.SignedIn() | messages.ResultStamps():
                if not self._sync:
                    raise ProtocolError("this room carries games alone")
                await self._sync.receive(laptop, message)
            case messages.AtTable():
                self.lobby.receive(laptop, message)
                if table := self.lobby.table_of(laptop):
                    self._update_table(table)
            case messages.ChildrenPresent(children):
                # Its laptop may not have heard yet that a child has been deleted.
                living = tuple(each for each in children if each.pupil not in self._deleted)
                self.lobby.receive(laptop, messages.ChildrenPresent(living))
                self.tick()
            case _:
                self.lobby.receive(laptop, message)
                self.tick()

    def _disconnect(self, laptop: str) -> None:
        if channel := self.members.channels.pop(laptop, None):
            channel.close()
            self.members.known[laptop].seen_at = time.time()
            self.lobby.drop(laptop)
            if self._sync:
                self._sync.drop(laptop)

    def remove(self, laptop: str) -> None:
        if laptop in self.members.known and laptop != OWN:
            self.lobby.stand(laptop)
            self.members.send(laptop, Dismissed(Trouble.REMOVED.value))
            self._disconnect(laptop)
            self.members.remove(laptop)
            if self.join_code.code:
                self.join_code.open()  # with new pictures, unless they are a class's

    # Time.

    def tick(self) -> None:
        """Tell everybody whatever has changed."""
        if not self._is_open:  # its overview would hide why, or read as there being no network
            return
        self._follow_database()
        if self._sync:
            self._sync.tick()
        self.lobby.end_old_tables()
        for table in self.lobby.tables.values():
            self._update_table(table)
        self.lobby.send_lobby()
        seated = (laptop for table in self.lobby.tables.values() for laptop in table.laptops)
        listed = {*self.members.current, *seated}
        laptops = tuple(self._member(id) for id in self.members.known if id in listed)
        trouble = Trouble.TOO_MANY_CODES if self.join_code.has_too_many_guesses else None
        lobby = self.lobby.state()
        summaries = tuple(each.summary() for each in self.lobby.tables.values())
        overview = Overview(
            self._addresses, self.join_code.code, laptops, lobby, trouble, summaries
        )
        if overview != self._shown:
            self._shown = overview
            self._show(overview)

    def _member(self, id: str) -> JoinedLaptop:
        members = self.members
        here, children = id in members.channels, members.children.get(id, ())
        return JoinedLaptop(id, members.known[id].name, here, children, self.lobby.table_id_of(id))

    def _update_table(self, table: SharedTable) -> None:
        self._give_way()
        table.host.computers.delegate = self._delegate
        table.watch()
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if (seconds := table.host.wakes_in) is not None:
            loop = asyncio.get_running_loop()
            self._alarms[table.id] = loop.call_later(seconds, self._wake, table.id)

    def _wake(self, id: str) -> None:
        del self._alarms[id]
        self._give_way()
        if table := self.lobby.tables.get(id):
            table.host.wake()
            self._update_table(table)

    def _delegate(self, choose: Callable[[], Move]) -> Future[Move] | None:
        try:
            self._workers = self._workers or start_workers(2)
            return self._workers.submit(choose)
        except (BrokenExecutor, OSError):
            _log.exception("No worker could be started.")
            self._workers = None
            return None


async def _stop_listening(listener: asyncio.Server) -> None:
    """Closing it in the middle of a handover would leave that connection open."""
    for each in listener.sockets:
        asyncio.get_running_loop().remove_reader(each.fileno())
    for _ in range(_HANDOVER_TURNS):
        await asyncio.sleep(0)
    listener.close()
