"""Records one game's questions, attempts and hints. The log is saved with the game."""

import json
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from zlib import crc32

from attrs import define, evolve

from cardtable.coach.answers import Asked, Attempt, Standing
from cardtable.coach.questions import AnswerMethod, Question, Response
from cardtable.coach.ways.record import as_help
from cardtable.coach.ways.steps import has_way
from cardtable.coach.ways.way import WayName
from cardtable.engine.options import is_one_line
from cardtable.play.hint import MOVE
from cardtable.play.news import Posed, Solved

PICTURE, WORKING, HINT = "picture", "working", "hint"
# More misses than this on one question teach nobody anything more.
MOST_ATTEMPTS = 20

_ID = re.compile(r"([0-9]{1,5})\.([0-9])\.[0-9a-f]{8}")
_HINT = re.compile(r"([0-9]{1,5})\.([0-9])\.([1-3])")
_RUN = re.compile(r"([0-9])\.([0-9]{1,6})\.(.{1,60})")
_LARGEST_NUMBER = 1_000_000


@define
class LoggedQuestion:
    moves: int
    seat: int
    # Its skill is empty if it is not for the record.
    asked: Asked
    # Help that came before any miss.
    help: str = ""
    # As it is saved. A long game is saved after every move, so this is kept.
    written: str = ""

    @property
    def solved(self) -> bool:
        return any(attempt.right for attempt in self.asked.attempts)

    @property
    def counts(self) -> bool:
        return bool(self.asked.attempts and self.asked.skill)


class WayProgress(NamedTuple):
    """How far a question's way has come."""

    name: WayName
    step: int = 0
    # The wrong answers to this step.
    misses: tuple[str, ...] = ()
    is_open: bool = True
    # The wrong answer to the question that has just opened the way.
    said: int | None = None
    # Where that answer was a move, such as a capture that does not add up: the move.
    move: str = ""


