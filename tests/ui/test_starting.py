"""Starting: a second click, a crash before, an error during, and never the network."""

import logging
import platform
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QCloseEvent

from cardtable.credits import PARTS
from cardtable.school.laptop import open_laptop
from cardtable.school.storage.database import FILE
from cardtable.ui import app, crash_handler, single_instance
from cardtable.ui.home import Home
from cardtable.ui.screens import about
from cardtable.ui.window import Window
from cardtable.words import Problem
from tests.ui.started import SOCKET_CALLS

SCRIPT = Path(__file__).with_name("started.py")
CLAIM = """
import sys
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QCloseEvent
from cardtable.ui import single_instance
application = QCoreApplication()
single_instance.ANSWER_SECONDS = float(sys.argv[2])
listener = single_instance.claim(sys.argv[1], "", lambda message: None)
print("first" if listener else "gave way", flush=True)
if listener:
    application.exec()
"""
on_linux = pytest.mark.skipif(
    sys.platform != "linux" or platform.machine() not in SOCKET_CALLS, reason="needs seccomp"
)


@pytest.fixture
def start(tmp_path):
    """Starts Python with some arguments, and ends it after the test."""
    started = []

    def start(*arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = [sys.executable, *map(str, arguments)]
        started.append(subprocess.Popen(command, text=True, cwd=tmp_path, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def test_a_second_start_raises_the_first_window_and_hands_over_its_file(start, tmp_path):
    (tmp_path / "三年级.cardtable").write_text('{"format": 1, "game": "scopa", "players": 2}')
    first = start(SCRIPT, "wait_for_a_second_start", "--data-dir", "data")
    assert first.stdout.readline() == "ready\n"
    second = start("-m", "cardtable", "--data-dir", "data", "三年级.cardtable")
    assert first.communicate("go\n", timeout=60)[0] == "scopa\n"
    assert (first.returncode, second.wait(60)) == (0, 0)


def test_of_many_starts_at_once_only_one_stays(start, tmp_path):
    clicks = [start("-c", CLAIM, tmp_path, 60) for _ in range(5)]
    assert sorted(each.stdout.readline() for each in clicks) == ["first\n", *["gave way\n"] * 4]


def test_what_a_crash_leaves_behind_does_not_stop_the_next_start(start, tmp_path):
    crashed = start("-c", CLAIM, tmp_path, 60)
    assert crashed.stdout.readline() == "first\n"
    crashed.kill()
    crashed.wait()
    single_instance._lock_path(single_instance._name(tmp_path)).write_bytes(bytes(64))
    assert start("-c", CLAIM, tmp_path, 60).stdout.readline() == "first\n"
    assert start("-c", CLAIM, tmp_path, 60).stdout.readline() == "gave way\n"


def test_a_start_does_not_give_way_to_a_window_that_has_hung(qapp, start, tmp_path):
    # This process listens, and answers nothing while it waits for the line.
    hung = single_instance.claim(tmp_path, "", print)
    assert hung and start("-c", CLAIM, tmp_path, 0.1).stdout.readline() == "first\n"


def test_each_data_folder_has_a_window_of_its_own(qapp, tmp_path):
    assert all([single_instance.claim(tmp_path / name, "", print) for name in "ab"])  # noqa: C419


def test_after_an_error_the_child_sees_a_kind_message_and_the_game_goes_on(start, tmp_path):
    process = start(SCRIPT, "play_then_fail", "--data-dir", tmp_path)
    assert "it was not your fault" in process.communicate(timeout=60)[0]
    assert process.returncode == 0
    assert "ZeroDivisionError" in (tmp_path / crash_handler.LOG_FILE).read_text("utf-8")
    with closing(open_laptop(tmp_path)) as laptop:
        assert [game.record.game for game in laptop.games.unfinished()] == ["war"]


@pytest.fixture
def fail(qapp, monkeypatch):
    """Reports an error as Python would. The hooks are put back afterwards."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger("cardtable"), "handlers", [])
    return lambda text: sys.excepthook(ValueError, ValueError(text), None)


def test_the_log_stays_small_and_a_burst_of_errors_is_told_once(fail, tmp_path):
    told = []
    crash_handler.install(tmp_path, lambda error: told.append(True))
    for number in range(60):
        for _ in range(2):
            fail("三" * 20_000 + f" error {number}.")
    QCoreApplication.processEvents()
    sizes = [path.stat().st_size for path in tmp_path.iterdir()]
    assert len(sizes) == 1 + crash_handler.OLDER_LOGS and max(sizes) < 1.5 * crash_handler.LOG_BYTES
    assert (tmp_path / crash_handler.LOG_FILE).read_text("utf-8").count("error 59.") == 1
    assert told == [True]


def test_a_failure_that_was_survived_is_logged_with_no_apology(fail, tmp_path):
    told = []
    crash_handler.install(tmp_path, lambda error: told.append(True))
    logging.getLogger("cardtable.anywhere").error("It failed.", exc_info=KeyError("the cause"))
    QCoreApplication.processEvents()
    assert not told and "the cause" in (tmp_path / crash_handler.LOG_FILE).read_text("utf-8")


def test_an_error_in_a_thread_is_told_in_the_window_even_with_nowhere_to_log(fail, tmp_path):
    told = []
    crash_handler.install(tmp_path / "gone", lambda error: told.append(threading.current_thread()))
    thread = threading.Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    QCoreApplication.processEvents()
    assert told == [threading.main_thread()]


def test_an_error_in_the_apology_is_logged_and_not_apologised_for(fail, tmp_path):
    told = []
    crash_handler.install(tmp_path, lambda error: told.append(True) or {}["second"])
    fail("first")
    for _ in range(3):
        QCoreApplication.processEvents()
    assert told == [True] and "KeyError" in (tmp_path / crash_handler.LOG_FILE).read_text("utf-8")


@on_linux
def test_no_network_socket_is_ever_made(start):
    process = start(SCRIPT, "use_everything", "--data-dir", "data")
    assert (process.communicate(timeout=60)[0], process.returncode) == ("7\n", 0)
    guilty = start(SCRIPT, "make_a_network_socket", "--data-dir", "data")
    assert guilty.wait(60) == -signal.SIGSYS


def test_a_damaged_file_is_told_once_and_home_follows(qtbot, tmp_path):
    (tmp_path / FILE).write_bytes(bytes(4096))
    with closing(open_laptop(tmp_path)) as laptop:
        window = Window(laptop, Home, "en")
        qtbot.addWidget(window)
        window.show()
        qtbot.waitUntil(lambda: "damaged" in window.sheet.caption)
        window.pop()
        qtbot.waitUntil(lambda: "next" in window.sheet.targets)
        window.close()


def test_a_kiosk_stays_full_screen(window):
    window.laptop.admin = evolve(window.laptop.admin, kiosk=True)
    window.open_up()
    window.toggle_full_screen()
    QCoreApplication.sendEvent(window.windowHandle(), QCloseEvent())  # as Alt+F4 does
    assert window.isFullScreen() and window.isVisible()


def test_without_sound_or_speech_libraries_play_goes_on(window, monkeypatch):
    for name in ("QtMultimedia", "QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, f"PySide6.{name}", None)
    window.sounds.play("win", 1)
    window.voice.say("Your turn")
    assert "no sound" in str(window.sounds.trouble) and "no speech" in str(window.voice.trouble)


def test_a_bad_file_is_shown_by_the_windowed_program_and_raised_by_the_other(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(sys, "executable", "Cardtable.exe")
    assert "gone.cardtable" in str(app._read_first(tmp_path / "gone.cardtable"))
    monkeypatch.setattr(sys, "executable", "cardtable-cli.exe")
    with pytest.raises(Problem):
        app._read_first(tmp_path / "gone.cardtable")


def test_about_opens_each_licence(window, driver, tmp_path, monkeypatch):
    monkeypatch.setattr(about, "resource_folder", lambda name: tmp_path)
    for part in PARTS:
        (tmp_path / f"{part.name}.txt").write_text("A line of the licence.\n" * 60)
    window.push(about.AboutPage(window))
    assert {f"part:{part.name}" for part in PARTS} <= set(window.sheet.targets)
    driver.press("part:Qt")
    assert window.top.title == "Qt"
