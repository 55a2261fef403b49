"""Holds a client's view of the shared table at which it sits."""

from collections.abc import Callable

from cardtable.coach.answers import Asked
from cardtable.coach.coach import coach_for
from cardtable.games import new_game
from cardtable.play.commands import Command
from cardtable.play.playback import Playback
from cardtable.play.seating import Seating
from cardtable.play.wire import Wire
from cardtable.room import messages
from cardtable.room.messages import AtTable, Report, Seated, SeatStates
from cardtable.words import Msg, Who, all_of, msg


class ClientTable:
    """It lasts until the laptop rejoins, a seat changes hands, or a rematch begins."""

    def __init__(self, seated: Seated, send: Callable[[messages.ToServer], None]) -> None:
        choice = seated.choice
        game = new_game(choice.game, choice.seats, choice.options)
        coach_for(game)  # news holds its records, which are read only once it is loaded
        # The key names the game in the children's results, and outlasts this object.
        self.key, self.sitting = seated.key, seated.sitting
        self.wire, self._send = Wire(game), send
        seating = Seating(game, seated.players, seated.tally, seated.rematches)
        self.playback = Playback(seating, seated.seats, self._command)
        self.seat_states = SeatStates()
        self._asked: dict[str, dict[str, Asked]] = {}
        self._finished: set[int] = set()

    def note(self, report: Report) -> None:
        """Notes a report that the laptop has stored."""
        if report.pupil:
            self._asked.setdefault(report.pupil, {}).update((e.id, e) for e in report.asked)
        if report.finished:
            self._finished.add(report.seat)

    @property
    def is_recorded(self) -> bool:
        """Whether the game's end is in the record of every child here."""
        return self._finished.issuperset(self.playback.seats)

    @property
    def pupils(self) -> set[str]:
        """The ids of the pupils in this laptop's seats."""
        return {self.playback.seating.players[seat].pupil for seat in self.playback.seats} - {""}

    @property
    def asked(self) -> dict[str, tuple[Asked, ...]]:
        """So far, of each pupil here."""
        pupils = (self.playback.seating.players[seat].pupil for seat in self.playback.seats)
        return {id: tuple(self._asked.get(id, {}).values()) for id in pupils if id}

    def _command(self, command: Command) -> None:
        self._send(AtTable(self.sitting, self.wire.write(command)))

    def hand_over(self, seat: int) -> None:
        """Gives the computer a seat, which must be in `seat_states.may_hand_over`."""
        self._send(messages.HandOver(seat))

    def rematch(self) -> None:
        """It begins once every laptop that is still at the table has asked."""
        self._send(messages.Rematch())

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The people at other laptops who must do something before anybody here can."""
        playback, seat_states, status = self.playback, self.seat_states, self.playback.status
        if playback.has_more_to_show:
            return ()
        if status.over:
            asked = playback.seats[0] in seat_states.want_rematch
            done = (*seat_states.want_rematch, *seat_states.left)
            return tuple(seat for seat in playback.seating.people if asked and seat not in done)
        wanted = status.due if status.waiting_for is None else (status.waiting_for,)
        if set(wanted).intersection(playback.seats):
            return ()
        people = [seat for seat in wanted if seat in playback.seating.people]
        return tuple(seat for seat in people or seat_states.slow if seat not in playback.seats)

    @property
    def waiting_words(self) -> Msg | None:
        """To be rendered with the seats' names."""
        seats = self.waiting_for
        if away := [seat for seat in seats if seat in self.seat_states.away]:
            return msg("Waiting for {who} to come back.", who=all_of(map(Who, away)))
        return msg("Waiting for {who}.", who=all_of(map(Who, seats))) if seats else None
