"""Every game, saved after every move."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from attrs import frozen

from cardtable.engine.record import Record, parse_record
from cardtable.school.database import Database, Statement
from cardtable.school.schema import GUEST
from cardtable.words import Problem

UNFINISHED_KEPT = 20

_NEWEST = "FROM games WHERE owner = ? AND finished = 0 ORDER BY sequence DESC LIMIT ?"
_STORE = """INSERT OR REPLACE INTO games (key, owner, finished, saved_at, record)
    VALUES (?, ?, ?, ?, ?)"""
_PRUNE = f"DELETE FROM games WHERE sequence IN (SELECT sequence {_NEWEST} OFFSET ?)"


@frozen
class SavedGame:
    key: str
    record: Record
    saved_at: datetime  # in UTC
    finished: bool = False


class SavedGames:
    """One owner's games. No method raises."""

    def __init__(self, database: Database, owner: str = GUEST) -> None:
        self._database = database
        self._owner = owner
        # Changes that the disk has not taken yet, oldest first. None is a game to forget.
        self._waiting: dict[str, SavedGame | None] = {}

    def save(self, key: str, record: Record, finished: bool) -> None:
        self._change(key, SavedGame(key, record, datetime.now(UTC), finished))

    def forget(self, key: str) -> None:
        self._change(key, None)

    def unfinished(self, limit: int = UNFINISHED_KEPT) -> list[SavedGame]:
        """The games that can be continued, newest first."""
        games = [game for game in reversed(self._waiting.values()) if game and not game.finished]
        query = f"SELECT key, CAST(record AS BLOB), saved_at {_NEWEST}"
        for key, data, seconds in self._database.read(query, [self._owner, UNFINISHED_KEPT]):
            if len(games) < limit and key not in self._waiting:
                # One unreadable game must not hide the others.
                with suppress(Problem, TypeError, ValueError, OverflowError, OSError):
                    saved_at = datetime.fromtimestamp(seconds, UTC)
                    games.append(SavedGame(key, parse_record(data), saved_at))
        return games[:limit]

    def flush(self) -> None:
        """Write whatever a full or missing disk has refused so far."""
        if self._waiting and self._database.write(self._statements()):
            self._waiting.clear()

    def _change(self, key: str, game: SavedGame | None) -> None:
        self._waiting.pop(key, None)
        self._waiting[key] = game
        self.flush()

    def _statements(self) -> Iterator[Statement]:
        for key, game in self._waiting.items():
            if game is None:
                yield "DELETE FROM games WHERE key = ?", [key]
            else:
                # A name can hold half of a surrogate pair, which JSON can escape but not encode.
                text = game.record.to_json().encode(errors="backslashreplace").decode()
                yield _STORE, [key, self._owner, game.finished, game.saved_at.timestamp(), text]
        yield _PRUNE, [self._owner, -1, UNFINISHED_KEPT]
