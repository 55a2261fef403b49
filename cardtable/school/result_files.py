"""What a result file holds. docs/school-files.md describes it."""

from typing import Any, NamedTuple

from cardtable.coach.answers import Asked, Attempt
from cardtable.engine.files import Fields, field_of, items_of, number_of, parse_fields
from cardtable.engine.record import parse_record
from cardtable.school.pupils import Pupil, id_of, pupil_fields, pupil_from, tidy
from cardtable.school.results import GAME, Result
from cardtable.school.storage.results import ResultStore
from cardtable.school.storage.version_1_answers import (
    OPERANDS,
    StoredQuestion,
    Version1Answer,
    digest,
    fold,
    is_digest,
    unfold,
)
from cardtable.words import Problem, msg, quote

# Cardtable 0.1 refuses any higher format, and ignores keys that it does not know.
FORMAT = 1

_LATEST_TIME = 2**33
_LARGEST_COUNT = 10**9 - 1


class Work(NamedTuple):
    """A result with its questions, as it travels."""

    pupil: Pupil
    result: Result
    revision: int
    kept: list[StoredQuestion]
    turn: int = 0


def work_of(results: ResultStore, pupil: Pupil, key: str) -> Work | None:
    # The revision is read first: if the game goes on meanwhile, the work is sent again.
    revision, turn = results.counters(pupil.id, key)
    result = results.find(pupil.id, key)
    return result and Work(pupil, result, revision, results.kept(pupil.id, key), turn)


def work_fields(work: Work) -> dict[str, Any]:
    def written(row: Result | Version1Answer, *flags: str) -> dict[str, Any]:
        return {
            **row._asdict(),
            "at": _seconds(row.at),
            **{f: bool(getattr(row, f)) for f in flags},
        }

    pupil, result, revision, kept, turn = work
    return {
        "format": FORMAT,
        **written(result, "finished", "won", "solved"),
        "pupil": pupil_fields(pupil),
        "turn": turn,
        "revision": revision,
        "answers": [written(row, "correct", "helped") for each in kept for row in unfold(each)],
        "questions": [
            _question_fields(each.asked)
            for each in kept
            if not (each.answers or is_digest(each.asked.id))
        ],
    }


def _seconds(at: float) -> int:
    """Within what a reader accepts, however wrong the clock."""
    return min(max(0, int(at)), _LATEST_TIME)


def _question_fields(asked: Asked) -> dict[str, Any]:
    attempts = [
        {
            "given": each.given,
            "right": each.right,
            "milliseconds": round(min(max(0, 1000 * each.seconds), _LARGEST_COUNT)),
            "help": each.help,
        }
        for each in asked.attempts
    ]
    return {**asked._asdict(), "at": _seconds(asked.at), "attempts": attempts}


def parse_result(data: bytes) -> Work:
    return work_from(parse_fields(data, FORMAT))


def work_from(fields: Fields) -> Work:
    pupil = pupil_from(field_of(fields, "pupil", dict))
    record = field_of(fields, "record", str)
    result = Result(
        pupil=pupil.id,
        key=id_of(fields, "key"),
        at=number_of(fields, "at", _LATEST_TIME),
        game=tidy(field_of(fields, "game", str)),
        finished=field_of(fields, "finished", bool),
        won=field_of(fields, "won", bool),
        hints=number_of(fields, "hints", _LARGEST_COUNT),
        record=record and parse_record(record.encode(errors="replace")).to_json(),
        step=tidy(field_of(fields, "step", str, "")),
        opponent=tidy(field_of(fields, "opponent", str, "")),
        kind=tidy(field_of(fields, "kind", str, GAME)),
        solved=field_of(fields, "solved", bool, False),
        lesson=tidy(field_of(fields, "lesson", str, "")),
    )
    questions = [_question_from(each) for each in items_of(fields, "questions", dict)]
    whole = {digest(each.id) for each in questions}
    answers = (_answer_from(each) for each in items_of(fields, "answers", dict))
    kept = [
        *map(StoredQuestion, questions),
        *fold(each for each in answers if each.id not in whole),
    ]
    revision = number_of(fields, "revision", _LARGEST_COUNT)
    return Work(pupil, result, revision, kept, number_of(fields, "turn", 2**53, 0))


def _question_from(fields: Fields) -> Asked:
    attempts = tuple(
        Attempt(
            given=tidy(field_of(each, "given", str)),
            right=field_of(each, "right", bool),
            seconds=number_of(each, "milliseconds", _LARGEST_COUNT) / 1000,
            help=tidy(field_of(each, "help", str)),
        )
        for each in items_of(fields, "attempts", dict)
    )
    if not attempts:
        raise Problem(msg('The file has no "{key}".', key="attempts"))
    operands = tuple(items_of(fields, "operands", int))
    if any(abs(each) > _LARGEST_COUNT for each in operands):
        raise Problem(msg("The file has a number too long or a list too deep to read."))
    return Asked(
        id=tidy(field_of(fields, "id", str)),
        at=number_of(fields, "at", _LATEST_TIME),
        skill=tidy(field_of(fields, "skill", str)),
        operation=tidy(field_of(fields, "operation", str)),
        operands=operands,
        choices=number_of(fields, "choices", _LARGEST_COUNT),
        attempts=attempts,
    )


def _answer_from(fields: Fields) -> Version1Answer:
    operands = field_of(fields, "operands", str)
    if not OPERANDS.fullmatch(operands):
        raise Problem(msg('"operands" must be numbers, not {value}.', value=quote(operands)))
    return Version1Answer(
        id=id_of(fields, "id"),
        at=number_of(fields, "at", _LATEST_TIME),
        operation=tidy(field_of(fields, "operation", str)),
        operands=operands,
        correct=field_of(fields, "correct", bool),
        helped=field_of(fields, "helped", bool),
    )
