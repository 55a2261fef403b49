"""Compares the releases' databases cell by cell, so that what no other test reads is kept too."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from attrs import asdict

from cardtable.school.class_messages import TAGS, fields_of
from cardtable.school.storage.database import FILE
from tests.upgrade.released import assert_kept, opened, unpack

# 0.1.0's answers became questions, and test_released_data.py compares those.
REPLACED = {"answers"}
# Bookkeeping that an upgrade changes on purpose. A lower revision has a result merged again.
CHANGED = {
    "0.1.0": {"results": {"revision"}},
    "0.2.0": {"last_write": {"mark", "previous"}, "orders": {"rival"}},
}


def tables_in(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = lambda cursor, row: dict(sqlite3.Row(cursor, row))
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            e["name"]: connection.execute(f"SELECT * FROM {e['name']}").fetchall() for e in names
        }


def cells(rows, columns):
    return Counter(tuple((name, row[name]) for name in sorted(columns)) for row in rows)


def assert_read_back(laptop, tables):
    """The cells that hold JSON, and that no release's own reading reported."""
    own = {e["name"]: json.loads(e["value"]) for e in tables["settings"] if e["owner"] == "#desk"}
    assert_kept(asdict(laptop.school_settings), own)
    kinds = {tag: kind for kind, tag in TAGS.items()}
    for row in tables.get("orders", ()):
        order = laptop.class_state.get(kinds[row["kind"]], row["class_id"])
        then = json.loads(row["body"])
        then.pop("with_names", None)  # names are always sealed now
        assert_kept(fields_of(order) | {"format": 1}, then)


@pytest.mark.parametrize(("version", "laptops"), [("0.1.0", 3), ("0.2.0", 6)])
def test_every_cell_that_a_release_stored_is_still_there(tmp_path, monkeypatch, version, laptops):
    monkeypatch.chdir(tmp_path)
    unpack(version, tmp_path)
    paths = list(tmp_path.glob(f"*/{FILE}"))
    assert len(paths) == laptops
    for path in paths:
        then = tables_in(path)
        with opened(path.parent.name) as laptop:
            assert_read_back(laptop, then)
            assert not laptop.take_notices()
        now = tables_in(path)
        for name in (each for each in then.keys() - REPLACED if then[each]):
            columns = then[name][0].keys() - CHANGED[version].get(name, set())
            assert cells(now[name], columns) == cells(then[name], columns), (path.parent.name, name)
