"""Works out how much of a piece of homework a child has done, and how it went."""

from collections import Counter
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from cardtable.coach.answers import Standing
from cardtable.coach.facts import Fact
from cardtable.engine.record import parse_record
from cardtable.school.dates import day_of
from cardtable.school.lessons import Lesson
from cardtable.school.pupils import VERSIONS
from cardtable.school.results import GAME, Result
from cardtable.school.storage.results import ResultStore


class HomeworkState(Enum):
    OVERDUE = auto()
    NOT_YET = auto()
    PART_DONE = auto()
    LATE = auto()
    HANDED_IN = auto()


class HomeworkDone(NamedTuple):
    state: HomeworkState
    games: int
    answers: int
    right: int
    # Those missed most often come first.
    missed: list[Fact]
    # The versions of the games that were finished.
    versions: list[str]

    @property
    def is_complete(self) -> bool:
        return self.state in (HomeworkState.HANDED_IN, HomeworkState.LATE)


def finished_games(results: ResultStore, pupil: str, lesson: Lesson) -> list[Result]:
    """Oldest first. A deck counts as a game, and a tutorial does not."""
    return [each for each in results.in_lesson(pupil, lesson.id) if _counts(each)]


def homework_done(results: ResultStore, pupil: str, lesson: Lesson) -> HomeworkDone:
    sittings = results.in_lesson(pupil, lesson.id)
    games = list(filter(_counts, sittings))
    asked = [each for sitting in sittings for each in results.questions(pupil, sitting.key)]
    facts = (Fact(e.operation, e.operands) for e in asked if e.standing is Standing.MISSED)
    missed = Counter(each for each in facts if each.can_be_written)
    played = {_version_played(lesson, each) for each in games}
    return HomeworkDone(
        _state(lesson, games, has_begun=bool(sittings)),
        len(games),
        len(asked),
        sum(each.standing is Standing.RIGHT_FIRST_TIME for each in asked),
        [fact for fact, _ in missed.most_common()],
        [each for each in VERSIONS if each in played],
    )


def _counts(result: Result) -> bool:
    return result.finished and result.kind == GAME


def _state(lesson: Lesson, games: list[Result], has_begun: bool) -> HomeworkState:
    due = lesson.due or date.max
    if len(games) >= lesson.amount:
        is_late = (day_of(games[lesson.amount - 1].at) or due) > due
        return HomeworkState.LATE if is_late else HomeworkState.HANDED_IN
    if has_begun:
        return HomeworkState.PART_DONE
    return HomeworkState.OVERDUE if date.today() > due else HomeworkState.NOT_YET


def _version_played(lesson: Lesson, result: Result) -> str:
    """It is empty unless the game's rules are those of exactly one version."""
    if not result.record:
        return ""
    record = parse_record(result.record.encode())
    fitting = {
        key
        for activity in lesson.activities
        for key, version in activity.versions.items()
        if (version.game.name, dict(version.game.options)) == (record.game, dict(record.options))
    }
    return fitting.pop() if len(fitting) == 1 else ""
