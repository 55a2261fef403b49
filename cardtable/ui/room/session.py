"""Connects the window to a room's server or client. Get it from `session_of`."""

import sys
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from cardtable.games import GAMES
from cardtable.play.players import CHILDRENS_ANIMALS, Player
from cardtable.play.setup import Setup
from cardtable.room import was_joined, was_serving
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.client_table import ClientTable
from cardtable.room.members import OWN
from cardtable.room.messages import MOST_PEOPLE, Child
from cardtable.room.server import RoomServer
from cardtable.room.server_connections import Overview
from cardtable.school.child.offers import version_here
from cardtable.school.child.players import animal_of
from cardtable.ui.keep_awake import KeepAwake
from cardtable.ui.window import Window

# How long the window may wait for the room's thread to hand over. Python's own is 5 ms.
_SWITCH_SECONDS = 0.001


class RoomSession(QObject):
    """A laptop holds a room, or has joined one, or neither. No method waits."""

    # Anything of `server`, `overview` or `client` may have changed. On the window's thread.
    changed = Signal()
    _woken = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window, self._laptop = window, window.laptop
        self._folder_worker = window.classroom.folder_worker
        # For letting in, removing and seating.
        self.server: RoomServer | None = None
        # This laptop's own children play through it, whoever holds the room.
        self.client: RoomClient | None = None
        # Whether a guest sits beside whoever is signed in.
        self.with_friend = False
        self._served_class = ""
        self._guest_animals: list[str] = []
        self._offered: object = None
        self._awake = KeepAwake()
        self.changed.connect(self._stay_awake_for_others)
        self._woken.connect(self._pump, Qt.ConnectionType.QueuedConnection)
        window.composed.connect(self._offer)
        window.frame_began.connect(self._claim_frame)
        window.frame_ended.connect(self._release_frame)
        window.closing.connect(self._end)

    @property
    def overview(self) -> Overview:
        return self.server.overview if self.server else Overview()

    @property
    def class_id(self) -> str:
        """Empty unless it is a class's own room."""
        return self._served_class or (self.client.class_id if self.client and self.belongs else "")

    @property
    def belongs(self) -> bool:
        """Whether there is a room, though it may be out of reach just now."""
        state = self.client and self.client.state
        return bool(self.server) or state in (ConnectionState.IN, ConnectionState.COMING_BACK)

    def open_room(self, class_id: str = "", name: str = "") -> RoomServer:
        """Open a room, in place of any other. With `class_id` it is that class's."""
        if self.server and self.class_id == class_id and self.overview.addresses:
            return self.server
        self.leave()
        server, self._served_class = self._new_server(), class_id
        server.open(class_id, name)
        self.changed.emit()
        return server

    def become_client(self) -> RoomClient:
        """For looking and joining. It closes the room that this laptop holds."""
        if self.server:
            self.leave()
        self.client = self.client or RoomClient(
            self._laptop, self._wake, folder_worker=self._folder_worker
        )
        return self.client

    def come_back(self) -> None:
        """To wherever the laptop was when the program last ended."""
        if was_serving(self._laptop):
            self._new_server().reopen()
        elif was_joined(self._laptop):
            self.become_client().come_back()

    def leave(self) -> None:
        """Close the room, or leave it. The next start does not come back to it."""
        if self.server:
            self.server.close(for_good=True)
        elif self.client:
            self.client.leave()
            self.client.close()
        self.server = self.client = self._offered = None
        self._served_class = ""
        self.changed.emit()

    def _new_server(self) -> RoomServer:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.server = RoomServer(self._laptop, self._wake, folder_worker=self._folder_worker)
        self.client = self.server.own
        return self.server

    def _claim_frame(self) -> None:
        if self.server:
            self.server.frame_priority.claim()

    def _release_frame(self) -> None:
        if self.server:
            self.server.frame_priority.release()

    def _end(self) -> None:
        if end := self.server or self.client:
            end.close()
        self.server = self.client = None
        self._awake.set(False)

    def _stay_awake_for_others(self) -> None:
        overview = self.overview
        has_company = any(each.here and each.id != OWN for each in overview.laptops)
        self._awake.set(has_company or bool(overview.code))

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the window has gone
            self._woken.emit()

    def _pump(self) -> None:
        if (end := self.server or self.client) and end.pump():
            self._offer()
            self.changed.emit()

    # Who is at this laptop.

    def _offer(self) -> None:
        """While it has seats, only if a class's laptop has passed to other children."""
        client, laptop = self.client, self._laptop
        if (
            not client
            or client.state is not ConnectionState.IN
            or (client.table and not self._has_changed_hands(client.table))
            or not client.has_heard_lobby
        ):
            return
        # A class's laptop at which nobody sits is given no seat.
        self.with_friend &= not laptop.needs_name
        has_guest = laptop.playing_as_guest or not (self.class_id or laptop.needs_name)
        count = MOST_PEOPLE if self.with_friend else int(has_guest)
        situation = laptop.playing, count, laptop.settings.setups, laptop.lesson, client.table
        if situation != self._offered:
            self._offered = situation
            client.offer(self._children(client, count))

    def _has_changed_hands(self, table: ClientTable) -> bool:
        laptop = self._laptop
        is_others = table.pupils != {each.id for each in laptop.playing}
        return is_others and laptop.has_class_list and not laptop.needs_name

    def _children(self, client: RoomClient, at_least: int) -> list[Child]:
        people = [(animal_of(pupil), pupil.id) for pupil in self._laptop.playing]
        guests = max(0, at_least - len(people))
        if len(self._guest_animals) < guests:
            seated = (each for table in client.lobby.tables for each in table.people)
            taken = [each[0] for each in (*people, *client.lobby.standing, *seated)]
            self._guest_animals = sorted(CHILDRENS_ANIMALS, key=taken.count)[:MOST_PEOPLE]
        people += [(animal, "") for animal in self._guest_animals[:guests]]
        return [Child(*each, self._help_for(at)) for at, each in enumerate(people)]

    def _help_for(self, at: int) -> dict[str, str]:
        """As this child last played each game, or as the lesson sets it for them."""
        laptop = self._laptop
        pupil = laptop.playing[at] if at < len(laptop.playing) else None
        settings = laptop.settings_of(pupil.id) if pupil else laptop.settings
        helps = {}
        for name in settings.setups.keys() & GAMES.keys():
            players = Setup.from_json(GAMES[name], settings.setups[name]).players
            people = [each for each in players if each.is_person] or [Player()]
            helps[name] = people[0].help
        for activity in laptop.lesson.activities if laptop.lesson else ():
            helps[activity.game.name] = activity.version_for(version_here(laptop, pupil)).help
        return helps
