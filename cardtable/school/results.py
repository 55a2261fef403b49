"""What each pupil has played and answered."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardtable.school.database import Database, Statement

_ANSWER = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_COLUMNS = "pupil, key, at, game, finished, won, hints, record"
_STORE = f"""INSERT INTO results ({_COLUMNS}, revision, played_here)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    at = ?3, finished = ?5, won = ?6, hints = max(hints, ?7), record = ?8, revision = {{}}"""
_PLAYED_HERE = _STORE.format("revision + 1")
_MERGED = _STORE.format("?9 WHERE ?9 > revision")


class Result(NamedTuple):
    """One pupil's part in one sitting."""

    pupil: str
    key: str
    at: float
    game: str
    finished: bool
    won: bool
    hints: int
    # The game's JSON, with no other child's name; empty until the game is finished.
    record: str


class Given(NamedTuple):
    """One answer to one number fact."""

    id: str
    at: float
    operation: str
    operands: str
    correct: bool
    helped: bool


class Stamp(NamedTuple):
    """Names one state of one result."""

    pupil: str
    key: str
    revision: int


class Results:
    """No method raises. What a full disk refuses is kept, and written with the next change."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[Statement] = []

    def note(self, result: Result, new_answers: Iterable[Given]) -> None:
        self._waiting += [(_PLAYED_HERE, (*result, 1, True)), *_answers(result, new_answers)]
        self.flush()

    def flush(self) -> None:
        if self._waiting and self._database.write(self._waiting):
            self._waiting.clear()

    @staticmethod
    def merging(result: Result, revision: int, answers: Iterable[Given]) -> list[Statement]:
        """Running these twice, or after those of a later revision, changes nothing."""
        return [(_MERGED, (*result, revision, False)), *_answers(result, answers)]

    def stamps(self, *, played_here: bool = False) -> list[Stamp]:
        query = "SELECT pupil, key, revision FROM results WHERE played_here >= ? AND pupil != ''"
        return [Stamp(*row) for row in self._database.read(query, [played_here])]

    def of(self, pupil: str) -> list[Result]:
        """Newest first."""
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ? ORDER BY at DESC"
        return [Result(*row) for row in self._database.read(query, [pupil])]

    def find(self, pupil: str, key: str) -> Result | None:
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ? AND key = ?"
        return next((Result(*row) for row in self._database.read(query, [pupil, key])), None)

    def answers(self, pupil: str, key: str) -> list[Given]:
        query = f"SELECT {', '.join(Given._fields)} FROM answers WHERE pupil = ? AND key = ?"
        return [Given(*row) for row in self._database.read(query, [pupil, key])]


def _answers(result: Result, answers: Iterable[Given]) -> Iterator[Statement]:
    return ((_ANSWER, (result.pupil, result.key, *answer)) for answer in answers)
