"""The laptop stays awake for as long as a class depends on it, and no longer."""

from contextlib import contextmanager

import appnope
import pytest
from wakepy import keep

from tests.ui import two_windows as two
from tests.ui.desk_driver import DeskDriver


@pytest.fixture
def requests(monkeypatch):
    """What the system is being asked just now. The libraries' own calls are made too."""
    held = []

    def watched(name, real):
        @contextmanager
        def request(**arguments):
            with real(**arguments):
                held.append(name)
                yield
            held.remove(name)

        return request

    monkeypatch.setattr(keep, "presenting", watched("sleep", keep.presenting))
    monkeypatch.setattr(appnope, "nope_scope", watched("nap", appnope.nope_scope))
    return held


def test_a_room_keeps_its_laptop_awake_until_the_last_other_leaves(tmp_path, qtbot, requests):
    with two.spare_port(), two.started(tmp_path / "server") as server:
        with two.started(tmp_path / "client") as client:
            two.meet(server, client)
            server.wait_for(lambda: requests == ["sleep", "nap"])
        server.wait_for(lambda: not requests)


def test_the_whiteboard_keeps_it_awake_while_it_is_up(window, driver, requests):
    desk = DeskDriver(window).open("whiteboard")
    assert not requests
    desk.press("play")
    driver.wait_for(lambda: requests == ["sleep", "nap"])
    driver.press("back")
    driver.wait_for(lambda: not requests)
