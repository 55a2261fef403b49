"""Saves games after every move, and lists those that can be continued."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from attrs import frozen

from cardtable.engine.record import Record, parse_record
from cardtable.school.pupils import Pupil
from cardtable.school.storage.database import Database
from cardtable.school.storage.games import UNFINISHED_KEPT, GameStore
from cardtable.school.storage.schema import GUEST
from cardtable.words import Problem


@frozen
class SavedGame:
    key: str
    record: Record
    saved_at: datetime  # in UTC
    finished: bool = False
    owner: str = GUEST

    @property
    def pupils(self) -> list[object]:
        """Each seat's pupil id, as the record has it."""
        seats = self.record.extras.get("seats")
        seats = seats if isinstance(seats, list) else []
        return [each.get("pupil") for each in seats if isinstance(each, dict)]

    def seats_all(self, pupils: Iterable[Pupil]) -> bool:
        return all(each.id in self.pupils for each in pupils)


class SavedGames:
    """Saves and lists the games of `owner`, including any that the disk has not taken yet."""

    def __init__(self, database: Database) -> None:
        self._database, self._store = database, GameStore(database)
        self.owner = GUEST
        # What is in the database's queue, oldest first. None is a game to forget.
        self._queued: dict[str, SavedGame | None] = {}

    def queue(self, key: str, record: Record, finished: bool) -> None:
        """The game is saved by the database's next flush."""
        self._queue(key, SavedGame(key, record, datetime.now(UTC), finished, self.owner))

    def forget(self, key: str) -> None:
        self._queue(key, None)
        self._database.flush()

    def unfinished(self, limit: int = UNFINISHED_KEPT) -> list[SavedGame]:
        """The games that can be continued, newest first."""
        queued = dict(self._queued)
        newest = filter(None, reversed(queued.values()))
        games = [game for game in newest if not game.finished and game.owner == self.owner]
        for key, data, seconds in self._store.unfinished(self.owner):
            if len(games) < limit and key not in queued:
                # One unreadable game must not hide the others.
                with suppress(Problem, TypeError, ValueError, OverflowError, OSError):
                    saved_at = datetime.fromtimestamp(seconds, UTC)
                    games.append(SavedGame(key, parse_record(data), saved_at))
        return games[:limit]

    def _queue(self, key: str, game: SavedGame | None) -> None:
        def write() -> None:
            if game:
                at, record = game.saved_at.timestamp(), game.record.to_json()
                self._store.store(key, game.owner, game.finished, at, record, game.pupils)
            else:
                self._store.delete(key)
            self._database.after_commit(unqueue)

        def unqueue() -> None:
            if self._queued.get(key) is game:
                self._queued.pop(key, None)

        self._queued.pop(key, None)
        self._queued[key] = game
        self._database.queue(write, ("game", key))
