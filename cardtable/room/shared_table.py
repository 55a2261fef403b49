"""Runs one game on the server for the laptops that sit at it."""

import secrets
import time
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple, Protocol

from attrs import evolve

from cardtable.play import starting
from cardtable.play.host import Host, Member
from cardtable.play.news import News
from cardtable.play.players import Player
from cardtable.play.wire import Wire
from cardtable.room.hosted_games import SavedTable, reseated, written
from cardtable.room.messages import AtTable, Child, Person, Report, Seated, SeatStates, TableChoice
from cardtable.room.reports import Reporter
from cardtable.school.lessons import Lesson

# How long one laptop may keep the others' computer players waiting, and be away before they may
# hand its seats to the computer.
PATIENCE_SECONDS = 4.0
HAND_OVER_SECONDS = 30.0
# A table ends once nobody has been at it for this long.
EMPTY_SECONDS = 3600


class TableSummary(NamedTuple):
    """How a table stands, for the server's screens."""

    id: str
    # The children's seats that it waits for, and those whose laptop is not at the table.
    waiting_for: tuple[int, ...]
    away: tuple[int, ...]
    people: tuple[Person, ...]
    moves: int
    over: bool


class TableRoom(Protocol):
    """What a table needs of its room."""

    def send(self, laptop: str, message: object) -> None: ...
    def is_here(self, laptop: str) -> bool: ...
    def name_of(self, pupil: str) -> str: ...
    def lesson_of(self, pupil: str) -> Lesson: ...
    def save(self, table: SavedTable) -> None: ...
    def queue_report(self, laptop: str, report: Report) -> None: ...
    def save_replay(self, host: Host) -> None: ...


def are_the_same(players: Iterable[Player], children: Iterable[Child]) -> bool:
    return sorted(each.pupil for each in players) == sorted(each.pupil for each in children)


