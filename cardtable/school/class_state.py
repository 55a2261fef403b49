"""The newest roster, plan and pause that this laptop has for each class."""

import hashlib
from contextlib import suppress
from typing import NamedTuple, TypeVar

from cardtable.school.class_messages import Order, Pause, Plan, Roster, decode, encode, kind_of
from cardtable.school.storage.database import Database, Statement
from cardtable.words import Problem

O = TypeVar("O", Roster, Plan, Pause)  # noqa: E741

_STORE = """INSERT INTO orders (class_id, kind, counter, desk, digest, body)
    VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET counter = ?3, desk = ?4, digest = ?5, body = ?6"""


class Held(NamedTuple):
    counter: int = 0
    desk: str = ""
    digest: str = ""
    # The highest counter that has been seen from another desk, and not taken.
    rival: int = 0


def digest_of(order: Order) -> str:
    return hashlib.sha256(encode(order._replace(counter=0, desk=""))).hexdigest()


class ClassState:
    def __init__(self, database: Database) -> None:
        self._database = database
        ids = database.read("SELECT id FROM this_laptop")
        self.desk_id = str(ids[0][0]) if ids else "0" * 16

    def held(self, class_id: str, kind: str) -> Held:
        query = "SELECT counter, desk, digest, rival FROM orders WHERE class_id = ? AND kind = ?"
        return next((Held(*row) for row in self._database.read(query, [class_id, kind])), Held())

    def get(self, kind: type[O], class_id: str) -> O:
        """With a counter of 0 if there is none."""
        query = "SELECT CAST(body AS BLOB) FROM orders WHERE class_id = ? AND kind = ?"
        for (body,) in self._database.read(query, [class_id, kind.__name__.lower()]):
            with suppress(Problem):
                if isinstance(order := decode(body), kind):
                    return order
        return kind(class_id)

    def all(self, class_id: str) -> list[Order]:
        found = self.get(Roster, class_id), self.get(Plan, class_id), self.get(Pause, class_id)
        return [each for each in found if each.counter]

    def issue(self, order: Order) -> None:
        """As this desk's word, which is newer than any that it has seen."""
        with self._database.together:
            held = self.held(order.class_id, kind_of(order))
            signed = order._replace(counter=max(held.counter, held.rival) + 1, desk=self.desk_id)
            self._database.write([self.storing(signed)])

    def note_rival(self, order: Order) -> None:
        if order.counter > self.held(order.class_id, kind_of(order)).rival:
            noting = "UPDATE orders SET rival = ? WHERE class_id = ? AND kind = ?"
            self._database.write([(noting, [order.counter, order.class_id, kind_of(order)])])

    def is_taken_over(self, class_id: str) -> bool:
        query = "SELECT 1 FROM orders WHERE class_id = ? AND rival >= counter"
        return bool(self._database.read(query, [class_id]))

    @staticmethod
    def storing(order: Order) -> Statement:
        signed = order.class_id, kind_of(order), order.counter, order.desk
        return _STORE, [*signed, digest_of(order), encode(order).decode()]
