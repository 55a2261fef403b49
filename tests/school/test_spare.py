"""The spare copy follows every write, and takes over from a database that is lost."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from cardtable import tasks
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import Name
from cardtable.school.results import Result
from cardtable.school.storage import spare
from cardtable.school.storage.database import FILE, SPARE_FILE
from tests.school.asking import asked
from tests.school.folders import list_pupils, save_game
from tests.school.test_laptop_data import WAR, lay_out, said, spoil

while_open = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file")


def play(laptop, key):
    save_game(laptop, key, WAR, False)
    laptop.results.note(
        Result("", key, 9, "war", False, False, 0, ""), [asked("1", "< 2 9", "right")]
    )


def games(laptop):
    keys = sorted(game.key for game in laptop.games.unfinished())
    assert all(laptop.results.questions("", key) for key in keys)
    return keys


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def folder(tmp_path):
    with closing(open_laptop(tmp_path / "data")) as laptop:
        play(laptop, "a")
    return tmp_path / "data"


@pytest.mark.parametrize("replaced", [False, True], ids=["deleted", "replaced by a new one"])
def test_a_missing_database_is_restored_at_the_start(folder, tmp_path, replaced):
    (folder / FILE).unlink()
    if replaced:
        open_laptop(tmp_path / "new").close()
        shutil.copy(tmp_path / "new" / FILE, folder)
    for notices in (["The saved data was missing, so the last good copy is in use."], []):
        with closing(open_laptop(folder)) as laptop:
            assert (games(laptop), said(laptop)) == (["a"], notices)


@pytest.mark.parametrize(
    "how",
    ["filled with NUL", "emptied", "another kind of file", pytest.param("gone", marks=while_open)],
)
def test_a_database_lost_in_mid_run_loses_nothing_however_often(folder, how):
    with closing(open_laptop(folder)) as laptop:
        for before, after in ("bc", "de"):
            play(laptop, before)
            (folder / FILE).unlink() if how == "gone" else spoil(folder / FILE, how)
            play(laptop, after)
        notices = said(laptop)
        assert notices and all("last good copy" in each for each in notices)
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)
    with closing(open_laptop(folder)) as laptop:
        assert (games(laptop), said(laptop)) == (list("abcde"), [])


@pytest.mark.parametrize(
    "when", ["closed", "overwritten", pytest.param("swapped", marks=while_open)]
)
def test_an_older_database_that_is_put_back_gives_way_to_its_spare(folder, tmp_path, when):
    old = shutil.copy(folder / FILE, tmp_path / "old.db")
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        if when != "closed":
            old.replace(folder / FILE) if when == "swapped" else shutil.copy(old, folder / FILE)
        play(laptop, "c")
        notices = said(laptop)
    if when == "closed":
        shutil.copy(old, folder / FILE)
    with closing(open_laptop(folder)) as laptop:
        (aside,), (notice,) = folder.glob("cardtable-older-*"), notices + said(laptop)
        assert games(laptop) == list("abc") and aside.name in notice
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)


def test_a_database_from_before_an_upgrade_gives_way_to_its_spare(tmp_path):
    lay_out(tmp_path, 2)
    old = (tmp_path / FILE).read_bytes()
    with closing(open_laptop(tmp_path)) as laptop:
        play(laptop, "b")
    (tmp_path / FILE).write_bytes(old)
    with closing(open_laptop(tmp_path)) as laptop:
        assert "b" in games(laptop) and "older copy" in said(laptop)[0]


def test_the_spare_is_never_copied_from_an_older_database(folder):
    old = (folder / FILE).read_bytes()
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        laptop.database.renew_spare()
        newer = contents(folder / SPARE_FILE)
        (folder / FILE).write_bytes(old)
        laptop.database.renew_spare()
    assert contents(folder / SPARE_FILE) == newer


def test_damage_is_mended_by_a_read_too(folder):
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        spoil(folder / FILE, "filled with NUL")
        assert games(laptop) == ["a", "b"]


def test_damage_that_goes_unnoticed_never_reaches_the_spare(folder):
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        spoil(folder / FILE, "half NUL")
    with closing(open_laptop(folder)) as laptop:
        assert games(laptop) == ["a", "b"]


def test_a_spare_that_is_out_of_step_is_not_renewed_from_a_damaged_database(folder):
    with closing(open_laptop(folder)) as laptop:
        laptop.database.write("UPDATE last_write SET previous = 'another run'")
        spoil(folder / FILE, "half NUL")
    with closing(open_laptop(folder)) as laptop:
        assert games(laptop) == ["a"]


def test_the_spare_catches_up_by_itself_with_no_copying(folder, monkeypatch):
    monkeypatch.setattr(spare, "DELAY_SECONDS", 0)
    file = (folder / SPARE_FILE).stat().st_ino
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        assert tasks.wait_until_idle(20)
        assert contents(folder / SPARE_FILE) == contents(folder / FILE)
    assert (folder / SPARE_FILE).stat().st_ino == file


def test_a_write_does_not_wait_for_the_spare(folder):
    with closing(open_laptop(folder)) as laptop:
        with closing(sqlite3.connect(folder / SPARE_FILE)) as backup_program:
            backup_program.execute("BEGIN EXCLUSIVE")
            play(laptop, "b")
        assert said(laptop) == []
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("how", ["filled with NUL", "emptied", "half written", "gone"])
def test_a_lost_spare_is_made_again(folder, how, running):
    def harm():
        (folder / SPARE_FILE).unlink() if how == "gone" else spoil(folder / SPARE_FILE, how)

    if not running:
        harm()
    with closing(open_laptop(folder)) as laptop:
        if running:
            harm()
        play(laptop, "b")
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)


def test_moves_between_the_steps_of_a_copy_do_not_keep_it_from_ending(folder, monkeypatch):
    moves = iter(range(100))
    with closing(open_laptop(folder)) as laptop:
        (folder / SPARE_FILE).unlink()
        with monkeypatch.context() as patch:
            patch.setattr(spare, "_PAGES_A_STEP", 2)
            patch.setattr("os.fsync", lambda file: save_game(laptop, str(next(moves)), WAR, True))
            laptop.database.renew_spare()
        assert 3 < next(moves) < 30 and (folder / SPARE_FILE).exists()
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)


def test_the_spare_gets_what_a_second_program_wrote(folder):
    with closing(open_laptop(folder)) as window:
        play(window, "b")
        with closing(open_laptop(folder)) as command:
            list_pupils(command, [Name("Zoé")])
        play(window, "c")
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)


def test_a_damaged_spare_is_kept_when_it_is_all_that_is_left(folder):
    (folder / FILE).unlink()
    spoil(folder / SPARE_FILE, "half NUL")
    left = (folder / SPARE_FILE).read_bytes()
    with closing(open_laptop(folder)) as laptop:
        assert "started afresh" in said(laptop)[0]
    assert [path.read_bytes() for path in folder.glob("cardtable-damaged-*")] == [left]


def test_a_large_database_is_checked_after_the_start_and_mended_at_the_next(folder, monkeypatch):
    with closing(open_laptop(folder)) as laptop:
        ((page,),) = laptop.database.read(
            "SELECT rootpage FROM sqlite_master WHERE name = 'skills'"
        )
    with (folder / FILE).open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    monkeypatch.setattr("cardtable.school.storage.database._SMALL_BYTES", 0)
    monkeypatch.setattr("cardtable.school.storage.background_check.DELAY_SECONDS", 0)
    with closing(open_laptop(folder)) as laptop:
        assert said(laptop) == []
        assert tasks.wait_until_idle(20)
    with closing(open_laptop(folder)) as laptop:
        assert "last good copy" in said(laptop)[0] and games(laptop) == ["a"]


def test_a_run_that_is_overtaken_by_closing_logs_no_failure(folder, caplog):
    with closing(open_laptop(folder)) as laptop:
        play(laptop, "b")
        late_run = laptop.database._spare.catch_up
    late_run()
    assert not caplog.records
    assert contents(folder / SPARE_FILE) == contents(folder / FILE)
