"""A room that is shut at an awkward moment. A socket left open warns, and so fails its test."""

import asyncio
import gc
import socket
from contextlib import suppress

import pytest

from cardtable.room.server import RoomServer

pytestmark = pytest.mark.parametrize("turns", range(8))


def shut_after(server, turns, first):
    """`first` runs on the room's thread, and the loop then turns so many times."""
    thread = server._thread

    def count_down(left):
        if left:
            asyncio.get_running_loop().call_soon(count_down, left - 1)
        else:
            thread._ending.set()

    thread.do(lambda: (first(), count_down(turns)))
    thread._thread.result()


def test_a_room_that_is_shut_as_it_opens_gives_up_its_port(room, turns):
    shut_after(room.open_room(), 0, lambda: None)
    server = room._end(RoomServer, "server")
    shut_after(server, turns, lambda: server._open("", "Oak"))
    with socket.socket() as caller:
        assert caller.connect_ex(("127.0.0.1", room.port))
    gc.collect()


def test_a_laptop_that_connects_as_the_room_shuts_is_not_left_waiting(room, turns):
    server = room.open_room()
    with socket.socket() as caller:
        shut_after(server, turns, lambda: caller.connect(("127.0.0.1", room.port)))
        caller.settimeout(10)
        with suppress(ConnectionResetError):  # it had not been accepted yet
            assert caller.recv(1) == b""
    gc.collect()
