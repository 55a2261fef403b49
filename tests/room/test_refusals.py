"""Whatever a laptop sends, it is refused with a reason, and the room is unharmed."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest
from attrs import evolve

from cardtable.engine.moves import Move
from cardtable.games import new_game
from cardtable.play.commands import Answer, Attend, Build, CaughtUp, Moment, Play, Undo
from cardtable.play.news import TableStatus
from cardtable.play.wire import Wire
from cardtable.room import channel, client_connection, handshake, join_code
from cardtable.room.channel import Channel
from cardtable.room.client import ConnectionState
from cardtable.room.client_connection import _prove
from cardtable.room.errors import Refused, Trouble
from cardtable.room.join_code import JoinCode, password_of
from cardtable.room.messages import (
    RECORDS,
    Child,
    ChildrenPresent,
    Heartbeat,
    Hello,
    Propose,
    Sit,
    TableChoice,
)
from cardtable.room.server import RoomServer
from cardtable.room.server_connections import Overview
from cardtable.room.simulated_player import catch_up
from tests.loopback import LeftLoopback
from tests.room.rooms import ROOT, choice_of

START = Moment(0, 0)


def trouble_of(room, client, code=None, address=None):
    client.join(address or room.address, code or room.code)
    return room.until(lambda: client.trouble)


def test_wrong_codes_are_limited(room):
    server, client = room.open_room(), room.client("a")
    troubles = [trouble_of(room, client, room.code[:-1]) for _ in range(join_code.WRONG_FROM_ONE)]
    assert set(troubles) == {Trouble.WRONG_CODE}
    assert trouble_of(room, client) is Trouble.TOO_MANY_CODES
    server.let_in()
    room.until(lambda: server.overview.code != room.code)
    room.code = server.overview.code
    room.join("b")
    server.let_in(False)
    assert trouble_of(room, client) is Trouble.NOT_LETTING_IN
    assert len(server.overview.laptops) == 2


def test_wrong_codes_from_many_addresses_shut_the_join_code():
    assert len(join_code.PICTURES) ** join_code.CODE_LENGTH >= 2**20
    entrance = JoinCode()
    entrance.open()
    for number in range(join_code.WRONG_IN_ALL):
        assert entrance.password_for("new")
        entrance.note_wrong(str(number))
    with pytest.raises(Refused):
        entrance.password_for("new")


def test_each_trouble_is_named(room, monkeypatch):
    server, client = room.open_room(), room.client("a")
    assert trouble_of(room, client, address="two words") is Trouble.BAD_ADDRESS
    assert trouble_of(room, client, address="elsewhere") is Trouble.NOT_LOCAL
    for protocol, trouble in ((3, Trouble.THIS_IS_OLDER), (1, Trouble.SERVER_IS_OLDER)):
        with monkeypatch.context() as patch:
            patch.setattr(handshake, "PROTOCOL", protocol)
            assert trouble_of(room, client) is trouble
    with monkeypatch.context() as patch:
        patch.setattr(client_connection, "_CONNECT_SECONDS", 0.01)
        patch.setattr(asyncio, "open_connection", lambda *address: asyncio.sleep(9))
        assert trouble_of(room, client) is Trouble.FIREWALL

    laptop = room.laptop("b")
    laptop.admin = evolve(laptop.admin, room="127.0.0.1:1")
    assert trouble_of(room, room.client("b")) is Trouble.ONLY_ONE
    laptop.admin = evolve(laptop.admin, rooms=False)
    assert trouble_of(room, room.client("b")) is Trouble.FORBIDDEN

    second = room._end(type(server), "c")
    second.open()
    assert room.until(lambda: second.overview.trouble) is Trouble.PORT_TAKEN
    server.close()
    assert trouble_of(room, client) is Trouble.CLOSED
    client.look()
    assert room.until(lambda: client.trouble) is Trouble.NONE_FOUND


@pytest.mark.parametrize("is_here", [True, False])
def test_a_removed_laptop_is_told_so(room, is_here):
    server, client = room.open_room(), room.join("a")
    member = room.until(lambda: server.overview.laptops[1:])[0]
    if not is_here:
        client.stop()
        room.until(lambda: not server.overview.laptops[1].here)
    server.remove(member.id)
    if not is_here:
        client.come_back()
    assert room.until(lambda: client.trouble) is Trouble.REMOVED
    assert client.state is ConnectionState.OUT
    assert not (room.folder / "a/room/joined.json").exists()
    assert trouble_of(room, client) is Trouble.WRONG_CODE


def test_a_room_for_games_cannot_turn_into_a_classs(room):
    server, client = room.open_room(), room.join("a")
    client.stop()
    server._connections._class_id = "a" * 16
    client.come_back()
    assert room.until(lambda: client.trouble) is Trouble.UNKNOWN
    assert not client.class_id


def replay(line):
    sealed = line.seal(RECORDS.write(Heartbeat()).encode())
    line.write(sealed)
    line.write(sealed)


ABUSES = {
    "replayed": replay,
    "unsealed": lambda line: line.write(RECORDS.write(Heartbeat()).encode()),
    "oversized": lambda line: line.send(Sit("x" * channel.MEDIUM)),
    "not JSON": lambda line: line.write(line.seal(b"\xff{")),
    "too deep": lambda line: line.write(line.seal(b"[" * 9000)),
    "wrong type": lambda line: line.send(Sit(3)),
    "no such game": lambda line: line.send(Propose(TableChoice("war", 99))),
    "three children": lambda line: line.send(ChildrenPresent((Child("fox"),) * 3)),
    "chat": lambda line: line.send(ChildrenPresent((Child("hello"),))),
    "flooding": lambda line: [line.send(Heartbeat()) for _ in range(3000)],
}


def test_abuse_ends_its_own_connection_and_harms_nobody(room):
    async def is_hung_up_on(abuse, *, joins=True):
        with closing(Channel(*await asyncio.open_connection("127.0.0.1", room.port))) as line:
            if joins:
                await _prove(line, password_of(room.code), "", "", Hello("pc"))
            abuse(line)
            try:
                async with asyncio.timeout(channel.SILENCE_SECONDS / 2):
                    while True:
                        await line.read(channel.LARGE)
            except (EOFError, ConnectionError):
                return True

    room.open_room()
    clients = [room.join("a"), room.join("b")]
    room.sit_down(clients, choice_of("war"))
    places = [each.table for each in clients]
    for name, abuse in ABUSES.items():
        assert asyncio.run(is_hung_up_on(abuse)), name
    for junk in (b"GET /", b"x" * 2000, b'{"cardtable": 1, "pake": "41"}'):
        assert asyncio.run(is_hung_up_on(lambda line, junk=junk: line.write(junk), joins=False))

    theirs = places[0].playback
    catch_up(places[1].playback)
    theirs.play(places[1].playback.legal_moves(1)[0])
    room.until(lambda: not theirs.awaiting_host)
    assert theirs.status.moves == 0
    room.play(clients)
    assert [each.table for each in clients] == places


@pytest.mark.parametrize(
    "command",
    [
        Undo(True),
        Undo(9),
        CaughtUp("1"),
        Attend(True, -1),
        Answer(0, "id", 2.5),
        Answer(0, "id", 10**9),
        Answer(0, "id", "a\nb"),
        Play(Move(0, "take", ()), START),
        Play(Move(0, "dance"), START),
        Play(Move(0, "take", ("1s+2s",)), START),
        Build(0, Move(0, "take", (None,)), START),
        TableStatus(),
    ],
    ids=repr,
)
def test_a_command_is_checked_for_type_and_range(command):
    wire = Wire(new_game("addemup"))
    with pytest.raises(ValueError):
        wire.read_command(wire.write(command))


@pytest.mark.parametrize(
    "text",
    ['{"Attend":{"present":1}}', '{"Play":{"move":{"seat":0,"verb":"pass"},"moment":[0,0]}}'],
)
def test_a_command_is_not_bent_to_fit_its_type(text):
    with pytest.raises(ValueError):
        Wire(new_game("addemup")).read_command(text)


@pytest.mark.parametrize("seconds", ["NaN", "1e999", "-1"])
def test_a_time_must_be_one(seconds):
    wire = Wire(new_game("one-two-three"))
    slap = Play(Move(0, "slap"), START, 0.25)
    assert wire.read_command(wire.write(slap)) == slap
    with pytest.raises(ValueError):
        wire.read_command(wire.write(slap).replace("0.25", seconds))


def test_tests_cannot_leave_the_loopback_address():
    """The event is raised by hand, so that nothing is sent even if the guard is gone."""
    for event in ("socket.bind", "socket.connect", "socket.sendto"):
        with pytest.raises(LeftLoopback):
            sys.audit(event, None, ("elsewhere", 1))


def test_rooms_are_found_by_broadcast_and_again_when_they_move(tmp_path):
    own_network = ["unshare", "--map-root-user", "--net"]
    tools = shutil.which("unshare") and shutil.which("ip")
    if not tools or subprocess.run([*own_network, "true"], capture_output=True).returncode:
        pytest.skip("needs a network namespace")
    command = [*own_network, sys.executable, "-m", "tests.room.own_network", tmp_path]
    env = os.environ | {"OUTER_NETWORK": str(Path("/proc/self/ns/net").readlink())}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    assert done.stdout.split() == ["10.77.0.1", "10.78.0.1"], done.stderr


def test_a_room_that_cannot_open_goes_on_saying_why(room):
    room.open_room()
    second = room._end(RoomServer, "second")
    second.open()
    room.until(lambda: second.overview.trouble)
    second.let_in()
    done = Event()
    second._thread.do(done.set)
    room.until(done.is_set)
    second.pump()
    assert second.overview == Overview(trouble=Trouble.PORT_TAKEN)


def test_a_room_shows_nothing_until_it_is_open(room, monkeypatch):
    """Laptops with no address would read as there being no network."""
    server, shown = room._end(RoomServer, "server"), []
    monkeypatch.setattr(server, "_show", shown.append)
    held_up = Event()
    server._thread.do(held_up.wait)
    server.open()
    server.let_in()
    held_up.set()
    first = room.until(lambda: shown)[0]
    assert first.addresses
    assert first.code
