"""A host in a process of its own. It reads commands and writes news, a line of JSON each."""

import json
import sys

from cardtable.play.wire import Wire
from tests.play.tables import host_for

if __name__ == "__main__":
    while order := sys.stdin.readline():
        host = host_for(**json.loads(order))
        wire, news = Wire(host.match.game), []
        member = host.join(host.seating.people, news.append)
        print(wire.write(host.seating), flush=True)
        while True:
            while host.wakes_in == 0:
                host.wake()
            print(wire.write(news), flush=True)
            news.clear()
            if not (line := sys.stdin.readline().strip()):
                break
            host.receive(member, wire.read(line))
