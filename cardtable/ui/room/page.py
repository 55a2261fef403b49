"""Defines the base of a room's pages."""

from cardtable.ui.landscape_page import IdleHand, LandscapePage
from cardtable.ui.room.session import RoomSession


class RoomScreen(LandscapePage):
    """A page that is composed again whenever the room changes."""

    def __init__(self, session: RoomSession) -> None:
        super().__init__(session.window)
        self.session, self.hand = session, IdleHand(session.window)

    def shown(self) -> None:
        self.hand.wait()

    def covered(self) -> None:
        self.hand.stop()

    def follow(self) -> None:
        """There is news, and this page is on top."""
