"""Holds a room until its input ends. It prints its address and its code."""

import sys
from pathlib import Path

from tests.loopback import keep_to_loopback
from tests.room.rooms import Laptops

keep_to_loopback()
with Laptops(Path(sys.argv[1])) as room:
    room.port = int(sys.argv[2])
    room.open_room()
    print(room.port, *room.code, flush=True)
    sys.stdin.read()
