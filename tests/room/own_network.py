"""Runs in a new network namespace. Prints where the room is found, before and after it moves."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.network import VARIABLE
from cardtable.room.server import RoomServer
from tests.room.rooms import Laptops


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def start(kind, name):
    room.ends.append(room.enter_context(closing(kind(room.laptop(name), room.woken.set))))
    return room.ends[-1]


links = subprocess.check_output(["ip", "-o", "link", "show", "up"])
if links or str(Path("/proc/self/ns/net").readlink()) == os.environ["OUTER_NETWORK"]:
    sys.exit("This is not a new network namespace.")
del os.environ[VARIABLE]
ip("link set lo up")
ip("link add lan type veth peer name far")
ip("address add 10.77.0.1/24 broadcast + dev lan")
ip("link set lan up")
ip("link set far up")

with Laptops(Path(sys.argv[1])) as room:
    server, client = start(RoomServer, "server"), start(RoomClient, "client")
    server.open()
    server.let_in()
    client.look()
    (found,) = room.until(lambda: server.overview.code and client.found)
    client.join(found.address, server.overview.code)
    room.until(lambda: client.state is ConnectionState.IN)
    print(found.address)

    server.close()
    room.until(lambda: client.state is ConnectionState.COMING_BACK)
    ip("address flush dev lan")
    ip("address add 10.78.0.1/24 broadcast + dev lan")
    start(RoomServer, "server").reopen()
    room.until(lambda: client.state is ConnectionState.IN)
    print(client._connection._tickets[0].address)
