"""Runs one game for its tables. The host alone holds the state and the seed.

Tables join it, send it commands, and are sent news. It checks that a table owns the seat that it
speaks for, drops a command whose moment has passed, decides races, and runs the clock and the
computer players. It has no timer of its own: whoever holds it calls `wake` when `wakes_in` says.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from time import monotonic
from uuid import uuid4

from attrs import define, evolve

from cardtable.coach.guide import Guide
from cardtable.coach.ways.catalogue import HELPING_FACTS
from cardtable.engine.match import Match
from cardtable.engine.moves import Move
from cardtable.engine.record import Record
from cardtable.play import chosen_deal, commands
from cardtable.play.clock import Clock
from cardtable.play.commands import Act, Command, Moment
from cardtable.play.computer_turns import ComputerTurns
from cardtable.play.false_starts import SITTING_OUT_SECONDS, FalseStarts
from cardtable.play.news import ActResult, News
from cardtable.play.question_log import QuestionLog
from cardtable.play.race import Race, RaceEntry
from cardtable.play.referee import Referee
from cardtable.play.seating import Seating
from cardtable.play.visibility import FramesWithViews, snapshot_of, status_of, with_views
from cardtable.words import msg

# How long a player is ignored after starting a race falsely, so that hammering the key loses.
LOCK_SECONDS = 1.5
# How long the computer players leave the cards alone, while a first false start is explained.
EXPLAINING_SECONDS = 4


@define(eq=False)
class Member:
    """A table that has joined."""

    seats: tuple[int, ...]
    deliver: Callable[[News], object]
    acts: int = 0
    caught_up_to: int = -1
    caught_up_at: float = 0
    present: bool = True
    tempo: float = 1
    # The others have waited long enough for it, and go on until it has caught up.
    excused: bool = False


class Host:
    def __init__(
        self,
        match: Match,
        seating: Seating,
        guide: Guide | None = None,
        question_log: QuestionLog | None = None,
    ) -> None:
        self.match, self.seating, self.guide = match, seating, guide
        self.referee = Referee(match, seating, guide, question_log)
        self.computers = ComputerTurns(match, seating.players, guide)
        self.clock = Clock()
        self.clock.limit_to(match.game.minutes)
        # Names this game in the pupils' results, in every copy of it.
        self.key = uuid4().hex
        # Empty for an honest shuffle. Otherwise it says what the deal was chosen for.
        self.chosen_deal = ""
        # Told whenever there may be something new to save.
        self.on_change: list[Callable[[], None]] = []
        self.now: Callable[[], float] = monotonic
        self._members: list[Member] = []
        self._serial = 0
        self._locked_until: dict[int, float] = {}
        self._false_starts = FalseStarts()
        self._finish: Race[Member] = Race()

    def join(self, seats: Iterable[int], deliver: Callable[[News], object]) -> Member:
        member = Member(tuple(seats), deliver)
        self.admit([member])
        return member

    def admit(self, members: Sequence[Member]) -> None:
        """Tables that come together all see the deal. A latecomer disturbs nobody."""
        narrator, late = self.referee.narrator, bool(self._members)
        self._members += members
        if late:
            for member in members:
                self._tell(member, with_views(self.match.game, [narrator.frame]), True, ActResult())
            return
        if not narrator.fresh:
            narrator.fresh, narrator.cuts = [narrator.frame], True
        self.publish()

    def excuse(self, member: Member) -> None:
        member.excused = True
        self._keep_time()

    def is_ready(self, member: Member) -> bool:
        """It is there, and has shown all that has happened."""
        return member.present and member.caught_up_to == self._serial

    def leave(self, member: Member) -> None:
        self._members.remove(member)
        self._keep_time()

    def receive(self, member: Member, command: Command) -> None:
        if isinstance(command, commands.CaughtUp):
            member.caught_up_to, member.caught_up_at = command.serial, self.now()
        elif isinstance(command, commands.Attend):
            member.present, member.tempo = command.present, command.tempo
        elif isinstance(command, commands.KnownFacts):
            if command.seat in member.seats:
                known = frozenset(compress(HELPING_FACTS, command.known))
                self.referee.ways.known[command.seat] = known
        else:
            member.acts += 1
            verdict = self._act(member, command)
            self.publish(member, verdict)
        member.excused &= not self.is_ready(member)
        self._keep_time()

    def _act(self, member: Member, act: Act) -> ActResult | None:
        referee = self.referee
        own = set(member.seats).intersection(self.seating.people)
        match act:
            case commands.Play(move, moment, seconds) if move.seat in own:
                if move.verb == self.match.game.race_verb:
                    return self._race(member, move, moment, seconds)
                if self._still_deciding(move.seat, moment):
                    return referee.try_move(move, seconds)
            case commands.Build(seat, move, moment) if seat in own and seat in referee.due:
                if self._still_deciding(seat, moment):
                    referee.build(seat, move)
            case commands.Answer(seat, id, given, seconds) if seat in own:
                if referee.question_for(seat):
                    return referee.answer(id, given, seconds)
            case commands.AskForHelp(seat, id, counting) if seat in own:
                referee.help(seat, id, counting=counting)
            case commands.ChangeWay(seat) if seat in own and (asked := referee.question_for(seat)):
                referee.ways.change(asked)
            case commands.LeaveWay(seat) if seat in own and (asked := referee.question_for(seat)):
                referee.ways.leave(asked)
            case commands.Undo(seat) if seat in own and referee.can_undo(seat):
                referee.undo()
            case commands.Redo(seat) if seat in own and referee.can_redo(seat):
                return referee.try_move(self.match.undone[-1])
            case commands.SkipToEnd() if referee.only_computers_left:
                referee.skip_to_end()
            case commands.WindTo(moves, jumps) if self.seating.watching:
                referee.wind_to(moves if jumps else moves - 1)
                if not jumps and self.match.undone:
                    referee.play(self.match.undone[-1])
        return None

    def _still_deciding(self, seat: int, moment: Moment) -> bool:
        """Several seats may move from one position, so another's move need not end a decision."""
        match, game = self.match, self.match.game
        if not (self._is_on_this_line(moment) and self.referee.due):
            return False
        if any(move.seat == seat for move in match.moves[moment.moves :]):
            return False
        since = match.history[moment.moves :]
        return len(since) == 1 or all(seat in game.actors(each.state) for each in since)

    def _is_on_this_line(self, moment: Moment) -> bool:
        in_range = 0 <= moment.moves <= len(self.match.moves)
        return in_range and moment.takebacks == self.referee.takebacks

    def _race(self, member: Member, move: Move, moment: Moment, seconds: float) -> ActResult | None:
        """It is judged by what its table was showing. Coming second is no false start."""
        if not self._is_on_this_line(moment) or self.referee.finished:
            return None
        shown = self.match.history[moment.moves].state
        refusal = self.match.game.objection(shown, move)
        sits_out = self._false_starts.sits_out(move.seat, moment.moves, is_false=bool(refusal))
        if refusal or move.seat in self._locked_until or (sits_out and member.tempo):
            if member.tempo:
                wait = SITTING_OUT_SECONDS * max(1, member.tempo) if sits_out else LOCK_SECONDS
                until = max(self.now() + wait, self._locked_until.get(move.seat, 0))
                self._locked_until[move.seat] = until
            verdict = self.referee.judge(move, shown, seconds) if refusal else ActResult()
            if verdict.mistake and len(verdict.mistake.misses) == 1:
                self.computers.wait_until(self.now() + EXPLAINING_SECONDS * member.tempo)
            return verdict._replace(refusal=refusal or msg("Wait a moment, and then try again."))
        if not self._still_deciding(move.seat, moment):
            return None
        if not (self._finish.entries or self._rivals(member)):
            return self.referee.try_move(move, seconds)
        self._finish.enter(RaceEntry(seconds, move, moment, member), self.now())
        return None

    def _rivals(self, *entered: Member) -> list[Member]:
        """The other tables that are in the race."""
        due = set(self.referee.due)
        others = (each for each in self._members if each not in entered and not each.excused)
        return [each for each in others if due.intersection(each.seats)]

    @property
    def _race_ends_at(self) -> float | None:
        if not self._finish.entries:
            return None
        rivals = self._rivals(*(entry.table for entry in self._finish.entries))
        shown = [each.caught_up_at if self.is_ready(each) else None for each in rivals]
        return self._finish.ends_at(shown)

    def _end_race(self) -> None:
        seconds, move, moment, member = self._finish.take_winner()
        if self._still_deciding(move.seat, moment):
            self.publish(member, self.referee.try_move(move, seconds))

    # Time.

    @property
    def wakes_in(self) -> float | None:
        """Seconds until something happens by itself, or None if nothing will."""
        if self.clock.is_up and self._may_go_on():
            return 0
        times = [self.computers.due_at, self.clock.ticks_at, self._race_ends_at]
        times += self._locked_until.values()
        soonest = min((each for each in times if each is not None), default=None)
        return None if soonest is None else max(0, soonest - self.now())

    def wake(self) -> None:
        now, locks = self.now(), self._locked_until
        self._locked_until = {seat: until for seat, until in locks.items() if until > now}
        changed = self.clock.tick(now) or self._locked_until != locks
        if (ends_at := self._race_ends_at) is not None and ends_at <= now:
            self._end_race()
            self._keep_time()
        if self.clock.is_up and self._may_go_on():
            self.referee.call_time()
        elif move := self.computers.move(now):
            self.referee.play(move)
        elif not changed:
            return
        self.publish()
        self._keep_time()

    def _may_go_on(self) -> bool:
        ready = [self.is_ready(each) for each in self._members if not each.excused]
        return bool(ready and self.referee.due) and all(ready) and not self._finish.entries

    def _keep_time(self) -> None:
        now, members = self.now(), self._members
        playing = not (self.referee.finished or self.seating.watching)
        self.clock.run(playing and any(each.present for each in members), now)
        if self._may_go_on():
            self.computers.think(self.referee.due, now, max(each.tempo for each in members))
        else:
            self.computers.stop()

    # Telling and keeping.

    def publish(self, actor: Member | None = None, verdict: ActResult | None = None) -> None:
        """Save, and then tell every table how things stand."""
        for listener in self.on_change:
            listener()
        narrator = self.referee.narrator
        frames, cuts = with_views(self.match.game, narrator.fresh), narrator.cuts
        narrator.fresh, narrator.cuts = [], False
        self._serial += bool(frames)
        for member in tuple(self._members):
            self._tell(member, frames, cuts, (member is actor and verdict) or ActResult())

    def _tell(
        self, member: Member, frames: FramesWithViews, cuts: bool, verdict: ActResult
    ) -> None:
        news = News(
            serial=self._serial,
            acts=member.acts,
            scenes=tuple(snapshot_of(frame, view, member.seats) for frame, view in frames),
            cuts=cuts,
            status=status_of(self.referee, self.clock, self._locked_until, member.seats),
            verdict=verdict,
        )
        member.deliver(news)

    def record(self) -> Record:
        building = self.referee.building
        extras = {
            "key": self.key,
            "seats": [player.to_json() for player in self.seating.players],
            "tally": list(self.seating.tally_after(())),
            "rematches": self.seating.rematches,
            "seconds_played": self.clock.seconds,
            **({chosen_deal.KEY: self.chosen_deal} if self.chosen_deal else {}),
            "building": str(building) if building else "",
            **self.referee.question_log.to_json(),
        }
        return evolve(self.match.record(), extras=extras)
