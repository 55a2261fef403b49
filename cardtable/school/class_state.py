"""The newest roster, plan and pause that this laptop has for each class."""

import hashlib
from contextlib import suppress
from typing import TypeVar

from cardtable.school.class_messages import Order, Pause, Plan, Roster, decode, encode, kind_of
from cardtable.school.storage.database import Database
from cardtable.school.storage.desk_messages import DeskMessageStore, Held
from cardtable.words import Problem

O = TypeVar("O", Roster, Plan, Pause)  # noqa: E741


def digest_of(order: Order) -> str:
    return hashlib.sha256(encode(order._replace(counter=0, desk=""))).hexdigest()


class ClassState:
    def __init__(self, database: Database) -> None:
        self._database, self._store = database, DeskMessageStore(database)
        self.desk_id = self._store.laptop_id()

    def held(self, class_id: str, kind: str) -> Held:
        return self._store.held(class_id, kind)

    def get(self, kind: type[O], class_id: str) -> O:
        """With a counter of 0 if there is none."""
        with suppress(Problem):
            if isinstance(order := decode(self._store.body(class_id, kind.__name__.lower())), kind):
                return order
        return kind(class_id)

    def all(self, class_id: str) -> list[Order]:
        found = self.get(Roster, class_id), self.get(Plan, class_id), self.get(Pause, class_id)
        return [each for each in found if each.counter]

    def issue(self, order: Order) -> None:
        """As this desk's word, which is newer than any that it has seen."""
        with self._database.transaction():
            held = self.held(order.class_id, kind_of(order))
            signed = order._replace(counter=max(held.counter, held.rival) + 1, desk=self.desk_id)
            self.store(signed)

    def note_rival(self, order: Order) -> None:
        if order.counter > self.held(order.class_id, kind_of(order)).rival:
            self._store.note_rival(order.class_id, kind_of(order), order.counter)

    def is_taken_over(self, class_id: str) -> bool:
        return self._store.has_newer_rival(class_id)

    def store(self, order: Order) -> None:
        held = Held(order.counter, order.desk, digest_of(order))
        self._store.store(order.class_id, kind_of(order), held, encode(order).decode())
