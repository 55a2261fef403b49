"""A database failure is raised, transactions are whole, and only storage/ holds SQL."""

import ast
import os
import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import cardtable
from cardtable.school.class_lists.class_list import ImportRow
from cardtable.school.laptop import open_laptop
from cardtable.school.roster_editor import RosterEditor
from cardtable.school.storage import database
from cardtable.school.storage.database import FILE, SPARE_FILE
from cardtable.school.storage.errors import DatabaseError
from cardtable.school.sync.folder_sync import FolderSync
from tests.school.folders import CLASS_CODES, look
from tests.school.test_laptop_data import said
from tests.school.test_spare import contents, games, play

PACKAGE = Path(cardtable.__file__).parent
SQL = re.compile(
    r"\b(SELECT .* FROM|(INSERT|REPLACE) .*INTO|UPDATE .* SET|DELETE FROM|PRAGMA) ", re.S
)
UNNAMED_COLUMNS = re.compile(r"SELECT \*|INTO \w+\s+(VALUES|SELECT)")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_WAIT_MS", 1)
    monkeypatch.setattr(database, "_MOVE_WAIT_MS", 1)


@contextmanager
def locked(laptop):
    with closing(sqlite3.connect(laptop.folder / FILE)) as backup_program:
        backup_program.execute("BEGIN EXCLUSIVE")
        yield


def names(laptop):
    return [each.given for each in laptop.pupils.everyone()]


def statements_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Constant | ast.JoinedStr) and SQL.search(text := ast.unparse(node)):
            yield text


def test_only_the_storage_package_holds_sql_and_it_names_its_columns():
    storage, found = PACKAGE / "school" / "storage", {}
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text("utf-8")
        if re.search("SELECT|INTO|UPDATE|DELETE|PRAGMA", text):
            found[path] = list(statements_in(path))
        assert path.parent == storage or not re.search(r"sqlite3|database\.(read|write)\(", text)
    assert {path.parent for path, sql in found.items() if sql} == {storage}
    # Released migrations are never edited, and the integrity check reads whatever is there.
    del found[storage / "schema.py"], found[storage / "integrity.py"]
    assert not [each for sql in found.values() for each in sql if UNNAMED_COLUMNS.search(each)]


def test_a_failed_read_or_write_is_raised(another):
    laptop = another("home")
    laptop.pupils.add_child("Ann", "fox", 7)
    with locked(laptop):
        with pytest.raises(DatabaseError, match=r"could not read.*locked"):
            laptop.pupils.everyone()
        with pytest.raises(DatabaseError, match="nothing was changed"):
            laptop.pupils.add_child("Ben", "fox", 7)
    assert names(laptop) == ["Ann"]


def test_a_transaction_sees_its_own_writes_and_is_kept_whole_or_not_at_all(another):
    laptop, told = another("home"), []

    def add_and_fail(name):
        with laptop.database.transaction():
            laptop.pupils.add_child(name, "fox", 7)
            laptop.database.after_commit(lambda: told.append(name))
            assert name in names(laptop)
            raise KeyError

    with pytest.raises(KeyError):
        add_and_fail("Ann")
    with laptop.database.transaction():
        laptop.pupils.add_child("Ben", "fox", 7)
        with pytest.raises(KeyError):
            add_and_fail("Cy")
        laptop.database.after_commit(lambda: told.append("Ben"))
        assert not told
    assert names(laptop) == told == ["Ben"]
    laptop.database.renew_spare()
    assert contents(laptop.folder / SPARE_FILE) == contents(laptop.folder / FILE)


def test_a_lock_at_any_point_of_a_sync_never_empties_the_class(another, tmp_path, monkeypatch):
    (share := tmp_path / "share").mkdir()
    desk, child = another("desk", share), another("child", share)
    editor = RosterEditor(desk)
    editor.add(editor.add_class("2B").id, [ImportRow(name, "", "2B", "") for name in "AB"])
    CLASS_CODES.append(desk.keys.pictures(editor.classes()[0].id))
    read, countdown = desk.database.read, [-1]

    def read_under_a_lock(query, values=()):
        countdown[0] -= 1
        if countdown[0] == 0:
            raise DatabaseError(sqlite3.OperationalError("database is locked"), writing=False)
        return read(query, values)

    monkeypatch.setattr(desk.database, "read", read_under_a_lock)
    FolderSync(desk, share).sync()
    for nth in range(1, -countdown[0]):
        countdown[0] = nth
        FolderSync(desk, share).sync()
        look(child)
        assert [each.given for each in child.pupils.all()] == ["A", "B"]
    assert said(desk) == ["Cardtable could not read its saved data (database is locked)."]


def test_play_and_choices_made_under_a_lock_are_saved_afterwards(tmp_path):
    with closing(open_laptop(tmp_path)) as laptop, locked(laptop):
        play(laptop, "a")
        laptop.change_settings(pace="slow")
        assert laptop.settings.pace == "slow" and not laptop.database.is_saving
    with closing(open_laptop(tmp_path)) as laptop:
        assert (games(laptop), laptop.settings.pace) == (["a"], "slow")


def kill_handle(file):
    """The file is fine, but its handle is dead, as on a share after the laptop has slept."""
    handle = next(int(e.name) for e in Path("/proc/self/fd").iterdir() if e.resolve() == file)
    dead = os.open(file, os.O_PATH)
    os.dup2(dead, handle)
    os.close(dead)


@pytest.mark.skipif(sys.platform != "linux", reason="the handle is found through /proc")
@pytest.mark.parametrize("first", ["read", "write", "move", "halfway", "share away"])
def test_a_dead_handle_is_reopened_and_nothing_is_lost(tmp_path, first):
    folder = tmp_path / "data"
    with closing(open_laptop(folder)) as laptop:
        laptop.pupils.add_child("Ann", "fox", 7)
        laptop.database.renew_spare()
        if first == "halfway":
            with laptop.database.transaction():
                laptop.pupils.add_child("Ben", "fox", 7)
                kill_handle(folder / FILE)
        else:
            kill_handle(folder / FILE)
        if first == "read":
            assert names(laptop) == ["Ann"]
        if first == "share away":
            folder.rename(tmp_path / "away")
            play(laptop, "a")
            assert "could not save" in said(laptop)[0]
            (tmp_path / "away").rename(folder)
        elif first == "move":
            play(laptop, "a")
        if first != "halfway":
            laptop.pupils.add_child("Ben", "fox", 7)
        play(laptop, "b")
        assert said(laptop) == []
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)
    with closing(open_laptop(folder)) as laptop:
        assert names(laptop) == ["Ann", "Ben"]
        assert games(laptop) == ["a", "b"][first not in ("move", "share away") :]
