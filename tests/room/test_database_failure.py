"""A database failure at either end of a room delays a class's results, and loses none."""

import sqlite3

import pytest

from cardtable.school.storage.errors import DatabaseError
from tests.room.test_class import result, sign_in, teacher  # noqa: F401


@pytest.mark.parametrize(("where", "method"), [("a", "stamps"), ("server", "merge")])
def test_a_result_arrives_after_a_failure(room, teacher, monkeypatch, where, method):  # noqa: F811
    ada, results = teacher.pupils["Ada"], room.laptop(where).results
    room.open_room(teacher.oak)
    sign_in(room, "a", ada)
    real = getattr(results, method)

    def fail_once(*args, **more):
        monkeypatch.setattr(results, method, real)
        raise DatabaseError(sqlite3.OperationalError("database is locked"), writing=False)

    monkeypatch.setattr(results, method, fail_once)
    room.laptop("a").results.note(result(ada, "a" * 32), [])
    room.until(lambda: room.laptop("server").results.of(ada.id))
    assert getattr(results, method) == real
