"""Defines the places where cards lie, and who can see into each."""

from typing import NamedTuple

MAX_SEATS = 6

# Sets of viewers are bit masks: one bit a seat, and one more for somebody with no seat.
NOBODY = 0
ONLOOKER = 1 << MAX_SEATS
EVERYBODY = 2 * ONLOOKER - 1


class Zone(NamedTuple):
    """Cards join a zone at its end. A pile is drawn from its front."""

    name: str
    place: int = 0
    viewers: int = NOBODY


def zone_per_seat(name: str, viewers: int | None = None) -> tuple[Zone, ...]:
    """A zone for each seat. Without `viewers`, only its owner sees into it."""
    return tuple(
        Zone(name, seat, 1 << seat if viewers is None else viewers) for seat in range(MAX_SEATS)
    )


STOCK = Zone("stock")
HAND = zone_per_seat("hand")
WON = zone_per_seat("won", NOBODY)
