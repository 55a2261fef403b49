"""A start imports only what its first screen needs, and what it keeps for the next is true."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest
from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from cardtable.games import GAMES
from cardtable.school.child import suggestion_cache
from cardtable.school.child.home_data import HomeData
from cardtable.school.child.next_step import Adviser
from cardtable.school.laptop import open_laptop
from cardtable.school.results import Result
from cardtable.school.storage import database, schema
from cardtable.ui import upgrading
from cardtable.ui.preload import LIKELY, preload_modules
from tests.school.folders import join, lesson, new_class

ROOT = Path(__file__).parents[2]
# Prints what is loaded when the first picture has been painted.
START = """
import os, sys
from cardtable.cli import main
from cardtable.stage.stage import Stage

def paint(window, event, paint=Stage.paintEvent):
    paint(window, event)
    print(type(window.top).__name__, *sys.modules, flush=True)
    os._exit(0)

Stage.paintEvent = paint
main(sys.argv[1:])
"""
NEVER_FIRST = """
    .ui.desk .ui.lab .lab .paper .room.client .room.server .ui.room.session_screens .workers
    .school.teacher .school.sync.folder_sync .ui.screens.menu .ui.screens.game_page
    .ui.family.all_games .ui.family.parents
    PIL cattrs nacl openpyxl python_calamine wakepy xlrd charset_normalizer multiprocessing asyncio
    PySide6.QtMultimedia PySide6.QtTextToSpeech
"""


def first_screen(folder, *arguments):
    command = [sys.executable, "-c", START, "--data-dir", folder, *arguments]
    screen, *loaded = subprocess.check_output(command, cwd=ROOT, text=True, timeout=120).split()
    return screen, [name.removeprefix("cardtable") for name in loaded]


def among(loaded, packages):
    return [name for name in loaded for each in packages if f"{name}.".startswith(f"{each}.")]


def test_each_heavy_part_still_has_the_name_by_which_it_is_looked_for():
    own = [name for name in NEVER_FIRST.split() if name.startswith(".")]
    assert not [name for name in own if not find_spec(name, "cardtable")]


def test_a_table_starts_without_the_heavy_parts_or_any_other_game(tmp_path):
    screen, loaded = first_screen(tmp_path, "play", "scopa")
    assert screen == "TableScreen" and ".games.scopa.table" in loaded
    others = [f".games.{name.replace('-', '_')}" for name in GAMES if name != "scopa"]
    assert not among(loaded, [*NEVER_FIRST.split(), *others, "PySide6.QtNetwork"])


def test_a_childs_home_starts_without_the_heavy_parts_or_any_table(tmp_path):
    with closing(open_laptop(tmp_path)) as laptop:
        laptop.pupils.add_child("Ada", "fox", 8)
    screen, loaded = first_screen(tmp_path)
    assert screen == "Home" and ".games.scopa.rules" in loaded
    assert not among(loaded, [*NEVER_FIRST.split(), ".table", ".play.host", ".ui.screens"])


def test_a_class_laptop_with_a_lesson_starts_without_cattrs_or_the_keys(laptop, tmp_path):
    teacher, id, _ = new_class(laptop, stick := tmp_path / "stick")
    teacher.hand_out(id, lesson("Monday"))
    teacher.pause_all(id, False)
    with closing(open_laptop(tmp_path / "child")) as child:
        join(child, laptop, stick)
        child.change_school_settings(class_folder="")  # or its thread would import them meanwhile
        assert child.lesson
    assert not among(first_screen(tmp_path / "child")[1], ["cattrs", "nacl"])


def test_warming_up_imports_each_module_in_turn(qtbot, window, monkeypatch):
    seen = []
    monkeypatch.setattr("cardtable.ui.preload._BETWEEN_MS", 0)
    monkeypatch.setattr(
        "cardtable.ui.preload.import_module", lambda n: seen.append(import_module(n))
    )
    preload_modules(window)
    qtbot.waitUntil(lambda: [each.__name__ for each in seen] == list(LIKELY))


def test_advice_is_kept_until_the_child_plays_or_days_pass(laptop, tmp_path, monkeypatch):
    child = laptop.pupils.add_child("Ada", "fox", 8)
    laptop.sign_in([child])
    fresh, advised, rank = HomeData(laptop).next, [], Adviser.ranked
    monkeypatch.setattr(Adviser, "ranked", lambda *given: advised.append(1) or rank(*given))
    laptop.cache = tmp_path / "cache"
    assert HomeData(laptop).next == HomeData(laptop).next == fresh and len(advised) == 1
    file = laptop.cache / suggestion_cache.FILE
    assert child.id not in file.read_text() and "Ada" not in file.read_text()

    now, step = time.time(), fresh.step.key
    laptop.results.note(Result(child.id, "a" * 32, now, fresh.game, True, True, 0, "", step), [])
    after = HomeData(laptop).next
    assert after != fresh and len(advised) == 2
    monkeypatch.setattr(time, "time", lambda: now + suggestion_cache.KEPT_SECONDS + 60)
    assert HomeData(laptop).next and len(advised) == 3


@pytest.mark.parametrize("rows", [7, [], [["chess", "a", None, "easy", 1]], [["war"]], [[[]] * 5]])
def test_harmed_advice_is_worked_out_again(laptop, tmp_path, rows):
    laptop.cache = tmp_path / "cache"
    fresh, file = HomeData(laptop).next, laptop.cache / suggestion_cache.FILE
    ((key, (at, _)),) = json.loads(file.read_text()).items()
    for text in (json.dumps({key: [at, rows]}), json.dumps(rows), "{"):
        file.write_text(text)
        assert HomeData(laptop).next == fresh


def test_a_long_upgrade_shows_a_screen_until_it_is_done(qapp, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / database.FILE)) as old, old:
        schema.migrate(old, 1)
        old.execute("INSERT INTO pupils VALUES ('a1', 'Ada', '', '', 'fox', 'usual')")
    assert not database.awaits_long_upgrade(tmp_path)
    monkeypatch.setattr(database, "_SMALL_BYTES", 0)
    assert database.awaits_long_upgrade(tmp_path)
    seen = []

    def showing():
        screens = QApplication.topLevelWidgets()
        return [
            each for each in screens if isinstance(each, upgrading.Upgrading) and each.isVisible()
        ]

    def open_once_painted(folder):
        deadline = time.monotonic() + 30
        while not any(seen) and time.monotonic() < deadline:
            time.sleep(0.01)
        return open_laptop(folder)

    monkeypatch.setattr(upgrading, "open_laptop", open_once_painted)
    watch = QTimer(interval=0, timeout=lambda: seen.extend(each.has_painted for each in showing()))
    watch.start()
    with closing(upgrading.open_while_upgrading(tmp_path, QSize(640, 375))) as laptop:
        watch.stop()
        assert any(seen) and not showing()
        assert [each.given for each in laptop.pupils.all()] == ["Ada"]
    assert not database.awaits_long_upgrade(tmp_path)
