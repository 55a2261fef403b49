"""Laptops in one room, over real sockets on the loopback address."""

import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path
from time import monotonic

from cardtable.engine.chance import Dice
from cardtable.engine.record import parse_record
from cardtable.games import new_game
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.hosted_games import SavedTable
from cardtable.room.messages import Child, TableChoice
from cardtable.room.network import Network, parse_address
from cardtable.room.server import RoomServer
from cardtable.room.simulated_player import take_turn
from cardtable.room.store import RoomStore
from cardtable.school.laptop import open_laptop
from cardtable.school.sync.folder_worker import FolderWorker

ROOT = Path(__file__).parents[2]
SHORT = {
    "war": {"turn_limit": 12},
    "one-two-three": {"turn_limit": 20},
    "dernier": {"turn_limit": 30},
    "whist": {"last_round": 3},
}


def choice_of(name, seats=None):
    game = new_game(name, seats, SHORT.get(name, {}))
    return TableChoice(name, game.players, dict(game.options))


class Laptops(ExitStack):
    """This thread stands for every laptop's window."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.ends, self.laptops = folder, [], {}
        self.woken, self.dice = threading.Event(), Dice(0, "children")
        self.port, self.folder_workers, self.hurried = 0, {}, set()

    def laptop(self, name):
        if name not in self.laptops:
            self.laptops[name] = self.enter_context(closing(open_laptop(self.folder / name)))
        return self.laptops[name]

    def _end(self, kind, name):
        laptop, network = self.laptop(name), Network("127.0.0.1", self.port)
        folder_worker = self.folder_workers[name] = FolderWorker(laptop)
        end = kind(laptop, self.woken.set, network, folder_worker=folder_worker)
        self.ends.append(self.enter_context(closing(end)))
        return end

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def open_room(self, class_id=""):
        server = self.server = self._end(RoomServer, "server")
        server.open(class_id, "Oak")
        server.let_children_choose(True)
        server.let_in()
        self.until(lambda: server.overview.addresses and server.overview.code)
        self.port, self.code = (
            parse_address(server.overview.addresses[0]).port,
            server.overview.code,
        )
        return server

    def hold_elsewhere(self):
        """In a process of its own, which is returned."""
        command = [sys.executable, "-m", "tests.room.server_process", self.folder, str(self.port)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = self.enter_context(subprocess.Popen(command, cwd=ROOT, **pipes))
        port, *self.code = process.stdout.readline().split()
        self.port = int(port)
        return process

    def saved_record(self):
        (path,) = self.folder.glob("server/room/*/table-*.json")
        return parse_record(RoomStore(path.parent).read(path.name, SavedTable).record.encode())

    def client(self, name):
        return self._end(RoomClient, name)

    def join(self, name, *children):
        client = self.client(name)
        client.offer(children or [Child("fox")])
        client.join(self.address, self.code)
        self.until(lambda: client.state is not ConnectionState.JOINING)
        assert client.state is ConnectionState.IN, client.trouble
        return client

    def until(self, ready, meanwhile=lambda: None, seconds=20):
        deadline = monotonic() + seconds
        while True:
            self.woken.clear()
            for end in self.ends:
                end.pump()
            if result := ready():
                return result
            assert monotonic() < deadline, "it never happened"
            meanwhile()
            self.woken.wait(0.02)

    def sit_down(self, clients, choice):
        first, *others = clients
        before = [each.table for each in clients]
        for client in clients:
            client.stand()
        self.until(lambda: not any(each.lobby.mine for each in clients))
        first.propose(choice)
        id = self.until(lambda: first.lobby.mine)
        for client in others:
            client.sit(id)
            self.until(lambda client=client: client.lobby.mine)
        first.start()
        self.until(lambda: all(e.table and e.table not in before for e in clients))

    def step(self, clients):
        for client in clients:
            if client.table and client.state is ConnectionState.IN:
                if client.table not in self.hurried:
                    self.hurried.add(client.table)
                    client.table.playback.attend(True, 0)
                take_turn(client.table.playback, self.dice)

    def play(self, clients, ready=None):
        """With no waits, to the end unless told how far."""

        def is_over():
            return all(each.table and each.table.playback.over for each in clients)

        self.until(ready or is_over, lambda: self.step(clients))
