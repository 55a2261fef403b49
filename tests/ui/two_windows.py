"""Joins two windows in a room, over the loopback address."""

import socket
from contextlib import closing, contextmanager
from unittest.mock import patch

from cardtable.room.network import VARIABLE
from cardtable.school.laptop import open_laptop
from cardtable.ui.access.voice import Voice
from cardtable.ui.driver import Driver
from cardtable.ui.home import Home
from cardtable.ui.room.lobby import LobbyPage
from cardtable.ui.room.navigation import come_back
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.room.shared_table import SharedTableScreen
from cardtable.ui.window import Window


@contextmanager
def spare_port():
    """Rooms keep to it, so that other tests' rooms are never found."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with patch.dict("os.environ", {VARIABLE: address}):
        yield address


@contextmanager
def started(folder):
    with closing(open_laptop(folder)) as laptop, closing(Window(laptop, Home)) as window:
        window.instant, window.voice, window.language = True, Voice("mock"), "en"
        window.apply_settings()
        window.resize(1024, 600)
        window.show()
        come_back(window)
        yield Driver(window)


def press(driver, *ids):
    """Each as soon as it is there."""
    for id in ids:
        driver.wait_for(lambda id=id: id in driver.window.sheet.targets)
        driver.press(id)


def see(driver, words):
    driver.wait_for(lambda: words in driver.window.sheet.caption)


def reach(driver, kind):
    driver.wait_for(lambda: isinstance(driver.window.top, kind))


def to_open_or_join(driver):
    driver.window.go_home()
    driver.press("together")
    driver.window.unlocked = True
    driver.press("laptop-each")


def code_shown(server):
    pieces = lambda: server.window.sheet.pieces  # noqa: E731
    server.wait_for(lambda: "code:5:face" in pieces())
    return [pieces()[f"code:{at}:face"].look.args[0] for at in range(6)]


def open_room(server):
    to_open_or_join(server)
    server.press("open")
    return code_shown(server)


def tap_code(client, code):
    press(client, *(f"picture:{each}" for each in code))


def meet(server, client):
    code = open_room(server)
    to_open_or_join(client)
    client.press("join")
    tap_code(client, code)
    reach(client, LobbyPage)
    server.press("go")
    wait_for_children(server, client, count=2)


def wait_for_children(*drivers, count):
    for each in drivers:
        each.wait_for(lambda e=each: len(session_of(e.window).client.lobby.standing) == count)


def first_target(driver, prefix):
    found = lambda: [id for id in driver.window.sheet.targets if id.startswith(prefix)]  # noqa: E731
    driver.wait_for(found)
    return found()[0]


def propose(driver, game, *choices):
    press(driver, "new", game, *choices, "go")
    if "die" in driver.window.sheet.targets:
        driver.press(driver.window.sheet.suggested)


def sit_together(server, client, game, *choices):
    propose(server, game, *choices)
    client.press(first_target(client, "table:"))
    server.wait_for(lambda: "name:1" in server.window.sheet.pieces)
    if "start" in server.window.sheet.targets:
        server.press("start")
    for each in (server, client):
        reach(each, SharedTableScreen)


def is_wanted(driver):
    playback = driver.playback
    wanted = playback.quiz or playback.movers or playback.curtain is not None
    return wanted and not playback.awaiting_host


def play(*drivers, steps=600):
    """To the end, or for so many steps."""
    over = lambda: all(each.playback.over for each in drivers)  # noqa: E731
    for _ in range(steps):
        drivers[0].wait_for(lambda: over() or any(map(is_wanted, drivers)))
        if over():
            return
        next(filter(is_wanted, drivers)).step()


def skip_to_end(driver):
    """Of the only table in the room that this window holds."""
    server = session_of(driver.window).server

    def skip(server):
        (table,) = server.lobby.tables.values()
        table.host.referee.skip_to_end()
        table.host.publish()

    server._change(skip)
