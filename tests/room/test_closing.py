"""A room that is shut at an awkward moment. A socket left open warns, and so fails its test."""

import asyncio
import gc
import socket
from contextlib import suppress

import pytest

from cardtable.room.server import RoomServer

pytestmark = pytest.mark.parametrize("turns", range(8))


def shut_after(holder, turns, first):
    """`first` runs on the room's thread, and the loop then turns so many times."""
    backstage = holder._backstage

    def count_down(left):
        if left:
            asyncio.get_running_loop().call_soon(count_down, left - 1)
        else:
            backstage._ending.set()

    backstage.do(lambda: (first(), count_down(turns)))
    backstage._thread.join()


def test_a_room_that_is_shut_as_it_opens_gives_up_its_port(room, turns):
    shut_after(room.hold(), 0, lambda: None)
    holder = room._end(RoomServer, "holder")
    shut_after(holder, turns, lambda: holder._open("", "Oak"))
    with socket.socket() as caller:
        assert caller.connect_ex(("127.0.0.1", room.port))
    gc.collect()


def test_a_laptop_that_connects_as_the_room_shuts_is_not_left_waiting(room, turns):
    holder = room.hold()
    with socket.socket() as caller:
        shut_after(holder, turns, lambda: caller.connect(("127.0.0.1", room.port)))
        caller.settimeout(10)
        with suppress(ConnectionResetError):  # it had not been accepted yet
            assert caller.recv(1) == b""
    gc.collect()
