"""Visits every screen of a room, and yields a name at each."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cardtable.ui.driver import Driver
from cardtable.ui.room.lobby import LobbyPage
from cardtable.ui.room.session_screens import session_of
from tests.ui import two_windows as two
from tests.ui.two_windows import press


def tour(window, driver=None):
    with ExitStack() as stack:
        stack.enter_context(two.spare_port())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        for module in ("client_connection", "server"):
            stack.enter_context(patch(f"cardtable.room.{module}.laptop_name", lambda: "PC-12"))
        stack.enter_context(patch("cardtable.room.shared_table.HAND_OVER_SECONDS", 0))
        stack.callback(session_of(window).leave)
        driver, other = driver or Driver(window), stack.enter_context(two.started(folder))
        yield from _joining(driver, other)
        yield from _playing(driver, other)
        yield from _opening(driver, other)


def _joining(driver, other):
    window = driver.window
    press(driver, "menu", "menu:teach")
    yield "join-class"
    two.tap_code(driver, ["fox"] * 6)
    yield "join-class-waiting"
    driver.press("back")
    driver.press("together")
    yield "together"
    two.to_open_or_join(driver)
    yield "open-or-join"
    driver.press("join")
    driver.wait_for(lambda: session_of(window).client.trouble)
    yield "none-found"
    press(driver, "by-address")
    yield "address"
    driver.press("close")
    two.open_room(other)
    other.press("go")
    driver.wait_for(
        lambda: "room:0" in window.sheet.pieces or "picture:fox" in window.sheet.targets
    )
    yield "found"
    other.window.unlocked = True
    press(other, "room", "let-in")
    code = two.code_shown(other)
    two.tap_code(driver, ["owl" if code[0] == "fox" else "fox", *code[1:]])
    driver.wait_for(lambda: "picture:fox" in window.sheet.targets)
    yield "wrong-code"
    two.tap_code(driver, code[:4])
    yield "code"
    two.tap_code(driver, code[4:])
    two.reach(driver, LobbyPage)
    other.press("go")
    two.wait_for_children(driver, other, count=2)


def _playing(driver, other):
    window = driver.window
    two.propose(other, "dernier", "seats:4")
    two.first_target(driver, "table:")
    yield "lobby"
    other.wait_for(lambda: "start" in other.window.sheet.targets)
    other.press("back")
    two.wait_for_children(driver, other, count=2)
    driver.press("new")
    yield "games"
    press(driver, "dernier", "seats:4")
    yield "step"
    driver.press("go")
    driver.wait_for(lambda: "start" in window.sheet.targets)
    yield "gathering"
    driver.press("back")
    two.wait_for_children(driver, other, count=2)
    two.sit_together(other, driver, "briscola")
    two.skip_to_end(other)
    driver.wait_for(lambda: "again" in window.sheet.targets)
    yield "ending"
    driver.press("again")
    driver.wait_for(lambda: "waiting-for" in window.sheet.pieces)
    yield "waiting-to-play-again"
    press(other, "again")
    driver.wait_for(lambda: not driver.playback.status.over and not other.playback.status.over)
    other.press("pause")
    for _ in range(6):
        driver.wait_for(lambda: two.is_wanted(driver) or "hand-over" in window.sheet.targets)
        if two.is_wanted(driver):
            driver.step()
    yield "hand-over"
    driver.press("home")
    yield "leave"
    driver.press("reply:0")
    session_of(other.window).leave()
    driver.wait_for(lambda: "notice" in window.sheet.pieces)
    yield "lost"
    press(driver, "home", "together")
    yield "coming-back"


def _opening(driver, other):
    session_of(driver.window).leave()
    code = two.open_room(driver)
    other.window.go_home()
    two.to_open_or_join(other)
    other.press("join")
    two.tap_code(other, code)
    two.wait_for_children(driver, count=2)
    yield "holding"
    driver.press(two.first_target(driver, "laptop:"))
    yield "remove"
    press(driver, "reply:0", "go")
    session_of(driver.window).server.let_children_choose(False)
    driver.wait_for(lambda: "notice" in driver.window.sheet.pieces)
    yield "teacher-seats"
    driver.window.unlocked = True
    driver.press("room")
    yield "door-shut"
