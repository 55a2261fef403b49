"""The saved data survives damage, upgrades and disks that refuse it."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.record import parse_record
from cardtable.games import open_match
from cardtable.school.laptop import open_laptop
from cardtable.school.settings import Settings
from cardtable.school.storage import disk_reserve, schema
from cardtable.school.storage.database import FILE, SPARE_FILE
from cardtable.school.storage.games import UNFINISHED_KEPT
from tests.school.folders import save_game

FIXTURES = Path(__file__).parent / "fixtures"
WAR = parse_record(b'{"format": 1, "game": "war", "players": 2}')
DAMAGE = {
    "filled with NUL": lambda data: bytes(len(data)),
    "emptied": lambda data: b"",
    "half written": lambda data: data[: len(data) // 2],
    "half NUL": lambda data: data[:8192].ljust(len(data), b"\0"),
    "another kind of file": lambda data: b"Dear parents,\r\n" * 99,
    "a changed column": lambda data: data.replace(b"value TEXT", b"vblue TEXT"),
    "a broken letter": lambda data: data.replace("Zoë".encode(), b"Zo\xff\xff"),
    "a lost version": lambda data: data[:60] + bytes(4) + data[64:],
}


def lay_out(folder, version=1):
    with closing(sqlite3.connect(folder / FILE)) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text("utf-8"))


def spoil(path, how):
    path.write_bytes(DAMAGE[how](path.read_bytes()))


def said(laptop):
    return [str(notice) for notice in laptop.take_notices()]


@pytest.fixture
def used(tmp_path):
    """A data folder that has been opened before."""
    lay_out(tmp_path)
    open_laptop(tmp_path).close()
    return tmp_path


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_data_of_every_version_is_kept(tmp_path, version):
    lay_out(tmp_path, version)
    with closing(open_laptop(tmp_path)) as laptop:
        assert laptop.settings == Settings(language="fr", pace="slow", volume=4)
        assert laptop.school_settings.paper == "letter"
        (pupil,) = laptop.pupils.all()
        assert pupil.name == ("Zoë", "Example", "3B")
        laptop.sign_in([pupil])
        assert laptop.settings.large_text and laptop.settings.puzzle_levels == {"addemup": 3}
        (game,) = laptop.games.unfinished()
        assert len(open_match(game.record).moves) == 1
        assert [each.operands for each in laptop.results.questions(pupil.id, "one")] == [(6, 9)]
        assert said(laptop) == []


def test_an_upgrade_adds_to_the_tables_and_keeps_the_options(used, monkeypatch):
    later = (*schema.MIGRATIONS, ("ALTER TABLE settings ADD COLUMN note TEXT",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    for _ in range(2):
        with closing(open_laptop(used)) as laptop:
            assert laptop.settings.pace == "slow"
            assert laptop.database.read("SELECT DISTINCT note FROM settings") == [(None,)]
            assert said(laptop) == []


def test_data_from_a_newer_version_is_left_untouched(used):
    with closing(sqlite3.connect(used / FILE)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (used / FILE).read_bytes()
    with closing(open_laptop(used)) as laptop:
        laptop.change_settings(pace="quick")
        assert "newer Cardtable" in said(laptop)[0]
    assert (used / FILE).read_bytes() == before


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_restored(used, how):
    with closing(open_laptop(used)) as laptop:
        laptop.change_settings(pace="quick")
    spoil(used / FILE, how)
    damaged = (used / FILE).read_bytes()
    with closing(open_laptop(used)) as laptop:
        assert laptop.settings.pace == "quick"
        assert [pupil.given for pupil in laptop.pupils.all()] == ["Zoë"]
        (aside,) = used.glob("cardtable-damaged-*")
        (notice,) = said(laptop)
    assert aside.read_bytes() == damaged
    assert aside.name in notice and "last good copy" in notice
    with closing(open_laptop(used)) as laptop:
        assert said(laptop) == []


def test_with_both_copies_damaged_it_starts_afresh_and_saves(used):
    for name in (FILE, SPARE_FILE):
        spoil(used / name, "filled with NUL")
    with closing(open_laptop(used)) as laptop:
        assert "started afresh" in said(laptop)[0]
        laptop.change_settings(digits=True)
    with closing(open_laptop(used)) as laptop:
        assert laptop.settings == Settings(digits=True)


def test_a_full_disk_during_the_mending_does_not_lose_the_good_copy(used, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    spoil(used / FILE, "filled with NUL")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with closing(open_laptop(used)) as laptop:
            assert "No space left" in said(laptop)[0]
    with closing(open_laptop(used)) as laptop:
        assert laptop.settings.pace == "slow"


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_no_stray_bytes_stop_the_start(random):
    with TemporaryDirectory() as name:
        folder = Path(name)
        lay_out(folder)
        data = bytearray((folder / FILE).read_bytes())
        in_use = [at for at, byte in enumerate(data) if byte]
        for at in random.sample(in_use, random.randint(1, 3)):
            data[at] = random.randrange(256)
        (folder / FILE).write_bytes(data)
        with closing(open_laptop(folder)) as laptop:
            laptop.sign_in(laptop.pupils.all())
            save_game(laptop, "new", WAR, False)
            assert laptop.games.unfinished()[0].key == "new"


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("volume", "900"),
        ("volume", "-1"),
        ("volume", "NaN"),
        ("volume", "true"),
        ("large_text", "4000"),
        ("full_screen", '"yes"'),
        ("language", '"../../de"'),
        ("setups", '{"war": 3}'),
        ("voice", "\0\0\0"),
        pytest.param("voice", "[" * 100_000, id="deeply nested"),
    ],
)
def test_a_bad_setting_goes_back_to_its_default_and_harms_no_other(used, name, stored):
    with closing(open_laptop(used)) as laptop:
        laptop.database.write("REPLACE INTO settings VALUES ('', ?, ?, 0)", (name, stored))
    with closing(open_laptop(used)) as laptop:
        assert getattr(laptop.settings, name) == getattr(Settings(), name)
        assert laptop.settings.pace == "slow"


def test_a_full_disk_is_given_the_reserve_and_the_game_is_saved(tmp_path, monkeypatch):
    with closing(open_laptop(tmp_path)) as laptop:
        database, unlink = laptop.database, Path.unlink

        def make_room(path):
            unlink(path)
            database.read("PRAGMA max_page_count = 1000")

        database.read("PRAGMA max_page_count = 1")
        with monkeypatch.context() as patch:
            patch.setattr(Path, "unlink", make_room)
            for count in range(100):
                save_game(laptop, f"game {count}", WAR, True)
        assert laptop.database.is_saving
        (notice,) = said(laptop)
        assert "make some room" in notice


def test_a_start_on_a_full_disk_spends_the_reserve(tmp_path, monkeypatch):
    open_laptop(tmp_path).close()
    assert (tmp_path / disk_reserve.FILE).exists()
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=0))
    with closing(open_laptop(tmp_path)) as laptop:
        assert "make some room" in said(laptop)[0]
    assert not (tmp_path / disk_reserve.FILE).exists()


def test_a_game_refused_by_a_locked_file_is_written_later(tmp_path):
    with closing(open_laptop(tmp_path)) as laptop:
        with closing(sqlite3.connect(tmp_path / FILE)) as backup_program:
            backup_program.execute("BEGIN IMMEDIATE")
            for key in ("first", "second"):
                save_game(laptop, key, WAR, False)
            assert not laptop.database.is_saving
        (notice,) = said(laptop)
        assert "could not save" in notice
    with closing(open_laptop(tmp_path)) as laptop:
        assert [game.key for game in laptop.games.unfinished()] == ["second", "first"]


def test_one_unreadable_game_hides_no_other_and_old_ones_are_dropped(laptop):
    keys = [str(number) for number in range(UNFINISHED_KEPT + 5)]
    for key in keys:
        save_game(laptop, key, WAR, False)
    laptop.database.write("UPDATE games SET record = '{' WHERE key = ?", [keys[-1]])
    assert [game.key for game in laptop.games.unfinished()] == keys[5:-1][::-1]
    assert laptop.database.read("SELECT count(*) FROM games") == [(UNFINISHED_KEPT,)]
