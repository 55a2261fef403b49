"""Stores the laptops that have joined a room, and the reports that wait for them."""

import secrets
from collections.abc import Callable, Collection

from attrs import Factory, define

from cardtable.room.channel import Channel
from cardtable.room.messages import Child, Report
from cardtable.room.store import Store

MOST_LAPTOPS = 100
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


class Members:
    def __init__(self, store: Store, give_way: Callable[[], None] = lambda: None) -> None:
        self._store, self._give_way = store, give_way
        stored = store.read(_FILE, tuple[str, tuple[tuple[str, Membership], ...]])
        self.room: str = stored[0] if stored else secrets.token_hex(16)
        self.known: dict[str, Membership] = dict(stored[1]) if stored else {OWN: Membership("")}
        self.channels: dict[str, Channel] = {}
        self.children: dict[str, tuple[Child, ...]] = {}
        self.save()

    def save(self) -> None:
        self._store.write(_FILE, (self.room, tuple(self.known.items())))

    @property
    def current(self) -> list[str]:
        return [id for id, each in self.known.items() if not each.removed]

    def enrol(self, name: str) -> str:
        id = secrets.token_hex(8)
        self.known[id] = Membership(name)
        self.save()
        return id

    def rename(self, laptop: str, name: str) -> None:
        member = self.known[laptop]
        if laptop != OWN and not member.removed and member.name != name:
            member.name = name
            self.save()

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
