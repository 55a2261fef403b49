"""Records who sits where, and the score of their series of games."""

from attrs import frozen

from cardtable.coach.coach import HelpLevel, coach_for
from cardtable.engine.game import AnyGame
from cardtable.play.players import Player, face_of, names_of


@frozen
class Seating:
    game: AnyGame
    players: tuple[Player, ...]
    # Games won so far by whoever is in each seat, and how many games that is out of.
    tally: tuple[int, ...] = ()
    rematches: int = 0
    # A game that is only being watched again has no people, and every hand is open.
    watching: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        seats = () if self.watching else self.game.seats
        return tuple(seat for seat in seats if self.players[seat].is_person)

    @property
    def places(self) -> list[int]:
        """The seats in the order that their players sat down, which a rematch does not change."""
        return self.game.clockwise_from(-self.rematches)

    @property
    def names(self) -> list[str]:
        places = self.places
        names = names_of([self.players[seat] for seat in places])
        return [names[places.index(seat)] for seat in self.game.seats]

    def face(self, seat: int) -> tuple[str, int]:
        places = self.places
        return face_of([self.players[each] for each in places], places.index(seat))

    def level(self, seat: int) -> HelpLevel | None:
        """None for a computer player."""
        return coach_for(self.game).level(self.players[seat].help) if seat in self.people else None

    def tally_after(self, winners: tuple[int, ...]) -> tuple[int, ...]:
        before = self.tally or (0,) * self.game.players
        return tuple(won + (seat in winners) for seat, won in enumerate(before))
