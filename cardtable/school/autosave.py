"""Saves a hosted game whenever it changes: the game, and each person's answers and result."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from attrs import evolve

from cardtable import tasks
from cardtable.bots import STRENGTHS
from cardtable.coach.puzzles import Puzzle
from cardtable.play import chosen_deal
from cardtable.play.host import Host
from cardtable.play.setup import Setup
from cardtable.school.child.right_answer_runs import bring_runs, store_runs
from cardtable.school.laptop import Laptop
from cardtable.school.results import GAME, PUZZLE, TUTORIAL, Result


class GameAutosave:
    def __init__(self, laptop: Laptop, host: Host) -> None:
        self._laptop, self._host, self._referee = laptop, host, host.referee
        self._position, self._standing = self._referee.position, self._referee.standing
        self._lesson = laptop.lesson.id if laptop.lesson else ""
        self._seconds = host.clock.seconds
        self._saving: Future[None] | None = None
        if not host.match.moves:
            bring_runs(laptop, host)
        self._kind, self._step = _kind_and_step(host)
        setup = Setup(host.match.game, host.seating.players)
        self._nearest_step = "" if self._step or host.guide else setup.nearest_step.key

    def save_now(self) -> None:
        """Saves on this thread, and the clock too, as on leaving the table."""
        if self._queue_changes(leaving=True):
            self._laptop.database.flush()

    def start_saving(self, done: Callable[[], object]) -> bool:
        """Like `save_now`, but the disk is left to a thread, which calls `done`. Then `finish`.

        False if there was nothing to save.
        """
        if not self._queue_changes(leaving=False):
            return False
        self._saving = tasks.start(self._laptop.database.flush)
        self._saving.add_done_callback(lambda _: done())
        return True

    def finish(self) -> None:
        """Wait for the thread."""
        if self._saving:
            self._saving.result()

    def _queue_changes(self, leaving: bool) -> bool:
        """Whether there were any."""
        host, people = self._host, self._host.seating.people
        position, standing = self._referee.position, self._referee.standing
        changed = position != self._position or (leaving and host.clock.seconds != self._seconds)
        if held := bool(changed and people and not host.guide):
            self._laptop.games.queue(host.key, host.record(), self._referee.over)
        fresh = self._referee.question_log.take_changes()
        store_runs(self._laptop, host, fresh)
        for seat in people:
            own = [asked for whose, asked in fresh if whose == seat]
            if own or standing != self._standing:
                self._laptop.results.queue(self._result(seat), own)
                held = True
        self._position, self._standing = position, standing
        return held

    def _result(self, seat: int) -> Result:
        host, pupil = self._host, self._host.seating.players[seat].pupil
        finished = self._referee.over and not host.guide
        robots = [each.kind for each in host.seating.players if not each.is_person]
        return Result(
            pupil=pupil,
            key=host.key,
            at=time.time(),
            game=host.match.game.name,
            finished=finished,
            won=finished and seat in self._referee.winners,
            lesson=self._lesson,
            hints=self._referee.question_log.hints(seat),
            record=record_for(host, seat) if finished and pupil else "",
            step=self._step,
            nearest_step=self._nearest_step,
            opponent=max(robots, key=STRENGTHS.index, default=""),
            kind=self._kind,
            solved=bool(host.guide) and self._referee.finished,
        )


def record_for(host: Host, seat: int) -> str:
    """With nothing of any other child, so that deleting a pupil leaves no trace of them."""
    seats = [
        (player if at == seat else evolve(player, name="", pupil="", help="")).to_json()
        for at, player in enumerate(host.seating.players)
    ]
    chosen = {chosen_deal.KEY: host.chosen_deal} if host.chosen_deal else {}
    return evolve(host.match.record(), extras={"seats": seats, **chosen}).to_json()


def _kind_and_step(host: Host) -> tuple[str, str]:
    if isinstance(host.guide, Puzzle):
        return PUZZLE, str(host.guide.level)
    if host.guide:
        return TUTORIAL, ""
    if host.chosen_deal == chosen_deal.MY_DECK:
        return GAME, chosen_deal.MY_DECK
    step = Setup(host.match.game, host.seating.players).step
    return GAME, step.key if step else ""
