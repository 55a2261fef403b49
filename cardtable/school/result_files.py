"""Declares what a result file holds. docs/school-files.md describes it."""

from typing import Annotated, Any, NamedTuple, TypeVar

from cardtable.coach.answers import Asked, Attempt
from cardtable.engine.record import parse_record
from cardtable.field_types import Check, UnfitValue, at_most
from cardtable.school.pupils import Id, Pupil, Text
from cardtable.school.results import EVERY_ANSWER, GAME, Result
from cardtable.school.storage.results import ResultStore
from cardtable.school.storage.version_1_answers import (
    OPERANDS,
    Version1Answer,
    digest,
    fold,
)
from cardtable.words import Problem, msg

R = TypeVar("R", bound=NamedTuple)

_LATEST_TIME = 2**33
_LARGEST_COUNT = 10**9 - 1


class Work(NamedTuple):
    """A result with its questions, as it travels."""

    pupil: Pupil
    result: Result
    revision: int
    questions: list[Asked]


def work_of(results: ResultStore, pupil: Pupil, key: str) -> Work | None:
    # The revision is read first: if the game goes on meanwhile, the work is sent again.
    revision = results.revision(pupil.id, key)
    result = results.find(pupil.id, key)
    return result and Work(pupil, result, revision, results.questions(pupil.id, key))


def _checked_operand(number: int) -> int:
    if abs(number) > _LARGEST_COUNT:
        raise Problem(msg("The file has a number too long or a list too deep to read."))
    return number


def _checked_operands(text: str) -> str:
    if not OPERANDS.fullmatch(text):
        raise UnfitValue(msg('"operands" must be numbers, not {value}.'), text)
    return text


def _checked_attempts(attempts: tuple[object, ...]) -> tuple[object, ...]:
    if not attempts:
        raise Problem(msg('The file has no "{key}".', key="attempts"))
    return attempts


def _checked_record(text: str) -> str:
    data = text.encode(errors="replace")
    if data:
        parse_record(data)
    return data.decode()


_Time = Annotated[int, at_most(_LATEST_TIME)]
_Count = Annotated[int, at_most(_LARGEST_COUNT)]


class WrittenAttempt(NamedTuple):
    given: Text
    right: bool
    milliseconds: _Count
    help: Text


class WrittenQuestion(NamedTuple):
    id: Text
    at: _Time
    skill: Text
    operation: Text
    choices: _Count
    attempts: Annotated[tuple[WrittenAttempt, ...], Check(_checked_attempts)]
    operands: tuple[Annotated[int, Check(_checked_operand)], ...] = ()


class WrittenAnswer(NamedTuple):
    """One attempt, as Cardtable 0.1 wrote it. It is read, and never written."""

    id: Id
    at: _Time
    operation: Text
    operands: Annotated[str, Check(_checked_operands)]
    correct: bool
    helped: bool


class ResultFile(NamedTuple):
    """A `Work` as it is written. Fields that `Result` has too are copied by name."""

    pupil: Pupil
    key: Id
    revision: _Count
    at: _Time
    game: Text
    finished: bool
    won: bool
    hints: _Count
    record: Annotated[str, Check(_checked_record)]
    step: Text = ""
    opponent: Text = ""
    kind: Text = GAME
    solved: bool = False
    lesson: Text = ""
    nearest_step: Text = ""
    star_rule: _Count = EVERY_ANSWER
    questions: tuple[WrittenQuestion, ...] = ()
    answers: tuple[WrittenAnswer, ...] = ()


def _copy_as(kind: type[R], source: NamedTuple, **changes: Any) -> R:
    shared = {name: each for name, each in source._asdict().items() if name in kind._fields}
    return kind(**shared | changes)  # type: ignore[call-overload, no-any-return]


def _seconds(at: float) -> int:
    """Within what a reader accepts, however wrong the clock."""
    return min(max(0, int(at)), _LATEST_TIME)


def as_written(work: Work) -> ResultFile:
    def attempt(each: Attempt) -> WrittenAttempt:
        milliseconds = round(min(max(0, 1000 * each.seconds), _LARGEST_COUNT))
        return _copy_as(WrittenAttempt, each, milliseconds=milliseconds)

    def question(each: Asked) -> WrittenQuestion:
        attempts = tuple(map(attempt, each.attempts))
        return _copy_as(WrittenQuestion, each, at=_seconds(each.at), attempts=attempts)

    pupil, result, revision, asked = work
    questions = tuple(map(question, asked))
    counters = {"revision": revision, "at": _seconds(result.at)}
    return _copy_as(ResultFile, result, pupil=pupil, questions=questions, **counters)


def as_work(file: ResultFile) -> Work:
    def question(each: WrittenQuestion) -> Asked:
        # Not by `_copy_as`, which would add a tenth to the time that collecting takes.
        id, at, skill, operation, choices, written, operands = each
        attempts = [Attempt(e.given, e.right, e.milliseconds / 1000, e.help) for e in written]
        return Asked(id, at, skill, operation, operands, choices, tuple(attempts))

    # Cardtable 0.2 repeated its questions as answers.
    repeated = {digest(each.id) for each in file.questions} if file.answers else ()
    answers = (Version1Answer(*each) for each in file.answers if each.id not in repeated)
    asked = [*map(question, file.questions), *fold(answers)]
    result = _copy_as(Result, file, pupil=file.pupil.id)
    return Work(file.pupil, result, file.revision, asked)
