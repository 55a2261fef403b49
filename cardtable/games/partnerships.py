"""Defines the base of the games in which players who sit opposite may score together."""

from collections.abc import Sequence

from cardtable.engine.about import Rule
from cardtable.engine.cards import Cards
from cardtable.engine.game import Game
from cardtable.engine.state import F
from cardtable.engine.zones import WON
from cardtable.games.common import Zones, known
from cardtable.words import msg

PARTNER_RULE = Rule(msg("You and the player opposite are a team."), "icon:friend")


class SidedGame(Game[F]):
    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that score together."""
        return ((0, 2), (1, 3)) if self.partnered else tuple((seat,) for seat in self.seats)

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def won_by_sides(self, zones: Zones) -> list[Cards]:
        return [known(zones, *(WON[seat] for seat in side)) for side in self.sides]

    def for_each_seat(self, by_side: Sequence[int]) -> tuple[int, ...]:
        return tuple(by_side[seat % len(by_side)] for seat in self.seats)
