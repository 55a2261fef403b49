"""Trials of what laptops say in a room. The two ends are joined by calls, and use no socket."""

import json
from collections import deque
from contextlib import closing, suppress
from functools import cache, partial
from types import SimpleNamespace
from unittest import mock

from attrs import evolve
from hypothesis import strategies as st

from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.room import messages
from cardtable.room.channel import Channel, ProtocolError, parse_greeting
from cardtable.room.client import RoomClient
from cardtable.room.discovery import _DiscoveryListener
from cardtable.room.errors import Refused
from cardtable.room.lobby import Lobby
from cardtable.room.members import Members
from cardtable.room.messages import RECORDS, AtTable, Child
from cardtable.room.network import Network, parse_address
from cardtable.room.simulated_player import take_turn
from cardtable.room.store import RoomStore, _line_of, _read_line
from cardtable.school.lessons import Lesson
from tests.damage import spoilt
from tests.fuzz.school import a_desk, laptop_from, school
from tests.room.rooms import choice_of

_STEPS = 5


class _Files(RoomStore):
    def __init__(self, files):
        super().__init__(None)
        self.files = files

    def names(self, pattern):
        return [name for name in self.files if name.startswith(pattern.partition("*")[0])]

    def read(self, name, shape):
        with suppress(KeyError, ValueError):
            return _read_line(self.files[name], shape)

    def write(self, name, value):
        self.files[name] = _line_of(value)

    update = write


def a_guest(laptop, send):
    at_once = lambda work, *args: work(*args)  # noqa: E731
    thread = SimpleNamespace(do=at_once, tell=at_once)
    client = RoomClient(laptop, None, Network("127.0.0.1"), beside=thread)
    client._connection.send = lambda message: send(RECORDS.write(message))
    return client


def _look_at(client):
    """As its screens do."""
    lobby = client.lobby
    for person in (*lobby.standing, *(each for table in lobby.tables for each in table.people)):
        assert person.called
    assert all(GAMES[table.choice.game] and table.choice.seats < 10 for table in lobby.tables)
    if place := client.table:
        names, playback = place.playback.seating.names, place.playback
        event, quiz = playback.happening.event, playback.quiz
        for words in (
            place.waiting_words,
            playback.remark,
            event and event.message,
            quiz and quiz.words,
        ):
            words and words.render(names)
        assert [playback.seating.face(seat) for seat in playback.game.seats]
        assert [playback.view.slots(zone) for zone in playback.game.zones]


class Pair:
    """Two laptops at one table, part of the way through a game. It notes all that was said."""

    def __init__(self, game, laptop):
        self.files, self.heard, self.said, self._sync = {}, [], [], deque()
        members = Members(RoomStore(None))
        self.lobby = Lobby(members, _Files(self.files), None, lambda pupil: Lesson())
        self.clients = {id: a_guest(laptop, partial(self._carry, self._up, id)) for id in "ab"}
        for id, client in self.clients.items():
            members.channels[id] = SimpleNamespace(send=partial(self._send_down, id))
            client.offer([Child("fox", help={game: "shown"})])
        self.clients["a"].propose(choice_of(game, min(set(GAMES[game].player_counts) - {1})))
        self.settle()
        self.clients["b"].sit(self.clients["a"].lobby.mine)
        self.clients["a"].start()
        self.play()

    def _carry(self, *errand):
        self._sync.append(errand)

    def _send_down(self, id, message):
        self._carry(self._down, id, RECORDS.write(message))

    def _up(self, id, text):
        self.said += [text] * (id == "a")
        self.lobby.receive(id, RECORDS.read(text, messages.Request))

    def _down(self, id, text):
        self.heard += [text] * (id == "a")
        self.clients[id]._on_message(RECORDS.read(text, messages.ToClient))

    def settle(self):
        while True:
            self.lobby.send_lobby()
            for table in self.lobby.tables.values():
                table.watch()
            if not self._sync:
                return
            while self._sync:
                deliver, id, text = self._sync.popleft()
                deliver(id, text)

    def play(self, steps=_STEPS):
        for step in range(steps):
            for client in self.clients.values():
                self.settle()
                if client.table:
                    _look_at(client)
                    if step == 2:
                        client.table.playback.ask_for_help()
                    take_turn(client.table.playback, Dice(step))
        self.settle()


def _pair(game, laptop):
    with mock.patch("cardtable.play.starting.fresh_seed", lambda: 1):
        return Pair(game, laptop)


@cache
def recording(game):
    with closing(laptop_from()) as laptop:
        return _pair(game, laptop)


