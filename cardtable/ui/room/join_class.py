"""Shows Join my class. The class's pictures take the place of the grown-ups' gate here."""

from cardtable.art.box import Box
from cardtable.room.client import ConnectionState
from cardtable.room.discovery import Found
from cardtable.room.errors import Trouble
from cardtable.stage.sheet import Sheet
from cardtable.ui.room.join_page import JoinPage
from cardtable.ui.room.session import RoomSession
from cardtable.words import Msg, msg

_NOT_A_CLASS = msg("That room is not a class's. Ask your teacher.")


class JoinClassPage(JoinPage):
    """Takes the pictures at once, while it is still looking for the room."""

    def __init__(self, session: RoomSession) -> None:
        super().__init__(session, session.window.go_home)
        self._is_waiting_for_room = False

    @property
    def title(self) -> Msg | str:
        return self._name or msg("Join my class")

    @property
    def _open_rooms(self) -> list[Found]:
        return [each for each in self._client.found if each.letting_in]

    @property
    def _listed_rooms(self) -> list[Found]:
        return self._open_rooms if not self._address and len(self._open_rooms) > 1 else []

    def back(self) -> None:
        if self._address and len(self._open_rooms) > 1:
            super().back()
        else:
            self._go_on() if self._has_joined_class else self.window.pop()

    def fill(self, sheet: Sheet, body: Box) -> None:
        if self._has_joined_class or self._listed_rooms:
            super().fill(sheet, body)
        else:
            self._put_pad(sheet, body)

    def _instruction(self) -> Msg:
        if self._is_waiting_for_room:
            return msg("Looking for a room…")
        return msg("Joining…") if self._is_whole else msg("Tap your class's pictures.")

    def follow(self) -> None:
        client = self._client
        if client.state is ConnectionState.IN and not client.class_id:
            client.leave()  # only a grown-up may join any other room
            self._picks_for_itself = True
            self._refuse(_NOT_A_CLASS)
            return
        if self._picks_for_itself and not self._address and len(self._open_rooms) == 1:
            self._address, self._name = self._open_rooms[0].address, self._open_rooms[0].name
        if not self._is_waiting_for_room:
            super().follow()
        elif self._address:
            self._submit()
        elif not self._open_rooms and (client.found or client.trouble):
            self._is_waiting_for_room = False
            self._refuse((client.trouble or Trouble.NOT_LETTING_IN).words)

    def _refuse(self, words: Msg) -> None:
        super()._refuse(words)
        if self._picks_for_itself and self._address:  # it may have been the next classroom's
            self._address = self._name = ""
            self._client.look()

    def _choose(self, address: str, name: str) -> None:
        """Pictures that were tapped before the room was chosen still count."""
        code = self._code if self._is_waiting_for_room else []
        super()._choose(address, name)
        self._code = code
        if self._is_whole:
            self._submit()

    def _submit(self) -> None:
        self._is_waiting_for_room = not self._address
        super()._submit() if self._address else self.follow()
