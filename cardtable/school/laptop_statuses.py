"""Tracks what each laptop is doing now, for the desk. None of it is stored."""

import os
import platform
import threading
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtable.coach.answers import Asked, Standing
from cardtable.school.class_messages import Mistake, Status
from cardtable.school.pupils import tidy

# A laptop repeats its status this often, and is taken to be off after three silences.
BEAT_SECONDS = 30
_SILENCE_SECONDS = 3 * BEAT_SECONDS
_MISTAKES_SHOWN = 3
# A child who has left their game is remembered for about a lesson.
_REMEMBERED_SECONDS = 3600


class HeardStatus(NamedTuple):
    status: Status
    # Whether it has been heard from lately.
    is_on: bool


class LaptopStatuses:
    """Judges silence by this laptop's own timer, since the others' clocks may be wrong."""

    def __init__(self) -> None:
        self._heard: dict[tuple[str, str], tuple[Status, float | None]] = {}
        # By class and pupil, the last status that had them in a game, and when it was heard.
        self._games: dict[tuple[str, str], tuple[Status, float]] = {}
        self._lock = threading.Lock()
        self.edition = 0

    def hear(self, status: Status) -> bool:
        with self._lock:
            last, _ = self._heard.get(status[:2], (None, None))
            if last and last.run == status.run and last.beat >= status.beat:
                return False
            # A file that is seen for the first time may have lain there since last term.
            is_fresh = last or abs(status.at - time.time()) < _SILENCE_SECONDS
            self._heard[status[:2]] = status, time.monotonic() if is_fresh else None
            for pupil in status.pupils if is_fresh and status.game else ():
                self._games[status.class_id, pupil] = status, time.monotonic()
            self.edition += 1
            return True

    def lose(self, class_id: str, laptop: str) -> None:
        """It has dropped out of the room. Whatever it says next is news, even if it is the same."""
        with self._lock:
            if heard := self._heard.get((class_id, laptop)):
                self._heard[class_id, laptop] = heard[0]._replace(run=""), None
                self.edition += 1

    def of_class(self, class_id: str) -> list[HeardStatus]:
        with self._lock:
            heard = [each for each in self._heard.values() if each[0].class_id == class_id]
        # A laptop that is renamed while it runs, as a Mac can be by its network, has two ids.
        newest = {each.run: each for each, _ in sorted(heard, key=lambda each: each[0].beat)}
        heard = [(each, at) for each, at in heard if not each.run or newest[each.run] is each]
        since = time.monotonic() - _SILENCE_SECONDS
        seen = (
            HeardStatus(each, at is not None and at > since and not each.closed)
            for each, at in heard
        )
        return sorted(seen, key=lambda each: (each.status.name, each.status.laptop))

    def last_games(self, class_id: str) -> dict[str, Status]:
        """By pupil, for those who have played lately."""
        since = time.monotonic() - _REMEMBERED_SECONDS
        with self._lock:
            return {
                pupil: status
                for (_, pupil), (status, at) in self._games.items()
                if status.class_id == class_id and at > since
            }


def laptop_name() -> str:
    return tidy(os.environ.get("COMPUTERNAME") or platform.node()).partition(".")[0]


def last_mistakes(asked: Mapping[str, Sequence[Asked]]) -> tuple[Mistake, ...]:
    """From each pupil's questions in the order of asking."""
    return tuple(
        Mistake(
            pupil,
            str(each.skill),
            each.operation,
            each.operands,
            tuple(attempt.given for attempt in each.attempts if not attempt.right),
        )
        for pupil, own in asked.items()
        for each in [q for q in reversed(own) if q.standing is Standing.MISSED][:_MISTAKES_SHOWN]
    )


def is_stuck(asked: Sequence[Asked], misses_at_step: int = 0) -> bool:
    """Wrong twice at the question in hand and a step of its way, or at three of the last four.

    The last four are also taken of each skill and operation, or easy questions would hide them.
    """
    tries = asked[-1].attempts if asked else ()
    in_hand = misses_at_step + (len(tries) if tries and not tries[-1].right else 0) >= 2
    missed = defaultdict[str, list[bool]](list)
    for each in asked:
        for kind in {"", each.skill, each.operation}:
            missed[kind].append(each.standing is Standing.MISSED)
    return in_hand or any(sum(each[-4:]) >= 3 for each in missed.values())
