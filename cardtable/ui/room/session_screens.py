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
from cardtable.ui.screens.sign_in import WhoIsPlaying
from cardtable.ui.window import Window


class SessionScreens(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self.session = window, RoomSession(window)
        # The table that was last shown, and the game that the children have got up from.
        self._shown: ClientTable | None = None
        self._left = ""
        # The game for whose children the laptop has asked, since it had nobody signed in.
        self._asked_for = ""
        self._was_in = False
        self.session.changed.connect(self._take_news)
        window.composed.connect(self._show_to_seats, Qt.ConnectionType.QueuedConnection)

    def show_lobby(self) -> None:
        self._window.go_home(LobbyPage(self.session))

    def show_open_or_join(self) -> None:
        self._window.push(OpenOrJoin(self.session, self.show_lobby))

    def _is_showing(self, kind: type[Layer]) -> bool:
        return any(isinstance(each, kind) for each in self._window.screens)

    def _take_news(self) -> None:
        window, client = self._window, self.session.client
        was_in, self._was_in = self._was_in, self.session.belongs
        invites = bool(
            client and client.state is ConnectionState.IN and client.lobby.children_choose
        )
        before = window.in_room, window.room_has_tables
        window.in_room, window.room_has_tables = self._was_in, invites
        if was_in and client and client.trouble is Trouble.REMOVED and self._is_showing(LobbyPage):
            self._go(Prompt(window, client.trouble.words, picture="laptop"))
        if isinstance(window.top, RoomScreen):
            window.top.follow()
        self._show_to_seats()
        if self._is_showing(RoomScreen) or before != (window.in_room, window.room_has_tables):
            window.refresh()

    def _show_to_seats(self) -> None:
        client = self.session.client
        table = client.table if client else None
        if not client or not table:
            if self._is_showing(SharedTableScreen):
                chooses = client and client.lobby.children_choose
                self._go(LobbyPage(self.session)) if chooses else self._go()
        elif table.key == self._left:
            if table is not self._shown:  # the server did not hear
                self._shown = table
                client.stand()
        elif not self._has_its_players(table):
            self._shown = None
            if self._window.laptop.needs_name and self._asked_for != table.key and self._is_free:
                self._asked_for = table.key
                self._go(WhoIsPlaying(self._window, together=len(table.playback.seats) > 1))
        elif isinstance(self._window.top, LobbyPage) or (
            table is not self._shown and self._is_free
        ):
            self._seat(client, table)

    def _has_its_players(self, table: ClientTable) -> bool:
        """A class's laptop never signs a child in by itself: another may be sitting there."""
        laptop = self._window.laptop
        if self._is_showing(SharedTableScreen) and table is self._shown:
            return True
        is_theirs = table.pupils == {each.id for each in laptop.playing} and not laptop.needs_name
        return is_theirs or not laptop.has_class_list

    @property
    def _is_free(self) -> bool:
        """A grown-up is never interrupted, and a game on this laptop only by the teacher."""
        if self._is_showing(SharedTableScreen):
            return True
        in_a_game = self._is_showing(BaseTableScreen) and not self.session.class_id
        # The lobby beneath the room's own page has locked the gate again.
        return not (self._window.unlocked or self._is_showing(ServerPage) or in_a_game)

    def _seat(self, client: RoomClient, table: ClientTable) -> None:
        window, playback, self._shown = self._window, table.playback, table
        ids = (playback.seating.players[seat].pupil for seat in playback.seats)
        pupils = list(filter(None, map(window.laptop.pupils.find, ids)))
        if {each.id for each in pupils} != {each.id for each in window.laptop.playing}:
            window.sign_in(pupils)  # a family's laptop, after a restart
        self._go(LobbyPage(self.session), SharedTableScreen(window, client, table, self._get_up))
        if window.is_paused:
            playback.attend(False, window.tempo)

    def _get_up(self) -> None:
        if (client := self.session.client) and client.table:
            self._left = client.table.key
            client.stand()
        self._go(LobbyPage(self.session))

    def _go(self, *screens: Layer) -> None:
        pauses = [each for each in self._window.screens if isinstance(each, Paused)]
        self._window.go_home(*screens, *pauses)


def screens_of(window: Window) -> SessionScreens:
    """The window's only one, made when it is first wanted."""
    return window.findChild(SessionScreens) or SessionScreens(window)


def session_of(window: Window) -> RoomSession:
    return screens_of(window).session
