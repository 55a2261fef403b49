"""What each pupil has played and answered."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.school.clocks import Dated, settled
from cardtable.school.storage import questions
from cardtable.school.storage.database import Database, Statement
from cardtable.school.storage.version_1_answers import StoredQuestion

GAME, PUZZLE, TUTORIAL = "game", "puzzle", "tutorial"

_COLUMNS = (
    "pupil, key, at, game, finished, won, hints, record, step, opponent, kind, solved, lesson"
)
_INSERT = f"""INSERT INTO results ({_COLUMNS}, revision, played_here, turn)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, {{turn}}
    WHERE ?1 NOT IN (SELECT id FROM deleted_pupils) ON CONFLICT DO UPDATE SET
    hints = max(hints, ?7), lesson = iif(lesson = '', ?13, lesson),
    played_here = max(played_here, ?15), {{more}}, """
_OUTCOME = ("at", "finished", "won", "step", "opponent", "kind", "solved")


def _store(turn: str, more: str, is_ahead: str) -> str:
    outcome = (f"{name} = iif({is_ahead}, excluded.{name}, {name})" for name in _OUTCOME)
    # A shared game's record is with the desk alone, and its outcome comes from a laptop.
    record = f"record = iif(?8 != '' AND (record = '' OR {is_ahead}), ?8, record)"
    return _INSERT.format(turn=turn, more=more) + ", ".join((*outcome, record))


# Only a laptop that is sent the child's other sittings can tell which turn this one is.
_NEXT_TURN = """(SELECT coalesce(max(turn), 0) + 1 FROM results WHERE pupil = ?1) * EXISTS (
    SELECT 1 FROM pupils JOIN classes ON class_id = classes.id
    WHERE pupils.id = ?1 AND role IN ('own', 'followed'))"""
# An older copy of a game never takes back its ending.
_PLAYED_HERE = _store(
    _NEXT_TURN, "revision = revision + 1, written = ''", "(?5, ?12) >= (finished, solved)"
)
_MERGED = _store(
    "?16",
    "revision = max(revision, ?14), written = iif(?15, '', written)",
    "(?5, ?12, ?14) > (finished, solved, revision)",
)
_TAKEN = "INSERT OR IGNORE INTO taken VALUES (?, ?)"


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
    # The key of the game's step, or a puzzle's level.
    step: str = ""
    # The strongest computer player's strength; empty with none.
    opponent: str = ""
    kind: str = GAME
    solved: bool = False
    # The id of the lesson that it was played in.
    lesson: str = ""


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

    def note(self, result: Result, asked: Iterable[Asked]) -> None:
        """A question may be noted again and again: the copy with the most attempts is kept."""
        self.hold(result, asked)
        self.flush()

    def hold(self, result: Result, asked: Iterable[Asked]) -> None:
        """Like `note`, but it stays among the `unwritten`."""
        merged = "SELECT merged_into FROM deleted_pupils WHERE id = ?"
        for (into,) in self._database.read(merged, [result.pupil]):
            if not into:
                return  # deleted in the middle of the game
            result = result._replace(pupil=into)
        tried = (StoredQuestion(each) for each in asked if each.attempts)
        self._waiting += [(_PLAYED_HERE, (*result, 1, True)), *_storing(result, tried)]

    def flush(self) -> None:
        if (statements := self.unwritten()) and self._database.write(statements):
            self.mark_written()

    def unwritten(self) -> list[Statement]:
        self._database.wait()
        return list(self._waiting)

    def mark_written(self) -> None:
        self._waiting.clear()

    @staticmethod
    def merging(
        result: Result,
        revision: int,
        kept: Iterable[StoredQuestion],
        turn: int = 0,
        pass_on: bool = False,
    ) -> list[Statement]:
        """Running these twice, or after those of a later revision, changes nothing."""
        return [(_MERGED, (*result, revision, pass_on, turn)), *_storing(result, kept)]

    def to_send(self) -> list[tuple[str, str, str]]:
        """The pupil and key of all that was played here, and its file's name if it has one."""
        query = "SELECT pupil, key, written FROM results WHERE played_here AND pupil != ''"
        return self._database.read(query)

    def note_written(self, stamp: Stamp, name: str) -> None:
        noting = "UPDATE results SET written = ? WHERE (pupil, key, revision) = (?, ?, ?)"
        self._database.write([(noting, [name, *stamp]), (_TAKEN, [stamp.pupil, name])])

    def taken(self, pupil: str) -> set[str]:
        """The names of the files that have nothing new."""
        rows = self._database.read("SELECT name FROM taken WHERE pupil = ?", [pupil])
        return {name for (name,) in rows}

    def note_taken(self, files: Iterable[tuple[str, str]]) -> None:
        self._database.write((_TAKEN, each) for each in files)

    def counters(self, pupil: str, key: str) -> tuple[int, int]:
        """The sitting's revision and turn."""
        query = "SELECT revision, turn FROM results WHERE pupil = ? AND key = ?"
        return next(iter(self._database.read(query, [pupil, key])), (0, 0))

    def times(self, pupil: str) -> dict[str, float]:
        """By key, oldest first, and put right where a clock was wrong."""
        query = "SELECT key, at, turn FROM results WHERE pupil = ? ORDER BY rowid"
        return settled([Dated(*row) for row in self._database.read(query, [pupil])])

    def stamps(self, *, played_here: bool = False) -> list[Stamp]:
        query = "SELECT pupil, key, revision FROM results WHERE played_here >= ? AND pupil != ''"
        return [Stamp(*row) for row in self._database.read(query, [played_here])]

    def of(self, pupil: str) -> list[Result]:
        """Newest first, with their times put right where a clock was wrong."""
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ?"
        found = {row[1]: Result(*row) for row in self._database.read(query, [pupil])}
        times = reversed(self.times(pupil).items())
        return [found[key]._replace(at=at) for key, at in times if key in found]

    def find(self, pupil: str, key: str) -> Result | None:
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ? AND key = ?"
        return next((Result(*row) for row in self._database.read(query, [pupil, key])), None)

    def questions(self, pupil: str, key: str) -> list[Asked]:
        """In the order of asking."""
        return [each.asked for each in self.kept(pupil, key)]

    def kept(self, pupil: str, key: str) -> list[StoredQuestion]:
        # By whole seconds, as in files, so that every laptop gives the same order.
        query = f"""SELECT {questions.COLUMNS} FROM questions WHERE pupil = ? AND key = ?
            ORDER BY CAST(at AS INTEGER), length(id), id"""
        kept = []
        for row in self._database.read(query, [pupil, key]):
            with suppress(ValueError, TypeError):  # one garbled row must not hide the others
                kept.append(questions.from_row(row))
        return kept


def _storing(result: Result, kept: Iterable[StoredQuestion]) -> Iterator[Statement]:
    return ((questions.STORE, questions.to_row(result.pupil, result.key, each)) for each in kept)
