"""Gives the screens of the laptop that opened a room their view of it."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256

from cardtable.room import SERVING, folder_of
from cardtable.room.client import RoomClient
from cardtable.room.client_connection import Ticket
from cardtable.room.discovery import LONGEST_NAME
from cardtable.room.errors import Trouble
from cardtable.room.frame_priority import FramePriority
from cardtable.room.messages import TableChoice, Welcome
from cardtable.room.network import Address, Network
from cardtable.room.network_thread import NetworkThread
from cardtable.room.server_connections import Overview, ServerConnections
from cardtable.room.store import RoomStore
from cardtable.room.validation import is_playable
from cardtable.school.laptop import Laptop
from cardtable.school.laptop_statuses import laptop_name
from cardtable.school.sync.folder_worker import FolderWorker


class RoomServer:
    """Use it on the window's thread, with `wake` and `pump` as for `RoomClient`. Nothing waits."""

    _connections: ServerConnections

    def __init__(
        self,
        laptop: Laptop,
        wake: Callable[[], object],
        network: Network | None = None,
        *,
        folder_worker: FolderWorker | None = None,
    ) -> None:
        """The `folder_worker`'s `on_news` is called when a class's message has come."""
        self._folder_worker = folder_worker or FolderWorker(laptop)
        self.overview = Overview()
        self.frame_priority = FramePriority()
        self._laptop, self._network = laptop, network or Network.usual()
        self._store, self._thread = RoomStore(folder_of(laptop)), NetworkThread(wake)
        # This laptop's own children play through it. Among the laptops, its id is `members.OWN`.
        self.own = RoomClient(laptop, wake, self._network, beside=self._thread)

    def open(self, class_id: str = "", name: str = "") -> None:
        """Once. With `class_id` it is that class's room, with laptops and tables of its own."""
        if self._laptop.admin.rooms:
            self._thread.do(self._open, class_id, name)
        else:
            self.overview = Overview(trouble=Trouble.FORBIDDEN)

    def reopen(self) -> None:
        """In place of `open`: the room that was open when the program last ended."""
        self.open(*self._store.read(SERVING, tuple[str, str]) or ())

    def pump(self) -> bool:
        """It serves `own` too."""
        return self._thread.pump()

    def close(self, *, for_good: bool = False) -> None:
        """Laptops and tables are kept either way. `for_good` ends `was_serving`."""
        if for_good:
            self._thread.do(self._store.remove, SERVING)
        self._thread.close()

    def let_in(self, wanted: bool = True) -> None:
        """Each time, `overview.code` is new, unless the room is a class's."""
        self._change(lambda server: server.join_code.open() if wanted else server.join_code.shut())

    def remove(self, laptop: str) -> None:
        self._change(lambda server: server.remove(laptop))

    def let_children_choose(self, wanted: bool) -> None:
        self._change(lambda server: server.lobby.let_children_choose(wanted))

    def seat(self, tables: Iterable[Sequence[str]], choice: TableChoice) -> None:
        """Start a table for each list of laptops: made by hand, or by `grouping.group`."""
        if not is_playable(choice):
            raise ValueError(f"{choice} cannot be played")
        groups = [tuple(each) for each in tables]

        def seat_all(server: ServerConnections) -> None:
            server.lobby.stand(*(laptop for each in groups for laptop in each))
            for laptops in groups:
                server.lobby.seat(laptops, choice)

        self._change(seat_all)

    def unseat(self, laptops: Iterable[str]) -> None:
        """The computer takes their seats. A table that is left with no child ends."""
        leaving = tuple(laptops)
        self._change(lambda server: server.lobby.stand(*leaving))

    def _change(self, change: Callable[[ServerConnections], object]) -> None:
        def run() -> None:
            change(self._connections)
            self._connections.tick()

        if self._laptop.admin.rooms:
            self._thread.do(run)

    def _show(self, overview: Overview) -> None:
        self.overview = overview

    # On the room's thread.

    def _open(self, class_id: str, name: str) -> None:
        def opened(address: Address, welcome: Welcome) -> None:
            self._store.write(SERVING, (class_id, name))
            self._thread.tell(self.own.come_back, Ticket(welcome, str(address)))

        def show(overview: Overview) -> None:
            self._thread.tell(self._show, overview)

        def announce() -> None:
            self._folder_worker.on_news()

        store = self._store.within(sha256(class_id.encode()).hexdigest()[:16])
        shown = (name or laptop_name())[:LONGEST_NAME]
        self._connections = ServerConnections(
            self._laptop,
            store,
            self._network,
            shown,
            class_id,
            show,
            announce,
            self.frame_priority.give_way,
        )
        self._thread.spawn(self._connections.run(opened))
