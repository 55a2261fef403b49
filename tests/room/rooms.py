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
from cardtable.room.hosted_games import Saved
from cardtable.room.messages import Child, TableChoice
from cardtable.room.network import Network, parse_address
from cardtable.room.server import RoomServer
from cardtable.room.simulated_player import take_turn
from cardtable.room.store import Store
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
        self.port, self.couriers, self.hurried = 0, {}, set()

    def laptop(self, name):
        if name not in self.laptops:
            self.laptops[name] = self.enter_context(closing(open_laptop(self.folder / name)))
        return self.laptops[name]

    def _end(self, kind, name):
        laptop, network = self.laptop(name), Network("127.0.0.1", self.port)
        courier = self.couriers[name] = FolderWorker(laptop)
        end = kind(laptop, self.woken.set, network, courier=courier)
        self.ends.append(self.enter_context(closing(end)))
        return end

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def hold(self, class_id=""):
        holder = self.holder = self._end(RoomServer, "holder")
        holder.open(class_id, "Oak")
        holder.let_children_choose(True)
        holder.let_in()
        self.until(lambda: holder.overview.addresses and holder.overview.code)
        self.port, self.code = (
            parse_address(holder.overview.addresses[0]).port,
            holder.overview.code,
        )
        return holder

    def hold_elsewhere(self):
        """In a process of its own, which is returned."""
        command = [sys.executable, "-m", "tests.room.server_process", self.folder, str(self.port)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = self.enter_context(subprocess.Popen(command, cwd=ROOT, **pipes))
        port, *self.code = process.stdout.readline().split()
        self.port = int(port)
        return process

    def saved_record(self):
        (path,) = self.folder.glob("holder/room/*/table-*.json")
        return parse_record(Store(path.parent).read(path.name, Saved).record.encode())

    def guest(self, name):
        return self._end(RoomClient, name)

    def join(self, name, *children):
        guest = self.guest(name)
        guest.offer(children or [Child("fox")])
        guest.join(self.address, self.code)
        self.until(lambda: guest.stage is not ConnectionState.JOINING)
        assert guest.stage is ConnectionState.IN, guest.trouble
        return guest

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

    def sit_down(self, guests, choice):
        first, *others = guests
        before = [each.place for each in guests]
        for guest in guests:
            guest.stand()
        self.until(lambda: not any(each.lobby.mine for each in guests))
        first.propose(choice)
        id = self.until(lambda: first.lobby.mine)
        for guest in others:
            guest.sit(id)
            self.until(lambda guest=guest: guest.lobby.mine)
        first.start()
        self.until(lambda: all(e.place and e.place not in before for e in guests))

    def step(self, guests):
        for guest in guests:
            if guest.place and guest.stage is ConnectionState.IN:
                if guest.place not in self.hurried:
                    self.hurried.add(guest.place)
                    guest.place.playback.attend(True, 0)
                take_turn(guest.place.playback, self.dice)

    def play(self, guests, ready=None):
        """With no waits, to the end unless told how far."""

        def is_over():
            return all(each.place and each.place.playback.over for each in guests)

        self.until(ready or is_over, lambda: self.step(guests))
