"""Starts the real program, with a script of its first moments. test_starting.py runs it."""

import ctypes
import platform
import struct
import sys

from PySide6.QtCore import QTimer

from cardtable.cli import main
from cardtable.games import new_game
from cardtable.paper.document import Paper
from cardtable.paper.rule_sheet import rule_sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.ui.app import make_application
from cardtable.ui.driver import Driver

SOCKET_CALLS = {"x86_64": 41, "aarch64": 198}


def forbid_the_network():
    """Linux ends this process, or a child of it, if it makes any socket but a local one."""
    load, equals, answer, allow, kill, local = 0x20, 0x15, 0x06, 0x7FFF0000, 0x80000000, 1
    rules = [
        (load, 0, 0, 0),  # which system call
        (equals, 0, 3, SOCKET_CALLS[platform.machine()]),
        (load, 0, 0, 16),  # its first argument
        (equals, 1, 0, local),
        (answer, 0, 0, kill),
        (answer, 0, 0, allow),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *rule) for rule in rules))
    program = struct.pack("HP", len(rules), ctypes.addressof(code))
    no_new_privileges, seccomp, use_filter = 38, 22, 2
    prctl = ctypes.CDLL(None).prctl
    assert prctl(no_new_privileges, 1, 0, 0, 0) == prctl(seccomp, use_filter, program, 0, 0) == 0


def wait_for_a_second_start(driver):
    driver.window.showMinimized()
    print("ready", flush=True)
    sys.stdin.readline()
    driver.wait_for(lambda: not driver.window.isMinimized())
    print(driver.screen.playback.game.name)


def play_then_fail(driver):
    driver.start("war", "friend")
    for _ in range(4):
        driver.step()
    moves = list(driver.screen.host.match.moves)
    alarm = OneShotTimer(driver.window.refresh)
    alarm.set(0, lambda: 1 / 0)
    driver.wait_for(lambda: "reply:0" in driver.window.sheet.targets)
    print(driver.window.sheet.caption)
    driver.press("reply:0")
    driver.press("continue")
    assert moves and list(driver.screen.host.match.moves) == moves


def use_everything(driver):
    window = driver.window
    driver.start("product")
    while driver.step():
        pass
    window.voice.wait_until_loaded()
    window.voice.say("Well played")
    window.sounds.play("win", 0.1)
    rule_sheet(Paper(), new_game("war"))
    print(window.workers.submit(abs, -7).result())


def make_a_network_socket(driver):
    """It connects to nothing. It shows that the guard sees Qt's sockets too."""
    from PySide6.QtNetwork import QHostAddress, QUdpSocket

    QUdpSocket().bind(QHostAddress("127.0.0.1"))


def _act(script):
    status, window = 1, make_application().window
    try:
        window.instant = True
        window.apply_settings()
        script(Driver(window))
        status = 0
    finally:
        window.close()
        make_application().exit(status)


if __name__ == "__main__":
    name, *arguments = sys.argv[1:]
    if name in ("use_everything", "make_a_network_socket"):
        forbid_the_network()
    QTimer.singleShot(0, make_application(), lambda: _act(globals()[name]))
    sys.exit(main(["--lang", "en", *arguments]))
