"""Every table, by the events that each real laptop sends."""

from string import ascii_lowercase, digits

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible

from cardtable.games import GAMES
from cardtable.ui.driver import TAP
from cardtable.ui.paused import Paused
from tests.ui.platform_input import (
    CONTROL,
    HABITS,
    SYSTEMS,
    Azerty,
    HeldKey,
    Russian,
    Typist,
    WindowsTouch,
)
from tests.ui.tables import sit

TO_THE_END = {"addemup": {}, "six-up": {"point_limit": 2, "target": 10}}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", TO_THE_END)
def test_a_game_is_played_to_its_end(window, name, habit):
    sit(window, name, TO_THE_END[name])
    driver = habit(window)
    while driver.step():
        pass
    assert "again" in window.sheet.targets


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", [name for name in GAMES if name not in TO_THE_END])
def test_each_press_at_any_other_table_acts_once(window, name, habit):
    sit(window, name)
    driver = habit(window)
    assert all(driver.step() for _ in range(4))


@pytest.mark.parametrize("habit", HABITS)
def test_each_press_on_the_way_to_the_settings_acts_once(window, habit):
    driver = habit(window)
    for id in ("menu", "menu:sliders", "language:fr"):
        driver.press(id)
    assert window.laptop.settings.language == "fr"


def test_a_screen_that_sends_only_clicks_still_works(window):
    driver = WindowsTouch(window, TAP)
    at = window.pixels(window.sheet.targets["menu"].box).center()
    with driver.only("menu"):
        driver.echo(QEvent.Type.MouseButtonPress, at)
        driver.echo(QEvent.Type.MouseButtonRelease, at)


def test_the_mouse_works_after_a_touch(window, driver):
    WindowsTouch(window).press("menu")
    driver.press("close")
    assert "desk" in window.sheet.targets


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("habit", [Typist, Azerty, Russian, HeldKey])
def test_every_key_means_the_same_on_every_system(window, habit, system):
    driver, heard = habit(window, system), []
    window.press_key = lambda key, repeat: repeat or heard.append(key)
    chars = f"{digits}{ascii_lowercase}-=1177"
    for char in chars:
        driver.strike(char)
    driver.strike("z", CONTROL)
    assert heard == [*chars, "Ctrl+Z"]


@pytest.mark.parametrize("place", ["home", "table"])
def test_the_pause_button_covers_everything_and_a_mac_has_a_key_for_it(window, place):
    if place == "table":
        sit(window, "war")
    before = window.top
    WindowsTouch(window).press("pause")
    assert isinstance(window.top, Paused)
    Russian(window, "darwin").strike("p", CONTROL)
    assert window.top is before


@pytest.fixture
def with_reader(qtbot, window):
    window.reader.follow = window.reader.name_everything
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return Typist(window)


def focused(window):
    """As NVDA asks it."""
    widgets = window.reader.widgets.items()
    return [id for (id, _), w in widgets if QAccessible.queryAccessibleInterface(w).state().focused]


def test_a_screen_reader_finds_real_focus_wherever_tab_goes(window, with_reader):
    visited = set()
    for _ in window.sheet.targets:
        with_reader.key(Qt.Key.Key_Tab)
        assert focused(window) == [window.focus.id]
        visited.add(window.focus.id)
    assert visited == set(window.sheet.targets)


def test_keys_go_on_working_as_focused_cards_come_and_go(window, with_reader):
    sit(window, "six-up")
    assert all(with_reader.step() for _ in range(6))


def test_space_presses_what_a_screen_reader_has_focused(window, with_reader):
    window.refresh()
    window.reader.widgets["menu", True].setFocus()
    with with_reader.only("menu"):
        with_reader.key(Qt.Key.Key_Space)