def _spoilt_in(texts_of):
    """A game, a place among what was said in it, and a spoilt copy of what was said there."""

    def in_game(game):
        texts = texts_of(recording(game))
        at = st.integers(0, len(texts) - 1)
        return at.flatmap(lambda at: st.tuples(st.just(game), st.just(at), _spoilt(texts[at])))

    return st.sampled_from(list(GAMES)).flatmap(in_game)


def _spoilt(text):
    if not (fields := json.loads(text).get("at-table")):
        return spoilt(text)
    return spoilt(fields["text"]).map(
        lambda inner: json.dumps({"at-table": {**fields, "text": inner.decode("latin1")}})
    )


def requests_to_the_server():
    others = [
        messages.HandOver(1),
        messages.ReportSaved("k", 0),
        messages.Sit("t"),
        messages.Rematch(),
    ]

    def check(case):
        game, _, data = case
        with closing(laptop_from()) as laptop:
            pair = _pair(game, laptop)
            with suppress(ValueError):  # which ends that laptop's connection
                request = RECORDS.read(data, messages.Request)
                if isinstance(request, AtTable):
                    request = AtTable(pair.clients["a"].table.sitting, request.text)
                pair.lobby.receive("a", request)
            pair.clients["a"].start()
            pair.play(1)

    return _spoilt_in(lambda pair: [*pair.said, *map(RECORDS.write, others)]), check


def news_from_the_server():
    def check(case):
        game, at, data = case
        heard = recording(game).heard
        with closing(laptop_from()) as laptop, suppress(ProtocolError):
            client = a_guest(laptop, lambda text: None)
            for text in [*heard[:at], data, *heard[at + 1 : at + 4]]:
                try:
                    message = RECORDS.read(text, messages.ToClient)
                except ValueError:
                    return
                client._on_message(message)
                _look_at(client)
                while client.table and client.table.playback.advance():
                    _look_at(client)
            assert not laptop.take_notices()

    return _spoilt_in(lambda pair: pair.heard), check


def reports_from_the_server():
    heard = (RECORDS.read(text) for game in GAMES for text in recording(game).heard)
    reports = [each for each in heard if isinstance(each, messages.Report) and each.asked]
    texts = [RECORDS.write(evolve(each, pupil=school().pupil.id)) for each in reports]

    def check(data):
        try:
            message = RECORDS.read(data, messages.Report)
        except ValueError:
            return
        with a_desk() as laptop, suppress(ProtocolError):
            a_guest(laptop, lambda text: None)._on_message(message)

    return spoilt(*texts), check


def saved_tables():
    def check(case):
        members = Members(RoomStore(None))
        lobby = Lobby(members, _Files({"table-1.json": case[2]}), None, lambda pupil: Lesson())
        for id in "ab":
            members.channels[id] = SimpleNamespace(send=RECORDS.write)
            lobby.arrive(id)
        lobby.send_lobby()
        for table in lobby.tables.values():
            table.watch()
            table.summary()
        lobby.stand("a")

    return _spoilt_in(lambda pair: [e for name, e in pair.files.items() if "table" in name]), check


def greetings():
    """With the key exchange, which is all that a typed code is used for."""

    def channel():
        return Channel(None, SimpleNamespace(get_extra_info=lambda name: None))

    theirs = channel().begin_exchange(b"fox owl", "r", as_server=False)
    greeting = json.dumps(
        {"cardtable": 1, "room": "r", "name": "Oak", "door": "open", "pake": theirs}
    )

    def check(data):
        (listener := _DiscoveryListener()).datagram_received(data, ("127.0.0.1", 1))
        assert all(each.name.isprintable() for each in listener.rooms())
        with suppress(ProtocolError):
            words, ours = parse_greeting(data)[1], channel()
            ours.begin_exchange(b"fox owl", words.get("room", ""), as_server=True)
            ours.end_exchange(words.get("pake", ""))
            ours.open(data, object)
            raise AssertionError("a message with no seal was opened")

    return spoilt(greeting), check


def typed_addresses():
    """They are only read. Nothing is looked up or sent."""

    def check(text):
        with suppress(Refused):
            address = parse_address(text)
            assert parse_address(str(address)) == address and address.port < 2**16
            assert address.host.encode("idna")

    return st.text("019a-_.: ²é", max_size=12) | st.text(), check


TRIALS = (requests_to_the_server, news_from_the_server, reports_from_the_server)
TRIALS += (saved_tables, greetings, typed_addresses)