class SharedTable:
    def __init__(
        self,
        room: TableRoom,
        id: str,
        choice: TableChoice,
        host: Host,
        owners: Sequence[str],
        saved: SavedTable | None = None,
    ) -> None:
        self._room, self.id, self.choice = room, id, choice
        self._wire = Wire(host.match.game)
        # The children whose seats the computer has while their laptop is away.
        self._lent: dict[str, dict[int, Player]] = {}
        self._away_since: dict[str, float] = {}
        people = (host.seating.players[seat].pupil for seat in host.seating.people)
        self._lessons = {pupil: self._lesson_id(pupil) for pupil in people}
        self._lessons |= saved.lessons if saved else {}
        # By the wall's clock, which runs on while the server sleeps or is shut down.
        self._attended_at = (saved and saved.saved_at) or time.time()
        self._begin(host, owners, saved.pupils if saved else ())

    def _begin(self, host: Host, owners: Sequence[str], pupils: Sequence[str] = ()) -> None:
        self.host, self.owners = host, tuple(owners)
        self._pupils = list(pupils or (each.pupil for each in host.seating.players))
        self._members: dict[str, Member] = {}
        self._sittings: dict[str, str] = {}
        self._slow_since: dict[str, float] = {}
        self._told: dict[str, SeatStates] = {}
        self._want_rematch: set[str] = set()
        self._saved: object = None
        self._reporter = Reporter(host, self.choice)
        host.on_change.append(self._keep)
        self._keep()
        self.arrive(*filter(self._room.is_here, self.laptops))

    @property
    def laptops(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.owners)))

    def seats_of(self, *laptops: str) -> tuple[int, ...]:
        return tuple(seat for seat, owner in enumerate(self.owners) if owner in laptops)

    def players_at(self, *laptops: str) -> list[Player]:
        return [self.host.seating.players[seat] for seat in self.seats_of(*laptops)]

    def children_at(self, laptop: str) -> tuple[Child, ...]:
        game, players = self.choice.game, self.players_at(laptop)
        return tuple(Child(each.animal, each.pupil, {game: each.help}) for each in players)

    # Coming and going.

    def arrive(self, *laptops: str) -> None:
        for laptop in laptops:
            seats, seating = self.seats_of(laptop), self.host.seating
            sitting = self._sittings[laptop] = secrets.token_hex(4)
            players = tuple(
                self._seen(each, at in seats) for at, each in enumerate(seating.players)
            )
            run = (seating.tally, seating.rematches)
            self._room.send(
                laptop, Seated(sitting, self.host.key, self.choice, players, *run, seats)
            )
            self._members[laptop] = Member(seats, partial(self._deliver, laptop))
            self._told.pop(laptop, None)
            self._away_since.pop(laptop, None)
            for report in self._reporter.whole(seats):
                self._room.send(laptop, report)
        if laptops:
            self.host.admit([self._members[each] for each in laptops])

    def _seen(self, player: Player, is_own: bool) -> Player:
        named = evolve(player, name=self._room.name_of(player.pupil))
        return named if is_own else evolve(named, pupil="", help="")

    def _deliver(self, laptop: str, news: News) -> None:
        self._room.send(laptop, AtTable(self._sittings[laptop], self._wire.write(news)))

    def drop(self, laptop: str) -> None:
        """Its seats wait for it."""
        self._sittings.pop(laptop, None)
        if member := self._members.pop(laptop, None):
            self.host.leave(member)

    def release(self, *laptops: str) -> None:
        """They are leaving for good. The computer plays on for them."""
        for laptop in laptops:
            self._queue_final_reports(laptop)
            self.drop(laptop)
        self.owners = tuple("" if each in laptops else each for each in self.owners)
        if self.laptops and not self.host.referee.over:
            self.begin_again()
        elif self.laptops:
            self._keep()
            self._rematch_if_agreed()

    def lend(self, laptop: str) -> None:
        """Before it is released: `take_back` may then undo that, until the game ends."""
        seats = self.seats_of(laptop)
        self._lent[laptop] = dict(zip(seats, self.players_at(laptop), strict=True))

    def take_back(self, laptop: str, children: Sequence[Child]) -> bool:
        """Its seats, if the same children are still at it."""
        lent = self._lent.get(laptop)
        if not lent or self.host.referee.over or not are_the_same(lent.values(), children):
            return False
        del self._lent[laptop]
        self.owners = tuple(laptop if at in lent else each for at, each in enumerate(self.owners))
        self._begin(self._with_stand_ins(lent), self.owners, self._pupils)
        return True

    def forget(self, deleted: Container[str]) -> bool:
        """The computer takes their seats, and their answers go. Says whether any sat here."""
        seats = [seat for seat, pupil in enumerate(self._pupils) if pupil in deleted]
        for seat in seats:
            self.host.referee.question_log.forget(seat)
            self._lessons.pop(self._pupils[seat], None)
            self._pupils[seat] = ""
            self._lent = {id: lent for id, lent in self._lent.items() if seat not in lent}
        self.owners = tuple("" if at in seats else each for at, each in enumerate(self.owners))
        return bool(seats)

    def begin_again(self) -> None:
        self._begin(self._with_stand_ins(), self.owners, self._pupils)

    def _with_stand_ins(self, returning: Mapping[int, Player] = MappingProxyType({})) -> Host:
        stand_in = Player(kind=self.choice.computer)
        players = [
            returning.get(seat, each if self.owners[seat] else stand_in)
            for seat, each in enumerate(self.host.seating.players)
        ]
        return reseated(self.host, players)

    def want_rematch(self, laptop: str) -> None:
        if self.host.referee.over:
            self._want_rematch.add(laptop)
            self._rematch_if_agreed()

    def _rematch_if_agreed(self) -> None:
        if self._want_rematch.issuperset(self.laptops):
            for laptop in self.laptops:
                self._queue_final_reports(laptop)
            self._lent.clear()
            owners = [self.owners[seat] for seat in self.host.match.game.clockwise_from(1)]
            self._begin(starting.rematch(self._with_stand_ins()), owners)

    def receive(self, laptop: str, message: AtTable) -> None:
        """Raises ValueError for a command that no table would send."""
        if message.sitting == self._sittings.get(laptop):
            self._follow_lessons()
            self.host.receive(self._members[laptop], self._wire.read_command(message.text))

    # Ending.

    @property
    def outstayed(self) -> list[str]:
        """The laptops whose lesson has changed, or all of them once the table has stood empty."""
        if time.time() - self._attended_at > EMPTY_SECONDS:
            return self.laptops
        return [
            laptop
            for laptop in self.laptops
            if any(
                self._lesson_id(each.pupil) != self._lessons.get(each.pupil)
                for each in self.players_at(laptop)
            )
        ]

    def _lesson_id(self, pupil: str) -> str:
        lesson = self._room.lesson_of(pupil)
        return lesson.id or lesson.title  # a hand-written one has no id

    # Waiting.

    def may_hand_over(self, seat: int) -> bool:
        since = self._away_since.get(self.owners[seat])
        return since is not None and self.host.now() - since >= HAND_OVER_SECONDS

    def watch(self) -> None:
        """Stop waiting for whoever has been slow too long, and say for whom the table waits."""
        host, members, now = self.host, self._members, self.host.now()
        present = [laptop for laptop, each in members.items() if each.present]
        away = [laptop for laptop in self.laptops if laptop not in present]
        if present:
            self._attended_at = time.time()
        # Nobody is late while nobody is waiting, as when the whole class is paused.
        self._away_since = {each: self._away_since.get(each, now) for each in away if present}
        waited_for = [laptop for laptop, each in members.items() if not each.excused]
        behind = [laptop for laptop in waited_for if not host.is_ready(members[laptop])]
        slow = behind if any(map(host.is_ready, members.values())) else []
        self._slow_since = {each: self._slow_since.get(each, now) for each in slow}
        for laptop, since in self._slow_since.items():
            if now - since >= PATIENCE_SECONDS:
                host.excuse(members[laptop])
        computer_due = not set(host.referee.due) <= set(host.seating.people)
        long_slow = [each for each, since in self._slow_since.items() if now - since >= 1]
        seat_states = SeatStates(
            away=self.seats_of(*away),
            slow=self.seats_of(*long_slow) if computer_due else (),
            may_hand_over=tuple(filter(self.may_hand_over, self.seats_of(*away))),
            want_rematch=self.seats_of(*self._want_rematch),
            left=tuple(seat for seat in host.seating.people if not self.owners[seat]),
        )
        for laptop in members:
            if self._told.get(laptop) != seat_states:
                self._told[laptop] = seat_states
                self._room.send(laptop, seat_states)

    def summary(self) -> TableSummary:
        referee, seating = self.host.referee, self.host.seating
        question = referee.narrator.question
        due = (question.seat,) if question else referee.due
        people = tuple(each for each in due if each in seating.people)
        present = [laptop for laptop, each in self._members.items() if each.present]
        return TableSummary(
            self.id,
            people,
            self.seats_of(*(each for each in self.laptops if each not in present)),
            tuple(Person(e.animal, self._room.name_of(e.pupil)) for e in seating.players),
            len(self.host.match.moves),
            referee.over,
        )

    # Keeping.

    def _follow_lessons(self) -> None:
        """A seat has its own child's switches, and the table the shortest of their limits."""
        host, referee = self.host, self.host.referee
        pupils = {seat: host.seating.players[seat].pupil for seat in host.seating.people}
        lessons = {seat: self._room.lesson_of(pupil) for seat, pupil in pupils.items()}
        referee.without_hints = {seat for seat, each in lessons.items() if not each.hints}
        # The end has gone into every child's record, so it cannot be taken back.
        referee.without_undo = {seat for seat, e in lessons.items() if referee.over or not e.undo}
        host.clock.allowed = 0
        for minutes in (host.match.game.minutes, *(each.minutes for each in lessons.values())):
            host.clock.limit_to(minutes)

    def _keep(self) -> None:
        host, referee = self.host, self.host.referee
        self._follow_lessons()
        if (referee.position, self.owners) != self._saved:
            self._saved = referee.position, self.owners
            record = written(host)
            seats = self.owners, record, tuple(self._pupils), self._lessons
            self._room.save(SavedTable(self.id, self.choice, *seats, self._attended_at))
            if referee.over:
                self._room.save_replay(host)
        for report in self._reporter.changes(self.seats_of(*self._members)):
            self._room.send(self.owners[report.seat], report)

    def _queue_final_reports(self, laptop: str) -> None:
        for report in self._reporter.whole(self.seats_of(laptop)):
            self._room.queue_report(laptop, evolve(report, final=True))
