"""Shows the host's news at one table, a scene at a time, and sends that table's commands.

It holds views, never a state, and can do nothing but send commands. So it is the same whether the
host is in this process or on another laptop.
"""

from collections import deque
from collections.abc import Callable, Container, Iterable
from time import monotonic
from typing import Any

from attrs import evolve

from cardtable.bots.determinization import imagine
from cardtable.coach.facts import Fact
from cardtable.coach.ways.catalogue import HELPING_FACTS
from cardtable.engine.chance import Dice
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import State
from cardtable.engine.view import AnyView
from cardtable.play import commands
from cardtable.play.commands import Act, Command, Moment
from cardtable.play.current_question import CurrentQuestion
from cardtable.play.curtain import Curtain
from cardtable.play.hint import Hint
from cardtable.play.news import Happening, News, Posed, Snapshot, Solved, TableStatus
from cardtable.play.seating import Seating
from cardtable.words import Msg

_DECISIONS = commands.Answer | commands.Play | commands.AskForHelp | commands.ChangeWay


class Playback:
    """Holds what one table knows. It cannot be used until it has had its first news."""

    _scene: Snapshot

    def __init__(
        self, seating: Seating, seats: Iterable[int], send: Callable[[Command], object]
    ) -> None:
        self.seating, self.game = seating, seating.game
        # The people at this table, or every seat of a game that is being watched again.
        self.seats = tuple(seats)
        self.status = TableStatus()
        # A refusal or other aside, and the wrong answer behind it. They stand until the next act.
        self.remark: Msg | None = None
        self.mistake: Posed | None = None
        # Counts the scenes shown.
        self.scene_number = 0
        # Counts the answers, moves and requests for help that have been sent.
        self.decisions = 0
        # Finds the facts that a seat's child knows. A seat with no record has no entry.
        self.known_facts: dict[int, Callable[[], Container[Fact]]] = {}
        self._send = send
        self._curtain = Curtain(seating, self.seats)
        self._waiting: deque[Snapshot] = deque()
        self._serial = self._reported = -1
        self._acts_sent = self._acts_done = 0
        self._quiz: CurrentQuestion | None = None
        self._solved: Solved | None = None
        self._building: Move | None = None
        # When this scene was shown, and when the first scene of its move was.
        self._shown_at = self._move_shown_at = monotonic()
        self._shown_moves = -1
        # False for a switch or a screen reader, where an answer's time says nothing of the maths.
        self.is_timed = True
        self._views: dict[tuple[int, ...], AnyView] = {}
        self._legal: dict[int, list[Move]] = {}

    # Taking news and showing it.

    def take(self, news: News) -> None:
        at_once = news.cuts or not self._waiting
        if news.cuts:
            self._waiting.clear()
        self._waiting.extend(news.scenes)
        self._serial, self._acts_done, self.status = news.serial, news.acts, news.status
        if not self.awaiting_host:
            self._building = news.status.building
        if at_once:
            self.advance()
        if any(news.verdict):
            self.remark, self.mistake, self._solved = news.verdict

    def advance(self) -> bool:
        """Show the next scene, if there is one."""
        if not self._waiting:
            return False
        self._scene, self._views, self._legal = self._waiting.popleft(), {}, {}
        self.scene_number += 1
        self._shown_at = monotonic()
        if self._scene.view.moves != self._shown_moves:
            self._shown_moves, self._move_shown_at = self._scene.view.moves, self._shown_at
        self.dismiss()
        self._curtain.follow(self.happening, self.status)
        return True

    @property
    def is_pausing_before_own_turn(self) -> bool:
        """Whether only the rest of this move's scenes keep somebody here from moving."""
        status, moves = self.status, self._scene.view.moves
        is_due = status.waiting_for is None and not set(status.due).isdisjoint(self.seats)
        return is_due and {each.view.moves for each in self._waiting} == {moves}

    def skip_scenes(self) -> None:
        while self.advance():
            pass

    def report_caught_up(self) -> None:
        """Once the last scene has been shown and has come to rest."""
        if not self._waiting and self._reported != self._serial:
            self._reported = self._serial
            self._send(commands.CaughtUp(self._serial))

    def attend(self, present: bool, tempo: float) -> None:
        self._send(commands.Attend(present, tempo))

    @property
    def has_more_to_show(self) -> bool:
        return bool(self._waiting)

    @property
    def awaiting_host(self) -> bool:
        return self._acts_done < self._acts_sent

    @property
    def happening(self) -> Happening:
        return self._scene.happening

    @property
    def solved(self) -> Solved | None:
        """The right answer that has just been given."""
        return self.happening.solved or self._solved

    @property
    def subject(self) -> object:
        """That of whatever is being asked, told or cheered."""
        about = self.quiz.question if self.quiz else self.solved and self.solved.question
        shown = about or self.happening.telling
        return shown.subject if shown else None

    # What may be seen.

    @property
    def eyes(self) -> tuple[int, ...]:
        """The seats whose cards may be on the screen."""
        return self._curtain.eyes

    @property
    def view(self) -> AnyView:
        return self.view_for(self.eyes)

    def view_for(self, seats: tuple[int, ...]) -> AnyView:
        if seats not in self._views:
            view = self._scene.view
            sights = [view.zones, *(self._scene.sights[seat] for seat in seats)]
            zones = {
                zone: tuple(
                    next(filter(None, faces), None)
                    for faces in zip(*(sight[zone] for sight in sights), strict=True)
                )
                for zone in view.zones
            }
            self._views[seats] = evolve(view, zones=zones)
        return self._views[seats]

    @property
    def curtain(self) -> int | None:
        """The person who must lift the curtain before they can see their hand and move."""
        due = self._own_due
        return due[0] if due and not any(seat in self.eyes for seat in due) else None

    def lift_curtain(self) -> None:
        self._curtain.lift(self.curtain)

    def drop_curtain(self) -> None:
        self._curtain.lift(None)

    # Whose turn it is.

    @property
    def settled(self) -> bool:
        """The table has caught up with the game, and no question holds it up."""
        return not self._waiting and self.status.waiting_for is None

    @property
    def over(self) -> bool:
        return self.settled and self.status.over

    @property
    def people_won(self) -> bool:
        """Whether the end is for those at this table to celebrate."""
        status = self.status
        is_alone = status.guidance is not None or self.game.players == 1
        return is_alone or any(seat in status.winners for seat in self.seats)

    @property
    def _own_due(self) -> list[int]:
        return [seat for seat in self.status.due if seat in self.seats and self.settled]

    @property
    def movers(self) -> tuple[int, ...]:
        """The people here who can move right now."""
        return tuple(seat for seat in self._own_due if seat in self.eyes)

    @property
    def quiz(self) -> CurrentQuestion | None:
        posed, quiz = self.status.posed, self._quiz
        if not posed or self._waiting:
            self._quiz = None
        elif quiz and quiz.posed[:2] == posed[:2]:
            quiz.posed = posed
        else:
            self._quiz = CurrentQuestion(posed, self._act)
        return self._quiz

    # The rules, as far as a seat's own view decides them.

    def as_known(self, seat: int) -> State[Any]:
        """A state that the seat could not tell from the true one. Its hidden cards are made up."""
        return imagine(self.view_for((seat,)), Dice(0, "as known"))

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.movers:
            return []
        if seat not in self._legal:
            self._legal[seat] = self.game.legal_moves(self.as_known(seat))
        return [move for move in self._legal[seat] if move.seat == seat]

    # Acting.

    def say(self, remark: Msg) -> None:
        self.dismiss()
        self.remark = remark

    def dismiss(self) -> None:
        self.remark = self.mistake = self._solved = None

    def _act(self, act: Act) -> None:
        if isinstance(act, commands.Answer) and not self.is_timed:
            act = evolve(act, seconds=0)
        self.dismiss()
        self._tell_known_facts(act)
        self._acts_sent += 1
        self.decisions += isinstance(act, _DECISIONS)
        self._send(act)

    @property
    def moment(self) -> Moment:
        return Moment(self.status.takebacks, self._scene.view.moves)

    def play(self, move: Move) -> None:
        since = self._move_shown_at if move.verb == self.game.race_verb else self._shown_at
        self._act(commands.Play(move, self.moment, monotonic() - since))

    @property
    def building(self) -> Move | None:
        """The move that is partly made. The table shows its own before the host has it."""
        return self._building if self.settled else None

    def build(self, seat: int, move: Move | None) -> None:
        self._building = move
        self._act(commands.Build(seat, move, self.moment))

    @property
    def hint(self) -> Hint | None:
        hints = self.status.hints
        return next((hints[seat] for seat in self.movers if seat in hints), None)

    def ask_for_help(self, *, counting: bool = False) -> None:
        if quiz := self.quiz:
            self._act(commands.AskForHelp(quiz.question.seat, quiz.question.id, counting))
        elif self.movers:
            self._act(commands.AskForHelp(self.movers[0]))

    def change_way(self) -> None:
        if self.quiz:
            self._act(commands.ChangeWay(self.quiz.question.seat))

    def leave_way(self) -> None:
        if self.quiz:
            self._act(commands.LeaveWay(self.quiz.question.seat))

    def _tell_known_facts(self, act: Act) -> None:
        """Sends them once, when a way may first be needed, since finding them reads the record."""
        match act:
            case commands.Answer(seat, given=given) if self._quiz:
                is_needed = not self._quiz.question.accepts(given)
            case commands.AskForHelp(seat):
                is_needed = self._quiz is not None
            case commands.Play(move):  # a move of several cards may be a sum
                seat, is_needed = move.seat, len(cards_of(move)) > 1
            case _:
                return
        if is_needed and (find := self.known_facts.pop(seat, None)):
            known = find()
            self._send(commands.KnownFacts(seat, tuple(fact in known for fact in HELPING_FACTS)))

    @property
    def move_to_show(self) -> Move | None:
        """The move that the table should point at."""
        guidance = self.status.guidance
        if guidance and guidance.leads and self.movers:
            return guidance.moves[0]
        return self.hint.move if self.hint else None

    @property
    def can_undo(self) -> bool:
        return any(seat in self.eyes for seat in self.status.can_undo)

    def undo(self) -> None:
        if self.can_undo:
            self._act(commands.Undo(self.status.can_undo[0]))

    @property
    def can_redo(self) -> bool:
        return any(seat in self.movers for seat in self.status.can_redo)

    def redo(self) -> None:
        if self.can_redo:
            self._act(commands.Redo(self.status.can_redo[0]))

    def skip_to_end(self) -> None:
        self._act(commands.SkipToEnd())

    def wind_to(self, moves: int, *, jumps: bool = True) -> None:
        self._act(commands.WindTo(moves, jumps))
