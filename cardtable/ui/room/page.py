"""A page of the room."""

from cardtable.ui.landscape_page import IdleHand, LandscapePage
from cardtable.ui.room.session import RoomSession


class RoomScreen(LandscapePage):
    """The usher draws it afresh at each piece of news."""

    def __init__(self, presence: RoomSession) -> None:
        super().__init__(presence.window)
        self.presence, self.hand = presence, IdleHand(presence.window)

    def shown(self) -> None:
        self.hand.wait()

    def covered(self) -> None:
        self.hand.stop()

    def follow(self) -> None:
        """There is news, and this page is on top."""
