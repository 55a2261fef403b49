"""A home folder that is read-only, missing, or not named in Latin letters."""

import os
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cardtable.engine.record import parse_record
from cardtable.school.laptop import open_laptop
from tests.school.folders import save_game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not ask HOME")

NO_SUCH_USER = 54_321


@pytest.fixture
def homes(monkeypatch):
    """Not tmp_path, which only its owner may look into."""
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        monkeypatch.chdir(name)
        yield Path(name).resolve()


@contextmanager
def read_only(folder):
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o555)
    # Root may write anywhere, so it steps down.
    before = os.geteuid()
    os.seteuid(before or NO_SUCH_USER)
    try:
        yield
    finally:
        os.seteuid(before)


def plays_without_saving(laptop):
    for seed in range(3):
        record = parse_record(b'{"format": 1, "game": "war", "players": 2, "seed": %d}' % seed)
        save_game(laptop, "game", record, False)
    assert [game.record.seed for game in laptop.games.unfinished()] == [2]
    assert laptop.folder is None
    (notice,) = laptop.take_notices()
    assert "nothing will be kept" in str(notice)
    laptop.change_settings(digits=True)
    assert laptop.settings.digits and laptop.take_notices() == []


@pytest.mark.parametrize("name", ["", "missing"])
def test_a_read_only_or_missing_home_is_said_once(homes, monkeypatch, name):
    monkeypatch.setenv("HOME", str(homes / name))
    with read_only(homes), closing(open_laptop(None)) as laptop:
        plays_without_saving(laptop)
    assert list(homes.iterdir()) == []


def test_a_home_that_became_read_only_still_gives_its_settings(homes, monkeypatch):
    monkeypatch.setenv("HOME", str(homes))
    with closing(open_laptop(None)) as laptop:
        laptop.change_settings(pace="slow")
    with read_only(homes), closing(open_laptop(None)) as laptop:
        assert laptop.settings.pace == "slow"
        plays_without_saving(laptop)


def test_a_user_with_no_home_at_all(homes, monkeypatch):
    monkeypatch.delenv("HOME")
    monkeypatch.setattr(os, "getuid", lambda: NO_SUCH_USER)
    with read_only(homes), closing(open_laptop(None)) as laptop:
        plays_without_saving(laptop)


def test_a_file_where_the_data_folder_should_be(homes):
    (homes / "data").write_text("A teacher's notes")
    with closing(open_laptop(homes / "data")) as laptop:
        plays_without_saving(laptop)
    assert (homes / "data").read_text() == "A teacher's notes"


@pytest.mark.parametrize("name", ["Ученик 1", "三年级", "تلميذ", "O'Brien #2 100%?"])
def test_a_home_of_any_name_saves(homes, monkeypatch, name):
    monkeypatch.setenv("HOME", str(homes / name))
    with closing(open_laptop(None)) as laptop:
        laptop.change_settings(pace="slow")
    with closing(open_laptop(None)) as laptop:
        assert laptop.folder.is_relative_to(homes / name)
        assert laptop.settings.pace == "slow" and laptop.take_notices() == []
