"""Holds the newest message of each kind that this laptop has from each class's desk."""

import hashlib
import json
import time
from contextlib import suppress
from typing import Any, TypeVar

from cardtable.school.class_keys import ClassKeys
from cardtable.school.class_messages import (
    TAGS,
    DeskMessage,
    Desks,
    Merger,
    Pause,
    Pin,
    Plan,
    Roster,
    Signed,
    decode,
    encode,
    kind_of,
)
from cardtable.school.laptop_statuses import laptop_name
from cardtable.school.lessons import Lesson, lesson_from
from cardtable.school.storage.database import Database
from cardtable.school.storage.desk_messages import DeskMessageStore, MessageVersion
from cardtable.school.storage.pupils import PupilStore
from cardtable.words import Problem

M = TypeVar("M", Roster, Plan, Pause, Pin, Desks, Merger)


def digest_of(message: DeskMessage) -> str:
    return hashlib.sha256(encode(message._replace(counter=0, desk=""))).hexdigest()


def counter_after(last: int) -> int:
    """It follows the clock, so that a copied or restored desk's old messages stay the older."""
    return max(last + 1, int(1000 * time.time()))


class ClassState:
    def __init__(self, database: Database) -> None:
        self._database, self._store = database, DeskMessageStore(database)
        self._keys = ClassKeys(database)
        self.desk_id = self._store.laptop_id()

    @property
    def identity(self) -> str:
        """Tells this desk from a copy of its data folder, on this laptop or another."""
        folder = self._database.folder
        whose = self.desk_id, laptop_name(), str(folder and folder.absolute())
        return hashlib.sha256(ascii(whose).encode()).hexdigest()[:16]

    def held(self, class_id: str, kind: str) -> MessageVersion:
        return self._store.held(class_id, kind)

    def get(self, kind: type[M], class_id: str) -> M:
        """With a counter of 0 if there is none."""
        with suppress(Problem):
            if isinstance(message := decode(self._store.body(class_id, TAGS[kind])), kind):
                return message
        return kind(class_id)

    def all(self, class_id: str) -> list[DeskMessage]:
        """Gives the roster, plan, pause and PIN, which are what a backup needs."""
        found: list[DeskMessage] = [self.get(Roster, class_id), self.get(Plan, class_id)]
        found += [self.get(Pause, class_id), self.get(Pin, class_id)]
        return [each for each in found if each.counter]

    def signed(self, class_id: str) -> dict[str, Signed]:
        """Gives each kind as the desk signed it, the roster first. Any laptop may pass them on."""
        return {k: Signed(class_id, *each) for k, each in self._store.signed(class_id).items()}

    def issue(self, message: DeskMessage) -> None:
        """Makes it this desk's word, which is newer than any that it has seen."""
        with self._database.transaction():
            last = max(message.counter, self.held(message.class_id, kind_of(message)).counter)
            self.store(message._replace(counter=counter_after(last), desk=self.identity))

    def store(self, message: DeskMessage, signed: Signed | None = None, digest: str = "") -> None:
        """Without `signed`, a desk signs it."""
        signed = signed or self._keys.sign(message)
        text, signature = signed[1:] if signed else (encode(message).decode(), "")
        held = MessageVersion(
            message.counter, message.desk, digest or digest_of(message), signature
        )
        self._store.store(message.class_id, kind_of(message), held, text)

    def set_pin(self, class_id: str, digest: str) -> None:
        if digest != self.pin_digest(class_id):
            self.issue(Pin(class_id, digest))

    def pin_digest(self, class_id: str) -> str:
        """It is empty if the class's desk has sent none."""
        return self.get(Pin, class_id).digest

    # The first screen needs these two, and must not wait for cattrs. They were checked on arrival.

    def lessons(self, class_id: str) -> tuple[Lesson, ...]:
        stored = self._fields(class_id, Plan).get("lessons", ())
        gone = PupilStore(self._database).gone()
        with suppress(Problem):
            return tuple(lesson_from(each).after_merges(gone) for each in stored)
        return ()

    def pause(self, class_id: str) -> Pause:
        fields = self._fields(class_id, Pause)
        return Pause(class_id, fields.get("paused", False), fields.get("counter", 0))

    def _fields(self, class_id: str, kind: type) -> dict[str, Any]:
        with suppress(ValueError, TypeError):
            return dict(json.loads(self._store.body(class_id, TAGS[kind])))
        return {}
