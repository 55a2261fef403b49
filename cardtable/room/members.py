"""Stores the laptops that have joined a room, and the reports that wait for them."""

import secrets
import time
from collections.abc import Callable, Collection

from attrs import Factory, define

from cardtable.room.channel import Channel
from cardtable.room.messages import Child, Report
from cardtable.room.store import RoomStore

# At once. More are remembered, since wiped laptops leave a membership behind each day.
MOST_LAPTOPS, MOST_REMEMBERED = 100, 300
_LISTED_SECONDS = 30 * 24 * 3600
# The server's own laptop, which joins like any other.
OWN = "own"
_FILE = "room.json"


@define
class Membership:
    name: str
    key: str = Factory(lambda: secrets.token_hex(32))
    # Its key is kept, so that it can be told so in a way that nobody else could forge.
    removed: bool = False
    # Those who have signed in there.
    pupils: tuple[str, ...] = ()
    # The pupil and key of each unfinished game that it brought for others, and may yet finish.
    unfinished: tuple[str, ...] = ()
    # The run of the program that last came with this key.
    run: str = ""
    # Whether a copy has come with this key, so that more may be made from the same image.
    is_copied: bool = False
    joined_at: float = 0
    seen_at: float = 0


class Members:
    def __init__(self, store: RoomStore, give_way: Callable[[], None] = lambda: None) -> None:
        self._store, self._give_way = store, give_way
        stored = store.read(_FILE, tuple[str, tuple[tuple[str, Membership], ...]])
        self.room: str = stored[0] if stored else secrets.token_hex(16)
        self.known: dict[str, Membership] = dict(stored[1]) if stored else {OWN: Membership("")}
        for each in self.known.values():
            each.seen_at = each.seen_at or time.time()  # Cardtable 0.2 did not store it
        self.channels: dict[str, Channel] = {}
        self.children: dict[str, tuple[Child, ...]] = {}
        self.save()

    def save(self) -> None:
        self._store.write(_FILE, (self.room, tuple(self.known.items())))

    @property
    def current(self) -> list[str]:
        """The laptops that are here, or that may be expected back."""
        since, replaced = time.time() - _LISTED_SECONDS, self._replaced()
        return [
            id
            for id, each in self.known.items()
            if not each.removed
            and (id in self.channels or id == OWN or (each.seen_at > since and id not in replaced))
        ]

    def _replaced(self) -> set[str]:
        """Finds those whose name has joined afresh since they left, as a wiped laptop's does."""
        joined = {each.name: each.joined_at for each in self.known.values()}  # the newest stands
        return {id for id, each in self.known.items() if each.seen_at < joined[each.name]}

    def recognise(self, laptop: str, name: str, run: str, last_run: str) -> str:
        """Returns the id of a laptop that has proved a key, or with no `laptop` the pictures.

        A ticket that misses the last run to use its key is a copy's, which gets a key of its own.
        """
        member = self.known.get(laptop)
        if member and (laptop == OWN or member.removed):
            return laptop
        if member and member.run in (run, last_run):
            if (member.name, member.run) != (name, run):
                member.name, member.run, member.seen_at = name, run, time.time()
                self.save()
            return laptop
        if member:
            member.is_copied = True
        return self.enrol(name, run)

    def enrol(self, name: str, run: str = "") -> str:
        self._make_room()
        id, now = secrets.token_hex(8), time.time()
        self.known[id] = Membership(name, run=run, joined_at=now, seen_at=now)
        self.save()
        return id

    def _make_room(self) -> None:
        """Forgets the laptop that is least likely to come back, if too many are remembered."""
        if len(self.known) > MOST_REMEMBERED:
            replaced = self._replaced()
            *_, id = min(
                (each.is_copied, id not in replaced, each.seen_at, id)
                for id, each in self.known.items()
                if id != OWN and id not in self.channels
            )
            self.remove(id)
            del self.known[id]

    def send(self, laptop: str, message: object) -> None:
        if channel := self.channels.get(laptop):
            self._give_way()
            channel.send(message)
            self._give_way()

    # Final reports wait on the disk until their laptop has kept them.

    def queue_report(self, laptop: str, report: Report) -> None:
        self._store.write(f"owed-{laptop}-{report.key}-{report.seat}.json", report)
        self.send(laptop, report)

    def queued_reports(self, laptop: str) -> list[Report]:
        reports = (self._store.read(name, Report) for name in self._queued_files(laptop))
        return list(filter(None, reports))

    def confirm_report(self, laptop: str, key: str, seat: int) -> None:
        if (name := f"owed-{laptop}-{key}-{seat}.json") in self._queued_files(laptop):
            self._store.remove(name)

    def _queued_files(self, laptop: str) -> list[str]:
        return self._store.names(f"owed-{laptop}-*.json")

    def forget(self, deleted: Collection[str]) -> None:
        for laptop, member in self.known.items():
            member.pupils = tuple(id for id in member.pupils if id not in deleted)
            member.unfinished = tuple(e for e in member.unfinished if e.split()[0] not in deleted)
            if children := self.children.get(laptop):
                self.children[laptop] = tuple(e for e in children if e.pupil not in deleted)
            for report in self.queued_reports(laptop):
                if report.pupil in deleted:
                    self.confirm_report(laptop, report.key, report.seat)
        self.save()

    def remove(self, laptop: str) -> None:
        self.known[laptop] = Membership("", self.known[laptop].key, removed=True)
        self.children.pop(laptop, None)
        self.save()
        for name in self._queued_files(laptop):
            self._store.remove(name)
