"""Stores what each pupil has played and answered."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from cardtable.coach.answers import Asked
from cardtable.school.dates import day_of
from cardtable.school.results import Result, Stamp
from cardtable.school.storage import questions
from cardtable.school.storage.database import Database

_COLUMNS = ", ".join(Result._fields)
_INSERT = f"""INSERT INTO results ({_COLUMNS}, revision, played_here)
    SELECT {", ".join(f":{name}" for name in Result._fields)}, :revision, :played_here
    WHERE :pupil NOT IN (SELECT id FROM deleted_pupils) ON CONFLICT DO UPDATE SET
    hints = max(hints, :hints), lesson = iif(lesson = '', :lesson, lesson),
    star_rule = min(star_rule, :star_rule), played_here = max(played_here, :played_here),
    {{more}}, """
_OUTCOME = ("at", "finished", "won", "step", "nearest_step", "opponent", "kind", "solved")


def _store(more: str, is_ahead: str) -> str:
    outcome = (f"{name} = iif({is_ahead}, excluded.{name}, {name})" for name in _OUTCOME)
    # A shared game's record is with the desk alone, and its outcome comes from a laptop.
    record = f"record = iif(:record != '' AND (record = '' OR {is_ahead}), :record, record)"
    return _INSERT.format(more=more) + ", ".join((*outcome, record))


# An older copy of a game never takes back its ending.
_PLAYED_HERE = _store(
    "revision = revision + 1, written = ''",
    "(:finished, :solved) >= (finished, solved)",
)
_MERGED = _store(
    "revision = max(revision, :revision), written = iif(:played_here, '', written)",
    "(:finished, :solved, :revision) > (finished, solved, revision)",
)
_TAKEN = "INSERT OR IGNORE INTO taken (pupil, name) VALUES (?, ?)"


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, result: Result, asked: Iterable[Asked]) -> None:
        """Save play on this laptop. Of a question noted twice, the most attempts are kept."""
        self.queue(result, asked)
        self._database.flush()

    def queue(self, result: Result, asked: Iterable[Asked]) -> None:
        """Like `note`, but it waits for the database's next flush."""
        tried = [each for each in asked if each.attempts]
        self._database.queue(partial(self._store_played, result, tried))

    def _store_played(self, result: Result, asked: Iterable[Asked]) -> None:
        merged = "SELECT merged_into FROM deleted_pupils WHERE id = ?"
        for (into,) in self._database.read(merged, [result.pupil]):
            if not into:
                return  # deleted in the middle of the game
            result = result._replace(pupil=into)
        self._database.write(_PLAYED_HERE, {**result._asdict(), "revision": 1, "played_here": True})
        self._store_questions(result, asked)

    def merge(
        self,
        result: Result,
        revision: int,
        asked: Iterable[Asked],
        pass_on: bool = False,
    ) -> None:
        """Store play from another laptop. A repeat or an older revision changes nothing."""
        values = {**result._asdict(), "revision": revision, "played_here": pass_on}
        with self._database.transaction():
            self._database.write(_MERGED, values)
            self._store_questions(result, asked)

    def _store_questions(self, result: Result, asked: Iterable[Asked]) -> None:
        for each in asked:
            self._database.write(questions.STORE, questions.to_row(result.pupil, result.key, each))

    def move(self, source: str, target: str) -> None:
        """Give one pupil's results to another. Where both have a sitting, the target's stands."""
        write = self._database.write
        with self._database.transaction():
            for table in ("results", "questions"):
                write(f"UPDATE OR IGNORE {table} SET pupil = ? WHERE pupil = ?", [target, source])
                write(f"DELETE FROM {table} WHERE pupil = ?", [source])

    def has_any(self, pupil: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM results WHERE pupil = ? LIMIT 1", [pupil]))

    def change_mark(self, pupil: str) -> object:
        """A value that is different whenever the pupil's results are."""
        query = "SELECT count(*), total(revision) FROM results WHERE pupil = ?"
        return self._database.read(query, [pupil])

    def in_lesson(self, pupil: str, lesson: str) -> list[Result]:
        """Oldest first."""
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ? AND lesson = ? ORDER BY at"
        return [Result(*row) for row in self._database.read(query, [pupil, lesson])]

    def to_send(self) -> list[tuple[str, str, str]]:
        """The pupil and key of all that was played here, and its file's name if it has one."""
        query = "SELECT pupil, key, written FROM results WHERE played_here AND pupil != ''"
        return self._database.read(query)

    def send_again(self, pupil: str) -> None:
        """For a pupil who is back after a deletion, which other laptops and the folder obeyed."""
        sending = "UPDATE results SET played_here = 1, written = '' WHERE pupil = ?"
        self._database.write(sending, [pupil])

    def note_written(self, stamp: Stamp, name: str) -> None:
        noting = "UPDATE results SET written = ? WHERE (pupil, key, revision) = (?, ?, ?)"
        with self._database.transaction():
            self._database.write(noting, [name, *stamp])
            self._database.write(_TAKEN, [stamp.pupil, name])

    def taken(self, pupil: str) -> set[str]:
        """The names of the files that have nothing new."""
        rows = self._database.read("SELECT name FROM taken WHERE pupil = ?", [pupil])
        return {name for (name,) in rows}

    def note_taken(self, files: Iterable[tuple[str, str]]) -> None:
        with self._database.transaction():
            for each in files:
                self._database.write(_TAKEN, each)

    def revision(self, pupil: str, key: str) -> int:
        query = "SELECT revision FROM results WHERE pupil = ? AND key = ?"
        return next((revision for (revision,) in self._database.read(query, [pupil, key])), 0)

    def keys(self, pupil: str) -> list[str]:
        """The pupil's sittings, oldest first. An undated one follows the one saved before it."""
        query = "SELECT key, at FROM results WHERE pupil = ? ORDER BY rowid"
        places, place = {}, 0.0
        for key, at in self._database.read(query, [pupil]):
            places[key] = place = at if day_of(at) else place
        return sorted(places, key=places.__getitem__)

    def stamps(self, *, played_here: bool = False) -> list[Stamp]:
        query = "SELECT pupil, key, revision FROM results WHERE played_here >= ? AND pupil != ''"
        return [Stamp(*row) for row in self._database.read(query, [played_here])]

    def of(self, pupil: str) -> list[Result]:
        """Newest first."""
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ?"
        found = {row[1]: Result(*row) for row in self._database.read(query, [pupil])}
        return [found[key] for key in reversed(self.keys(pupil)) if key in found]

    def find(self, pupil: str, key: str) -> Result | None:
        query = f"SELECT {_COLUMNS} FROM results WHERE pupil = ? AND key = ?"
        return next((Result(*row) for row in self._database.read(query, [pupil, key])), None)

    def questions(self, pupil: str, key: str) -> list[Asked]:
        """In the order of asking."""
        # By whole seconds, as in files, so that every laptop gives the same order.
        query = f"""SELECT {questions.COLUMNS} FROM questions WHERE pupil = ? AND key = ?
            ORDER BY CAST(at AS INTEGER), length(id), id"""
        asked = []
        for row in self._database.read(query, [pupil, key]):
            with suppress(ValueError, TypeError):  # one garbled row must not hide the others
                asked.append(questions.from_row(row))
        return asked
