"""Connects a laptop to its room, and reconnects it. It runs on the network thread."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import aclosing, closing, suppress
from time import monotonic
from typing import NamedTuple

from cardtable.room import JOINED, messages
from cardtable.room.channel import (
    BEAT_SECONDS,
    ENDED,
    LARGE,
    Channel,
    ProtocolError,
    RateLimiter,
    cost_of,
)
from cardtable.room.client_sync import ClientSync
from cardtable.room.discovery import LONGEST_NAME, PATIENCE_SECONDS, FoundRoom, search
from cardtable.room.errors import Refused, Trouble, is_refusal_by_macos
from cardtable.room.join_code import password_of
from cardtable.room.members import OWN
from cardtable.room.messages import PROTOCOL, RECORDS, Dismissed, Heartbeat, Hello, Welcome
from cardtable.room.network import Address, Network
from cardtable.room.store import RoomStore
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import laptop_name
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.sync.folder_worker import FolderWorker

_CONNECT_SECONDS = 4.0
_SYNC_SECONDS = 0.3
_FIRST_RETRY, _LONGEST_RETRY = 0.2, 3.0
# Half of what the server allows.
_RATE, _BURST = 100, 300


class Ticket(NamedTuple):
    """Holds what a laptop needs to come back to a room."""

    welcome: Welcome
    address: str
    # The run of the program that was last welcomed. It tells a laptop from a copy of it.
    run: str = ""


class ClientConnection:
    """It passes `on_message` each message, and the trouble whenever it is out of its room."""

    def __init__(
        self,
        store: RoomStore,
        network: Network,
        laptop: Laptop,
        folder_worker: FolderWorker,
        on_message: Callable[[messages.ToClient | Trouble], None],
    ) -> None:
        self._store, self._network, self._on_message = store, network, on_message
        self._laptop, self._folder_worker = laptop, folder_worker
        # A laptop may serve several classes. The room that it was last in comes first.
        self._tickets: list[Ticket] = []
        self._run = secrets.token_hex(8)
        self._outgoing: asyncio.Queue[bytes] | None = None

    def load(self) -> None:
        self._tickets = list(self._store.read(JOINED, tuple[Ticket, ...]) or ())

    def keep(self, ticket: Ticket) -> None:
        others = (each for each in self._tickets if each.welcome.room != ticket.welcome.room)
        self._set_tickets([ticket, *others])

    def forget(self) -> None:
        """Forgets the room that the laptop was last in."""
        self._set_tickets(self._tickets[1:])

    def _set_tickets(self, tickets: list[Ticket]) -> None:
        if tickets != self._tickets:
            self._store.write(JOINED, tuple(tickets)) if tickets else self._store.remove(JOINED)
        self._tickets = tickets

    def send(self, message: messages.ToServer) -> None:
        """Dropped while there is no connection: each new one begins from how things stand."""
        if self._outgoing:
            self._outgoing.put_nowait(RECORDS.write(message).encode())

    def look(self) -> aclosing[AsyncGenerator[tuple[FoundRoom, ...] | Trouble]]:
        return aclosing(
            search(self._network, lambda: self._network.places_to_search(self._laptop.admin))
        )

    async def _addresses_of_known_rooms(self) -> dict[str, str]:
        """Looks until one of them answers, or for as long as one might."""
        known, until = {each.welcome.room for each in self._tickets}, monotonic() + PATIENCE_SECONDS
        async with self.look() as results:
            async for rooms in results:
                if isinstance(rooms, Trouble):
                    break
                found = {each.id: each.address for each in rooms if each.id in known}
                if found or monotonic() > until:
                    return found
        return {}

    async def join(self, address: str, code: Sequence[str]) -> None:
        """Raises Refused if the laptop is not let in. Otherwise it stays until cancelled."""
        await self._stay_connected(address, password_of(code))
        await self.stay()

    async def stay(self) -> None:
        """Come back, again and again. Raises Refused once there is no room to come back to."""
        wait = _FIRST_RETRY
        while self._tickets:
            await asyncio.sleep(0 if wait == _FIRST_RETRY else wait)
            try:
                await self._come_back()
                await asyncio.sleep(wait := _FIRST_RETRY)
            except Refused as refusal:
                if refusal.trouble is Trouble.REMOVED:
                    raise
                self._on_message(refusal.trouble)
                wait = min(2 * wait, _LONGEST_RETRY)
        raise Refused(Trouble.UNKNOWN)

    async def _come_back(self) -> None:
        last = self._tickets[0]
        try:
            return await self._return_with(last)
        except Refused as refusal:
            if refusal.trouble is Trouble.REMOVED or last.welcome.laptop == OWN:
                raise
            found = await self._addresses_of_known_rooms()
            for ticket in self._tickets:
                moved = ticket._replace(address=found.get(ticket.welcome.room, ""))
                if moved.address and moved != last:
                    return await self._return_with(moved)
            raise

    async def _return_with(self, ticket: Ticket) -> None:
        await self._stay_connected(ticket.address, ticket.welcome.key.encode(), ticket)

    async def _stay_connected(
        self, address: str, password: bytes, ticket: Ticket | None = None
    ) -> None:
        """Returns once a connection that was made has ended."""
        last = ticket.welcome if ticket else None
        hello = Hello(laptop_name()[:LONGEST_NAME], self._run, ticket.run if ticket else "")
        room, laptop = (last.room, last.laptop) if last else ("", "")
        with closing(await self._connect(address, laptop)) as channel:
            try:
                first = await _prove(channel, password, room, laptop, hello)
            except ENDED:
                raise Refused(Trouble.LOST) from None
            if isinstance(first, Welcome):
                # A room that was joined for games cannot later claim to be a class's.
                if last and (first.room, first.class_id) != (last.room, last.class_id):
                    raise Refused(Trouble.UNKNOWN)
                self.keep(Ticket(first, address, self._run))
                room, trouble = first.room, await self._exchange_messages(channel, first)
            else:
                trouble = _trouble(first.trouble)
        if trouble is Trouble.REMOVED:
            self._set_tickets([each for each in self._tickets if each.welcome.room != room])
            raise Refused(trouble)
        self._on_message(trouble)

    async def _connect(self, text: str, laptop: str) -> Channel:
        address: Address = await asyncio.to_thread(self._network.resolve, text)
        named = self._laptop.admin.room if laptop != OWN else ""
        if named and address != await asyncio.to_thread(self._network.resolve, named):
            raise Refused(Trouble.ONLY_ONE)
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                return Channel(*await asyncio.open_connection(*address))
        except TimeoutError:
            raise Refused(Trouble.FIREWALL) from None
        except ConnectionRefusedError:
            raise Refused(Trouble.CLOSED) from None
        except OSError as error:
            trouble = Trouble.MAC_REFUSES if is_refusal_by_macos(error) else Trouble.NO_NETWORK
            raise Refused(trouble) from None

    async def _exchange_messages(self, channel: Channel, welcome: Welcome) -> Trouble:
        outgoing = self._outgoing = asyncio.Queue()
        tasks, sync = [asyncio.create_task(_send_outgoing(channel, outgoing))], None
        if welcome.class_id and welcome.laptop != OWN:
            sync = ClientSync(self._laptop, welcome.class_id, self._folder_worker, self.send)
            tasks.append(asyncio.create_task(_keep_syncing(sync, channel)))
        try:
            message: messages.ToClient = welcome
            while not isinstance(message, Dismissed):
                if isinstance(message, messages.ClassMessage | messages.Wanted):
                    if not sync:
                        raise ProtocolError("this room carries games alone")
                    sync.receive(message)
                elif not isinstance(message, Heartbeat):
                    self._on_message(message)
                message = channel.open(await channel.read(LARGE), messages.ToClient)
            return _trouble(message.trouble)
        except ENDED:
            return Trouble.LOST
        finally:
            if self._outgoing is outgoing:
                self._outgoing = None
            for task in tasks:
                task.cancel()


async def _prove(
    channel: Channel, password: bytes, room: str, laptop: str, hello: Hello
) -> Welcome | Dismissed:
    ours = channel.begin_exchange(password, room, as_server=False)
    channel.greet(room=room, laptop=laptop, pake=ours)
    channel.end_exchange((await _reply(channel)).get("pake", ""))
    channel.send(hello)
    await _reply(channel)
    first: Welcome | Dismissed = channel.open(await channel.read(LARGE), Welcome | Dismissed)
    return first


async def _reply(channel: Channel) -> Mapping[str, str]:
    protocol, words = await channel.read_greeting()
    if protocol != PROTOCOL:
        raise Refused(Trouble.SERVER_IS_OLDER if protocol < PROTOCOL else Trouble.THIS_IS_OLDER)
    if "refused" in words:
        trouble = _trouble(words["refused"])
        # Anybody could say this in the clear, so it must not make the laptop give up.
        raise Refused(Trouble.UNKNOWN if trouble is Trouble.REMOVED else trouble)
    return words


async def _send_outgoing(channel: Channel, outgoing: asyncio.Queue[bytes]) -> None:
    limiter, loop = RateLimiter(_RATE, _BURST), asyncio.get_running_loop()
    beat = RECORDS.write(Heartbeat()).encode()
    while True:
        # The server answers each beat, so this laptop hears from it however much it says itself.
        channel.write(channel.seal(beat))
        with suppress(TimeoutError):
            next_beat = loop.time() + BEAT_SECONDS
            while loop.time() < next_beat:
                async with asyncio.timeout_at(next_beat):
                    data = await outgoing.get()
                channel.write(channel.seal(data))
                if too_soon := limiter.spend(cost_of(len(data))):
                    await asyncio.sleep(too_soon)


async def _keep_syncing(sync: ClientSync, channel: Channel) -> None:
    try:
        while True:
            sync.tick()
            await asyncio.sleep(_SYNC_SECONDS)
    except DatabaseError:
        channel.abort()


def _trouble(word: str) -> Trouble:
    return next((each for each in Trouble if each.value == word), Trouble.LOST)
