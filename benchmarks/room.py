"""Thirty simulated laptops at ten tables of a class's room, over the loopback address.

The server has a process to itself, and a window in which it plays a game of its own while its
frames are timed, as in `frames.py`. The laptops share another, each with its own connection and
database, and each child takes from half a second to a second and a half over a move or an answer.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.frames import Stopwatch, UnhurriedDriver, sleep
from benchmarks.window import open_window
from cardtable.cli import tune_garbage_collection
from cardtable.engine.moves import Move
from cardtable.games import GAMES
from cardtable.room.client import ConnectionState
from cardtable.room.messages import Child
from cardtable.room.network import parse_address
from cardtable.room.simulated_player import catch_up, take_turn
from cardtable.school.pupils import Name
from cardtable.ui.driver import DRAG
from cardtable.ui.room.session_screens import session_of
from tests.loopback import keep_to_loopback
from tests.room.rooms import Laptops, choice_of
from tests.school.folders import list_pupils
from tests.ui.tables import sit
from tests.ui.two_windows import spare_port

TABLES, SEATS, SECONDS, RACES = 10, 3, 15, 5
DELAY, QUICK, SLOW = 0.2, 0.3, 0.4


def open_room() -> None:
    """In a real window. A line of input has it play a game of its own, or pause the class."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    watch = Stopwatch()
    with spare_port() as address, open_window(instant=False) as window:
        watch.window, driver, desk = window, UnhurriedDriver(window, DRAG), window.laptop
        list_pupils(desk, [Name(f"Pupil {at}", "", "Oak") for at in range(TABLES * SEATS)])
        teacher, class_id = window.classroom.teacher, desk.classes.all()[0].id
        teacher.roster_editor.claim(class_id)
        server = session_of(window).open_room(class_id, "Oak")
        server.let_children_choose(True)
        server.let_in()
        driver.wait_for(lambda: server.overview.code)
        print(parse_address(address).port, *server.overview.code)
        print(*(each.id for each in desk.pupils.all()), flush=True)
        for line in sys.stdin:
            if line.strip() == "pause":
                teacher.pause_all(class_id, True)
                continue
            sleep(100)  # the news that came while it waited
            watch.frames.clear()
            ends_at = monotonic() + SECONDS
            sit(window, "triumph")
            while monotonic() < ends_at and driver.step():
                pass
            print(*watch.frames, flush=True)


def report(figure: str, aim: str, met: bool) -> None:
    print(f"{figure} (aim: {aim}): {'met' if met else 'missed'}", flush=True)


def report_frames(frames: list[float]) -> None:
    quick = sum(each < 16 for each in frames) / len(frames)
    report(
        f"{quick:.1%} of the server's {len(frames)} frames are under 16 ms", "99%", quick >= 0.99
    )


def time_moves(room: Laptops, tables: list) -> None:
    random, waits, began = Random(0), [], monotonic()
    clients = [client for table in tables for client in table]
    acts_at = {client: began + random.random() for client in clients}
    # For each table: when somebody last acted, and how many moves each laptop has heard of.
    last_act, heard = {}, dict.fromkeys(clients, 0)

    def step() -> None:
        now = monotonic()
        for at, table in enumerate(tables):
            for client in table:
                moves = client.table.playback.status.moves
                actor, sent_at = last_act.get((at, moves), (client, 0))
                if moves > heard[client] and actor is not client:
                    waits.append(now - sent_at)
                heard[client] = moves
        for at, table in enumerate(tables):
            for client in table:
                playback = client.table.playback
                catch_up(playback)
                if now >= acts_at[client]:
                    acts_at[client] = now + random.uniform(0.5, 1.5)
                    if take_turn(playback, room.dice):
                        last_act[at, playback.status.moves + 1] = client, monotonic()

    room.until(lambda: step() or monotonic() > began + SECONDS, seconds=2 * SECONDS)
    cuts = quantiles(waits, n=20)
    half, most = round(cuts[9] * 1000), round(cuts[18] * 1000)
    figure = f"{len(waits)} arrivals of moves: half in {half} ms, 95% in {most} ms"
    report(figure, "95% in 100 ms", cuts[18] <= 0.1)


def time_pause(room: Laptops, clients: list, server: subprocess.Popen) -> None:
    laptops = list(room.laptops.values())
    for laptop in laptops:
        laptop.look_for_lesson()
    began = monotonic()
    print("pause", file=server.stdin, flush=True)
    room.until(lambda: all(each.pause.paused for each in laptops))
    seconds = monotonic() - began
    report(f"Pause all reaches {len(clients)} laptops in {seconds:.2f} s", "1 s", seconds <= 1)


def delay(client) -> None:
    """All that it sends, and all that it hears."""
    connection = client._connection
    send, on_message = connection.send, connection._on_message
    connection.send = lambda message: asyncio.get_running_loop().call_later(DELAY, send, message)
    connection._on_message = lambda message: asyncio.get_running_loop().call_later(
        DELAY, on_message, message
    )


def race(room: Laptops, far, near) -> None:
    """The far laptop's child is the quicker."""
    delay(far)
    winners, slaps_at, judged = [], {}, set()

    def step() -> None:
        for client, reaction in ((far, QUICK), (near, SLOW)):
            place, playback = client.table, client.table.playback
            while True:
                event, moment = playback.happening.event, (place.key, playback.view.moves)
                if (
                    client is near
                    and event
                    and event.kind.name == "slapped"
                    and moment not in judged
                ):
                    judged.add(moment)
                    winners.append(event.seat not in playback.seats)
                if not playback.advance():
                    break
            if playback.view.phase != "slap":
                take_turn(playback, room.dice)
                continue
            playback.report_caught_up()
            if monotonic() >= slaps_at.setdefault((client, moment), monotonic() + reaction):
                slaps_at[client, moment] = float("inf")
                playback.play(Move(playback.seats[0], "slap"))

    ends_at = monotonic() + SECONDS

    def is_enough() -> bool:
        return len(winners) >= RACES or monotonic() > ends_at

    while not is_enough():
        room.sit_down([near, far], choice_of("one-two-three", 2)._replace(options={"top": 4}))
        room.until(lambda: is_enough() or near.table.playback.over, step)
    figure = f"With {DELAY} s each way, the quicker slap wins {sum(winners)} of {len(winners)}"
    report(figure, "all", bool(winners) and all(winners))


def main(folder: Path) -> None:
    command = [sys.executable, "-m", "benchmarks.room", "hold"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server, Laptops(folder) as room:
        port, *room.code = server.stdout.readline().split()
        room.port = int(port)
        clients = [room.join(id, Child("fox", id)) for id in server.stdout.readline().split()]
        for id, laptop in room.laptops.items():
            laptop.sign_in([room.until(lambda id=id, laptop=laptop: laptop.pupils.find(id))])
        tables = [clients[at::TABLES] for at in range(TABLES)]
        # A race is held up on purpose, and is measured by itself.
        names = [n for n, g in GAMES.items() if SEATS in g.player_counts and not g.race_verb]
        for at, table in enumerate(tables):
            room.sit_down(table, choice_of(names[at % len(names)], SEATS)._replace(options={}))
        print("play", file=server.stdin, flush=True)
        time_moves(room, tables)
        report_frames([*map(float, server.stdout.readline().split())])
        time_pause(room, clients, server)
        assert all(each.state is ConnectionState.IN for each in clients)
        race(room, *clients[:2])


if __name__ == "__main__":
    keep_to_loopback()
    tune_garbage_collection()
    if sys.argv[1:]:
        open_room()
    else:
        with TemporaryDirectory() as name:
            main(Path(name))
