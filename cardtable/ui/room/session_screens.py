"""Takes a laptop's children to the lobby and to their seats."""

from PySide6.QtCore import QObject, Qt

from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.client_table import ClientTable
from cardtable.room.errors import Trouble
from cardtable.ui.paused import Paused
from cardtable.ui.prompt import Prompt
from cardtable.ui.room.lobby import LobbyPage
from cardtable.ui.room.open_or_join import OpenOrJoin
from cardtable.ui.room.page import RoomScreen
from cardtable.ui.room.server_page import ServerPage
from cardtable.ui.room.session import RoomSession
from cardtable.ui.room.shared_table import SharedTableScreen
from cardtable.ui.screen_stack import Layer
from cardtable.ui.screens.base_table import BaseTableScreen
from cardtable.ui.window import Window


class SessionScreens(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self.presence = window, RoomSession(window)
        # The place that was last shown, and the game that the children have got up from.
        self._shown: ClientTable | None = None
        self._left = ""
        self._was_in = False
        self.presence.changed.connect(self._take_news)
        window.composed.connect(self._show_to_seats, Qt.ConnectionType.QueuedConnection)

    def show_lobby(self) -> None:
        self._window.go_home(LobbyPage(self.presence))

    def show_doorway(self) -> None:
        self._window.push(OpenOrJoin(self.presence, self.show_lobby))

    def _is_showing(self, kind: type[Layer]) -> bool:
        return any(isinstance(each, kind) for each in self._window.screens)

    def _take_news(self) -> None:
        window, guest = self._window, self.presence.guest
        was_in, self._was_in = self._was_in, self.presence.belongs
        invites = bool(guest and guest.stage is ConnectionState.IN and guest.lobby.children_choose)
        before = window.in_room, window.room_has_tables
        window.in_room, window.room_has_tables = self._was_in, invites
        if was_in and guest and guest.trouble is Trouble.REMOVED and self._is_showing(LobbyPage):
            self._go(Prompt(window, guest.trouble.words, picture="laptop"))
        if isinstance(window.top, RoomScreen):
            window.top.follow()
        self._show_to_seats()
        if self._is_showing(RoomScreen) or before != (window.in_room, window.room_has_tables):
            window.refresh()

    def _show_to_seats(self) -> None:
        guest = self.presence.guest
        place = guest.place if guest else None
        if not guest or not place:
            if self._is_showing(SharedTableScreen):
                chooses = guest and guest.lobby.children_choose
                self._go(LobbyPage(self.presence)) if chooses else self._go()
        elif place.key == self._left:
            if place is not self._shown:  # the holder did not hear
                self._shown = place
                guest.stand()
        elif isinstance(self._window.top, LobbyPage) or (
            place is not self._shown and self._is_free
        ):
            self._seat(guest, place)

    @property
    def _is_free(self) -> bool:
        """A grown-up is never interrupted, and a game on this laptop only by the teacher."""
        if self._is_showing(SharedTableScreen):
            return True
        in_a_game = self._is_showing(BaseTableScreen) and not self.presence.class_id
        # The lobby beneath the room's own page has locked the gate again.
        return not (self._window.unlocked or self._is_showing(ServerPage) or in_a_game)

    def _seat(self, guest: RoomClient, place: ClientTable) -> None:
        window, playback, self._shown = self._window, place.playback, place
        ids = (playback.seating.players[seat].pupil for seat in playback.seats)
        pupils = list(filter(None, map(window.laptop.pupils.find, ids)))
        if {each.id for each in pupils} != {each.id for each in window.laptop.playing}:
            window.sign_in(pupils)  # after a restart
        self._go(LobbyPage(self.presence), SharedTableScreen(window, guest, place, self._get_up))
        if window.is_paused:
            playback.attend(False, window.tempo)

    def _get_up(self) -> None:
        if (guest := self.presence.guest) and guest.place:
            self._left = guest.place.key
            guest.stand()
        self._go(LobbyPage(self.presence))

    def _go(self, *screens: Layer) -> None:
        pauses = [each for each in self._window.screens if isinstance(each, Paused)]
        self._window.go_home(*screens, *pauses)


def usher_of(window: Window) -> SessionScreens:
    """The window's only one, made when it is first wanted."""
    return window.findChild(SessionScreens) or SessionScreens(window)


def presence_of(window: Window) -> RoomSession:
    return usher_of(window).presence
