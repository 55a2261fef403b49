"""Has two laptops find each other and play on the loopback address, for the self-test."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from time import monotonic, sleep

from cardtable.engine.chance import Dice
from cardtable.room.client import RoomClient
from cardtable.room.messages import Child, TableChoice
from cardtable.room.network import Network, parse_address
from cardtable.room.server import RoomServer
from cardtable.room.simulated_player import take_turn
from cardtable.school.admin import Admin
from cardtable.school.laptop import Laptop
from cardtable.school.storage.database import Database
from cardtable.school.storage.notices import Notices

_LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 60


def play_on_loopback(folder: Path) -> str:
    """Returns what went wrong, if anything did."""
    ends: list[RoomServer | RoomClient] = []
    clients: list[RoomClient] = []
    dice = Dice(0, "self-test")

    def wait_for(step: str, ready: Callable[[], object]) -> None:
        deadline = monotonic() + _PATIENCE_SECONDS
        while not ready():
            if monotonic() > deadline:
                raise TimeoutError(f"{step}: {[each.trouble for each in clients]}")
            sleep(0.005)
            for end in ends:
                end.pump()
            for table in filter(None, (each.table for each in clients)):
                take_turn(table.playback, dice)

    def laptop(name: str) -> Laptop:
        database = Database(folder / name, notices := Notices())
        return stack.enter_context(closing(Laptop(Admin(), database, notices)))

    with ExitStack() as stack:
        try:
            server = RoomServer(laptop("server"), lambda: None, Network(_LOOPBACK, 0))
            ends.append(stack.enter_context(closing(server)))
            server.open()
            server.let_in()
            wait_for("opening", lambda: server.overview.addresses and server.overview.code)
            network = Network(*parse_address(server.overview.addresses[0]))
            client = stack.enter_context(
                closing(RoomClient(laptop("client"), lambda: None, network))
            )
            ends.append(client)
            clients += [server.own, client]
            for each in clients:
                each.offer([Child("fox")])
            client.look()
            wait_for("finding", lambda: client.found)
            client.join(client.found[0].address, server.overview.code)
            wait_for("joining", lambda: len(server.overview.lobby.standing) == len(clients))
            everybody = [each.id for each in server.overview.laptops]
            server.seat([everybody], TableChoice("war", 2, {"turn_limit": 10}))
            wait_for("playing", lambda: all(e.table and e.table.playback.over for e in clients))
        except TimeoutError as error:
            return str(error)
    return ""
