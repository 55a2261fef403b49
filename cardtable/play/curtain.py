"""Decides whose hands may show, where several people share one screen."""

from cardtable.engine.zones import HAND
from cardtable.play.news import Happening, TableStatus
from cardtable.play.seating import Seating

# An event that rests this long, such as a trick or a capture, is for everybody to look at.
_WATCHED_PACE = 1.3


class Curtain:
    def __init__(self, seating: Seating, seats: tuple[int, ...]) -> None:
        self._seats = seats
        shared = len(seats) > 1 and HAND[0] in seating.game.zones and not seating.watching
        self._hidden_hands = {
            seat
            for seat in seats
            if shared
            and not (seating.players[seat].open_hand or seating.game.handicaps[seat].open_cards)
        }
        self._lifted: int | None = None

    @property
    def eyes(self) -> tuple[int, ...]:
        return tuple(
            seat for seat in self._seats if seat not in self._hidden_hands or seat == self._lifted
        )

    def lift(self, seat: int | None) -> None:
        self._lifted = seat

    def follow(self, happening: Happening, status: TableStatus) -> None:
        """A hand is covered before anything that all must watch, or that another must answer."""
        watched = happening.event is not None and happening.event.kind.pace >= _WATCHED_PACE
        if watched or self._lifted not in status.due:
            self._lifted = None
