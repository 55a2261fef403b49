"""Reads what one child has played from their results and questions. It stores nothing itself."""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardtable.coach.answers import Asked, Attempt, Standing
from cardtable.coach.estimate import Estimate
from cardtable.coach.memory import FactStage, Memory
from cardtable.coach.operations import COMPARISONS, OPERATIONS
from cardtable.coach.patterns import SlipPattern, patterns_in
from cardtable.coach.skills import Skill
from cardtable.coach.thresholds import PRACTICE_BELOW, PRACTICE_MISSES
from cardtable.games import new_game
from cardtable.play.chosen_deal import MY_DECK
from cardtable.play.setup import Setup, usual_players
from cardtable.school.child.next_step import Adviser, LastPlayed
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.results import BEYOND_LUCK, GAME, TUTORIAL
from cardtable.school.storage import statistics
from cardtable.school.storage.database import Database
from cardtable.school.storage.results import ResultStore
from cardtable.school.storage.schema import GUEST
from cardtable.words import Problem

# Older answers than these have faded so far that reading them would only slow Home down.
_LATEST_QUESTIONS = 2000
_ANSWERS_THAT_TELL = 10


class Played(NamedTuple):
    key: str
    game: str
    kind: str
    # A step's key, or a puzzle's level.
    step: str
    opponent: str
    # A game that was finished, or a puzzle or tutorial that was solved.
    completed: bool
    won: bool
    at: float
    answered: int
    right_first_time: float
    missed_slaps: float = 0
    nearest_step: str = ""
    star_rule: int = BEYOND_LUCK
    # How many of the answers blind tapping would be expected to get right.
    right_by_luck: float = 0

    @property
    def star_step(self) -> str:
        """The step or level whose stars it earns."""
        return self.step or self.nearest_step

    @property
    def moves_advice(self) -> bool:
        """A tutorial, or a game that was soon left, changes no suggestion."""
        return self.kind != TUTORIAL and (self.completed or self.answered >= _ANSWERS_THAT_TELL)


class History:
    """Each part is read when it is first wanted, and then not again."""

    def __init__(self, database: Database, pupil: str, age: int | None) -> None:
        self._database, self._pupil, self._age = database, pupil, age

    @cached_property
    def played(self) -> list[Played]:
        """Oldest first."""
        found = {row[0]: Played(*row) for row in statistics.sittings(self._database, self._pupil)}
        for key, *rules in statistics.rules_of_games_with_no_step(self._database, self._pupil):
            if key in found:
                found[key] = found[key]._replace(step=_step_of(*rules))
        return [found[key] for key in ResultStore(self._database).keys(self._pupil) if key in found]

    @property
    def games(self) -> list[Played]:
        return [each for each in self.played if each.kind == GAME and each.completed]

    @cached_property
    def latest(self) -> list[Asked]:
        """The questions that are recent enough to count, newest first."""
        return self._record(None)

    @cached_property
    def estimate(self) -> Estimate:
        return Estimate(self.latest, self._age, time.time())

    @cached_property
    def memory(self) -> Memory:
        """From the latest answers, which is enough for choosing what to ask."""
        return Memory(self.latest, time.time())

    @cached_property
    def whole_record(self) -> list[Asked]:
        """Every question, newest first. It is slow to read, so a start must not ask for it."""
        return self._record(None, most=sys.maxsize)

    @cached_property
    def whole_memory(self) -> Memory:
        """For the album and for reports, where nothing that was earned may be left out."""
        return Memory(self.whole_record, time.time())

    @cached_property
    def patterns(self) -> list[SlipPattern]:
        return patterns_in(self.latest, time.time())

    @cached_property
    def missed_skills(self) -> list[Skill]:
        """For questions that are no number fact, such as a score or a trick. Most misses first."""
        standings = defaultdict[str, Counter[Standing | None]](Counter)
        for each in self.latest:
            if (
                each.operation not in (*OPERATIONS, *COMPARISONS, "slap")
                and each.skill != Skill.OTHER
            ):
                standings[each.skill][each.standing] += 1
        missed = {
            skill: counts[Standing.MISSED]
            for skill in Skill
            if (counts := standings[skill])[Standing.MISSED] >= PRACTICE_MISSES
            and counts[Standing.RIGHT_FIRST_TIME] < PRACTICE_BELOW * counts.total()
        }
        return sorted(missed, key=lambda skill: -missed[skill])

    def sitting(self, key: str) -> list[Asked]:
        """The questions of one game or puzzle, newest first."""
        return self._record([key])

    def latest_in(self, period: Period) -> list[Asked]:
        return self._record(None, period)

    def _record(
        self, keys: Sequence[str] | None, period: Period = ALWAYS, most: int = _LATEST_QUESTIONS
    ) -> list[Asked]:
        record = []
        rows = statistics.latest_questions(self._database, self._pupil, period, most, keys)
        for _, id, at, skill, operation, operands, choices, attempts in rows:
            try:
                numbers, tries = _numbers(operands), _attempts(attempts)
            except (ValueError, TypeError):  # one garbled row must not hide the others
                continue
            record.append(Asked._make((id, at, skill, operation, numbers, choices, tries)))
        return record

    @cached_property
    def adviser(self) -> Adviser:
        games = (each for each in self.games if each.step != MY_DECK)
        finished = [LastPlayed(g.game, g.step, g.opponent, bool(g.won)) for g in games]
        record, now = self._record([e.key for e in self.played if e.moves_advice]), time.time()
        learning = Memory(record, now).at_stage(FactStage.BEING_LEARNT)
        return Adviser(Estimate(record, self._age, now), finished, learning)


@lru_cache(2048)
def _numbers(stored: str) -> tuple[int, ...]:
    return tuple(map(int, stored.split()))


@lru_cache(16384)
def _attempts(stored: str) -> tuple[Attempt, ...]:
    """Raises ValueError or TypeError if they are garbled."""
    first, *rest = [
        Attempt(str(given), bool(right), float(seconds), str(help))
        for given, right, seconds, help in json.loads(stored)
    ]
    return first, *rest


@lru_cache(256)
def _step_of(name: str, players: int, options: str | None) -> str:
    """Empty for rules that are on no step, or that cannot be read."""
    with suppress(Problem, ValueError, TypeError):
        game = new_game(name, players, dict(json.loads(options or "{}")))
        if step := Setup(game, usual_players(game)).step:
            return step.key
    return ""


def history_of(laptop: Laptop, pupil: Pupil | None = None) -> History:
    """By default, of the first who is signed in, or else of the guest."""
    pupil = pupil or next(iter(laptop.playing), None)
    return History(laptop.database, pupil.id if pupil else GUEST, (pupil and pupil.age) or None)
