"""Decides a race between tables. The quickest by its own clock wins, not the first heard."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from cardtable.engine.moves import Move
from cardtable.play.commands import Moment

T = TypeVar("T")

# After the first entry: time for a rival's to cross a poor network, and the most that is waited.
GRACE_SECONDS = 0.5
LONGEST_SECONDS = 2.0


class RaceEntry(NamedTuple, Generic[T]):
    # Since its own table showed the card.
    seconds: float
    move: Move
    moment: Moment
    table: T


class Race(Generic[T]):
    def __init__(self) -> None:
        self.entries: list[RaceEntry[T]] = []
        self._began = 0.0

    def enter(self, entry: RaceEntry[T], now: float) -> None:
        if not self.entries:
            self._began = now
        if all(each.move.seat != entry.move.seat for each in self.entries):
            self.entries.append(entry)

    def ends_at(self, shown: Sequence[float | None]) -> float:
        """`shown` has when each rival still to enter said that it had shown the card, if it has."""
        best, latest = min(each.seconds for each in self.entries), self._began + LONGEST_SECONDS
        ends = (
            latest if at is None else max(self._began + GRACE_SECONDS, at + best) for at in shown
        )
        return min(latest, max(ends, default=self._began))

    def take_winner(self) -> RaceEntry[T]:
        entries, self.entries = self.entries, []
        return min(entries, key=lambda each: each.seconds)