class QuestionLog:
    def __init__(self) -> None:
        self._entries: dict[str, LoggedQuestion] = {}
        self._changed: dict[str, LoggedQuestion] = {}
        # By the question's id.
        self.ways: dict[str, WayProgress] = {}
        # The furthest step of the hint that a seat has had, by moves made and seat.
        self._hints: dict[tuple[int, int], int] = {}
        # The runs that people brought from earlier games, by seat and operation.
        self.brought: dict[tuple[int, str], int] = {}
        # Counts every change, so that a keeper can tell when to save.
        self.edition = 0

    def number(self, question: Question, moves: int) -> Question:
        """With its id, and those of the questions that may stand in for it.

        The id is made from the fact, and not from an order of asking, so that another move made
        after Undo, or in another copy of the game, cannot be taken for the first.
        """
        fact = (question.topic, question.operation, question.operands)
        mark = crc32(b"" if question.method is AnswerMethod.MOVE else ascii(fact).encode())
        others = tuple(self.number(each, moves) for each in question.instead)
        return evolve(question, id=f"{moves}.{question.seat}.{mark:08x}", instead=others)

    def chosen(self, question: Question) -> Question:
        """Once one of a choice of questions has been tried, the others are gone."""
        for each in (question, *question.instead):
            if self._attempts(each) or each.id in self.ways:
                return evolve(each, instead=())
        return question

    def is_solved(self, question: Question) -> bool:
        return any(attempt.right for attempt in self._attempts(question))

    def posed(self, question: Question) -> Posed:
        misses = tuple(each.given for each in self._attempts(question) if not each.right)
        if has_way(question) and question.method is not AnswerMethod.MOVE:
            misses = misses[-1:]  # the way is its help, so no number of misses tells the answer
        entry = self._entries.get(question.id)
        return Posed(question, misses, entry is not None and entry.help == PICTURE)

    def attempt(
        self, question: Question, given: Response, right: bool, seconds: float
    ) -> Solved | None:
        """A question that has been solved takes no more attempts."""
        entry = self._entry(question)
        before = entry.asked.attempts
        if not entry.solved:
            showing = WORKING if len(before) >= question.misses_until_told else PICTURE
            if progress := self.ways.get(question.id):
                showing = as_help(progress.name)
            elif not before:
                showing = entry.help
            attempt = Attempt(str(given), right, round(seconds, 1), showing)
            attempts = (*before[: MOST_ATTEMPTS - 1], attempt)
            entry.asked = entry.asked._replace(attempts=attempts)
            self._touch(entry)
        first_time = entry.asked.standing is Standing.RIGHT_FIRST_TIME
        return Solved(question, given, first_time) if right else None

    def note_help(self, question: Question, help: str) -> None:
        for each in (question, *question.instead):
            entry = self._entry(each)
            if entry.help not in (help, PICTURE):
                entry.help = help
                self._touch(entry)

    def note_way(self, question: Question, progress: WayProgress) -> None:
        self.ways[question.id] = progress
        self.edition += 1

    def note_hint(self, moves: int, seat: int, step: int) -> None:
        self._hints[moves, seat] = max(step, self.hint_step(moves, seat))
        self.edition += 1

    def hint_step(self, moves: int, seat: int) -> int:
        return self._hints.get((moves, seat), 0)

    def note_shown_move(self, question: Question, moves: int) -> None:
        """A hint that went as far as its move gave the reason too, and with it the sum."""
        if self.hint_step(moves, question.seat) == MOVE:
            self.note_help(question, HINT)

    def hints(self, seat: int) -> int:
        return sum(whose == seat for _, whose in self._hints)

    def asked(self, seat: int) -> tuple[Asked, ...]:
        return tuple(e.asked for e in self._entries.values() if e.seat == seat and e.counts)

    def run(self, seat: int, moves: int, operation: str) -> int:
        run = 0
        for entry in reversed(self._entries.values()):
            asked = entry.asked
            wanted = entry.seat == seat and entry.moves < moves and asked.operation == operation
            if wanted and entry.counts:
                if asked.standing is not Standing.RIGHT_FIRST_TIME:
                    return run
                run += 1
        return run + self.brought.get((seat, operation), 0)

    def take_changes(self) -> list[tuple[int, Asked]]:
        """The seat and the record of each question that has had an attempt since last time."""
        changed, self._changed = self._changed, {}
        return [(entry.seat, entry.asked) for entry in changed.values() if entry.counts]

    def forget(self, seat: int) -> None:
        self._entries = {id: each for id, each in self._entries.items() if each.seat != seat}
        self._hints = {key: step for key, step in self._hints.items() if key[1] != seat}
        self.ways = {id: each for id, each in self.ways.items() if int(id.split(".")[1]) != seat}
        self.brought = {key: run for key, run in self.brought.items() if key[0] != seat}
        self.edition += 1

    def _attempts(self, question: Question) -> tuple[Attempt, ...]:
        entry = self._entries.get(question.id)
        return entry.asked.attempts if entry else ()

    def _entry(self, question: Question) -> LoggedQuestion:
        if question.id not in self._entries:
            skill = question.skill.value if question.recorded else ""
            fact = (question.operation, question.operands, question.choices)
            asked = Asked(question.id, round(time.time(), 3), skill, *fact, ())
            self._entries[question.id] = LoggedQuestion(
                int(question.id.split(".")[0]), question.seat, asked
            )
        return self._entries[question.id]

    def _touch(self, entry: LoggedQuestion) -> None:
        entry.written = json.dumps([entry.help, *entry.asked], separators=(",", ":"))
        self._changed[entry.asked.id] = entry
        self.edition += 1

    def to_json(self) -> dict[str, list[str]]:
        return {
            "questions": [entry.written for entry in self._entries.values() if entry.written],
            "ways": [json.dumps([id, *progress]) for id, progress in self.ways.items()],
            "hints": [f"{moves}.{seat}.{step}" for (moves, seat), step in self._hints.items()],
            "runs": [f"{seat}.{run}.{name}" for (seat, name), run in self.brought.items()],
        }

    @classmethod
    def from_json(cls, extras: Mapping[str, object]) -> "QuestionLog":
        """Keeps what makes sense: a damaged line must never stop a game opening."""
        question_log = cls()
        for line in _lines(extras.get("questions")):
            if entry := _read_entry(line):
                question_log._entries[entry.asked.id] = entry
        question_log.ways = dict(filter(None, map(_read_way, _lines(extras.get("ways")))))
        for found in filter(None, map(_HINT.fullmatch, _lines(extras.get("hints")))):
            moves, seat, step = map(int, found.groups())
            question_log._hints[moves, seat] = step
        for found in filter(None, map(_RUN.fullmatch, _lines(extras.get("runs")))):
            question_log.brought[int(found[1]), found[3]] = int(found[2])
        return question_log


def _lines(value: object) -> Iterator[str]:
    return (line for line in (value if isinstance(value, list) else ()) if isinstance(line, str))


def _read_entry(line: str) -> LoggedQuestion | None:
    try:
        help, id, at, skill, operation, operands, choices, tries = json.loads(line)
        attempts = tuple(
            Attempt(given, right is True, float(seconds), shown)
            for given, right, seconds, shown in tries[:MOST_ATTEMPTS]
        )
        asked = Asked(id, float(at), skill, operation, tuple(operands), choices, attempts)
        found = _ID.fullmatch(id)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None
    words = [help, skill, operation, *(word for a in attempts for word in (a.given, a.help))]
    times = [asked.at, *(attempt.seconds for attempt in attempts)]
    sound = _are_words(words) and _are_numbers([*asked.operands, choices]) and choices >= 0
    if not (found and sound and all(0 <= each < 2**33 for each in times)):
        return None
    return LoggedQuestion(int(found[1]), int(found[2]), asked, help, line)


def _read_way(line: str) -> tuple[str, WayProgress] | None:
    try:
        id, name, step, misses, is_open, said, move = json.loads(line)
        progress = WayProgress(WayName(name), step, tuple(misses[-9:]), is_open is True, said, move)
        is_sound = _ID.fullmatch(id) and _are_words([*progress.misses, move])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    numbers = [step] if said is None else [step, said]
    return (id, progress) if is_sound and _are_numbers(numbers) and step >= 0 else None


def _are_words(values: Iterable[object]) -> bool:
    return all(isinstance(each, str) and len(each) <= 60 and is_one_line(each) for each in values)


def _are_numbers(values: Iterable[object]) -> bool:
    return all(type(each) is int and abs(each) < _LARGEST_NUMBER for each in values)
