"""A move is saved off the window's thread, and shown only once it is on the disk."""

import sqlite3
import threading
from contextlib import closing

import pytest

from cardtable.engine.record import parse_record
from cardtable.school.storage.database import FILE
from cardtable.ui.prompt import Prompt
from tests.ui.tables import sit


@pytest.fixture
def table(window, driver):
    screen = sit(window, "briscola", help="never")
    driver.wait_for_turn()
    window.laptop.change_settings(volume=0, voice="off")
    window.instant = False
    return screen


@pytest.fixture
def disk(laptop, monkeypatch):
    """Each commit waits until this is set."""
    ready, commit = threading.Event(), laptop.database._commit
    monkeypatch.setattr(laptop.database, "_commit", lambda each: (ready.wait(10), commit(each)))
    yield ready
    ready.set()


def play_a_card(driver):
    move = driver.playback.legal_moves(0)[0]
    window = driver.window
    card = window.pixels(window.sheet.targets[driver.screen.table.gesture_for(move).id].box)
    driver.stroke(card.center(), card.center())


def moves_on_disk(laptop):
    with closing(sqlite3.connect(laptop.folder / FILE)) as file:
        rows = file.execute("SELECT record FROM games").fetchall()
    return sum(len(parse_record(record.encode()).moves) for (record,) in rows)


def test_the_window_runs_on_and_shows_a_move_once_it_is_saved(qtbot, driver, window, table, disk):
    before, sheet = table.playback.status.moves, window.sheet
    play_a_card(driver)
    qtbot.wait(20)
    assert window.sheet is sheet and table.playback.status.moves == before
    assert moves_on_disk(window.laptop) == before
    disk.set()
    qtbot.waitUntil(lambda: window.sheet is not sheet)
    assert moves_on_disk(window.laptop) >= table.playback.status.moves > before


@pytest.mark.parametrize("next_press", ["pause", "home"])
def test_a_press_meanwhile_waits_for_the_save(driver, window, table, disk, next_press):
    before = table.playback.status.moves
    play_a_card(driver)
    threading.Timer(0.02, disk.set).start()
    driver.press(next_press)
    assert window.top is not table
    assert moves_on_disk(window.laptop) == table.playback.status.moves == before + 1


def test_a_refused_save_is_told_and_made_good_later(qtbot, driver, window, laptop, table):
    before = table.playback.status.moves
    laptop.database.read("PRAGMA query_only = ON")
    play_a_card(driver)
    qtbot.waitUntil(lambda: isinstance(window.top, Prompt))
    assert "could not save" in window.sheet.caption and not laptop.database.is_saving
    laptop.database.read("PRAGMA query_only = OFF")
    laptop.database.flush()
    assert moves_on_disk(laptop) == before + 1
