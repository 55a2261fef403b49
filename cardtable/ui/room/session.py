"""The one object that joins a room to the window. Get it from `usher.presence_of`."""

import sys
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from cardtable.games import GAMES
from cardtable.play.players import CHILDRENS_ANIMALS, Player
from cardtable.play.setup import Setup
from cardtable.room import was_holding, was_joined
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.messages import MOST_PEOPLE, Child
from cardtable.room.server import RoomServer
from cardtable.room.server_connections import Overview
from cardtable.school.child.offers import animal_of
from cardtable.school.pupils import USUAL
from cardtable.school.settings import load_settings
from cardtable.ui.window import Window

# How long the window may wait for the room's thread to hand over. Python's own is 5 ms.
_SWITCH_SECONDS = 0.001


class RoomSession(QObject):
    """A laptop holds a room, or is a guest in one, or neither. No method waits."""

    # Anything of `holder`, `overview` or `guest` may have changed. On the window's thread.
    changed = Signal()
    _woken = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window, self._laptop = window, window.laptop
        self._courier = window.classroom.courier
        # For letting in, removing and seating.
        self.holder: RoomServer | None = None
        # This laptop's own children play through it, whoever holds the room.
        self.guest: RoomClient | None = None
        # Whether a guest sits beside whoever is signed in.
        self.with_friend = False
        self._held_class = ""
        self._guest_animals: list[str] = []
        self._offered: object = None
        self._woken.connect(self._pump, Qt.ConnectionType.QueuedConnection)
        window.composed.connect(self._offer)
        window.frame_began.connect(self._claim_way)
        window.frame_ended.connect(self._release_way)
        window.closing.connect(self._end)

    @property
    def overview(self) -> Overview:
        return self.holder.overview if self.holder else Overview()

    @property
    def class_id(self) -> str:
        """Empty unless it is a class's own room."""
        return self._held_class or (self.guest.class_id if self.guest and self.belongs else "")

    @property
    def belongs(self) -> bool:
        """Whether there is a room, though it may be out of reach just now."""
        stage = self.guest and self.guest.stage
        return bool(self.holder) or stage in (ConnectionState.IN, ConnectionState.COMING_BACK)

    def hold(self, class_id: str = "", name: str = "") -> RoomServer:
        """Open a room, in place of any other. With `class_id` it is that class's."""
        if self.holder and self.class_id == class_id and self.overview.addresses:
            return self.holder
        self.leave()
        holder, self._held_class = self._new_holder(), class_id
        holder.open(class_id, name)
        self.changed.emit()
        return holder

    def visit(self) -> RoomClient:
        """For looking and joining. It closes the room that this laptop holds."""
        if self.holder:
            self.leave()
        self.guest = self.guest or RoomClient(self._laptop, self._wake, courier=self._courier)
        return self.guest

    def come_back(self) -> None:
        """To wherever the laptop was when the program last ended."""
        if was_holding(self._laptop):
            self._new_holder().reopen()
        elif was_joined(self._laptop):
            self.visit().come_back()

    def leave(self) -> None:
        """Close the room, or leave it. The next start does not come back to it."""
        if self.holder:
            self.holder.close(for_good=True)
        elif self.guest:
            self.guest.leave()
            self.guest.close()
        self.holder = self.guest = self._offered = None
        self._held_class = ""
        self.changed.emit()

    def _new_holder(self) -> RoomServer:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.holder = RoomServer(self._laptop, self._wake, courier=self._courier)
        self.guest = self.holder.own
        return self.holder

    def _claim_way(self) -> None:
        if self.holder:
            self.holder.right_of_way.claim()

    def _release_way(self) -> None:
        if self.holder:
            self.holder.right_of_way.release()

    def _end(self) -> None:
        if end := self.holder or self.guest:
            end.close()
        self.holder = self.guest = None

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the window has gone
            self._woken.emit()

    def _pump(self) -> None:
        if (end := self.holder or self.guest) and end.pump():
            self._offer()
            self.changed.emit()

    # Who is at this laptop.

    def _offer(self) -> None:
        """Never while it has seats, which other children would forfeit."""
        guest, laptop = self.guest, self._laptop
        if (
            not guest
            or guest.stage is not ConnectionState.IN
            or guest.place
            or not guest.has_heard_lobby
        ):
            return
        # A class's laptop at which nobody sits is given no seat.
        has_guest = self.window.playing_as_guest or not self.class_id
        count = MOST_PEOPLE if self.with_friend else int(has_guest)
        situation = laptop.playing, count, laptop.settings.setups, laptop.lesson
        if situation != self._offered:
            self._offered = situation
            guest.offer(self._children(guest, count))

    def _children(self, guest: RoomClient, at_least: int) -> list[Child]:
        people = [(animal_of(pupil), pupil.id) for pupil in self._laptop.playing]
        guests = max(0, at_least - len(people))
        if len(self._guest_animals) < guests:
            seated = (each for table in guest.lobby.tables for each in table.people)
            taken = [each[0] for each in (*people, *guest.lobby.standing, *seated)]
            self._guest_animals = sorted(CHILDRENS_ANIMALS, key=taken.count)[:MOST_PEOPLE]
        people += [(animal, "") for animal in self._guest_animals[:guests]]
        return [Child(*each, self._help_for(at)) for at, each in enumerate(people)]

    def _help_for(self, at: int) -> dict[str, str]:
        """As this child last played each game, or as the lesson sets it for them."""
        laptop = self._laptop
        pupil = laptop.playing[at] if at < len(laptop.playing) else None
        settings = laptop.settings
        if pupil and at:
            settings = load_settings(laptop.database, pupil.id, settings)
        helps = {}
        for name in settings.setups.keys() & GAMES.keys():
            players = Setup.from_json(GAMES[name], settings.setups[name]).players
            people = [each for each in players if each.is_person] or [Player()]
            helps[name] = people[0].help
        for activity in laptop.lesson.activities if laptop.lesson else ():
            helps[activity.game.name] = activity.version_for(pupil.version if pupil else USUAL).help
        return helps
