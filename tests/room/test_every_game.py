"""With the server in another process: every game to its end, what a seat is sent, and kills."""

import re
import time
from random import Random

import pytest

from cardtable.engine.cards import Card
from cardtable.engine.match import Match
from cardtable.engine.view import zones_seen
from cardtable.games import GAMES, new_game
from cardtable.play.question_log import QuestionLog
from cardtable.play.wire import Wire
from cardtable.room.client import ConnectionState, RoomClient
from cardtable.room.messages import RECORDS, AtTable, Child, Report
from tests.room.rooms import Laptops, choice_of

CARD = re.compile(r'"(\d+)([shdcbypr])"')


def join_pupil(room, name, animal):
    pupil = room.laptop(name).pupils.add_child(name.title(), animal, 8)
    client = room.join(name, Child(animal, pupil.id))
    client.pupil, client.laptop = pupil.id, room.laptop(name)
    return client


@pytest.fixture(scope="module")
def distant(tmp_path_factory):
    with Laptops(tmp_path_factory.mktemp("room")) as room, pytest.MonkeyPatch.context() as patch:
        room.heard, on_message = {}, RoomClient._on_message

        def overhear(client, message):
            room.heard.setdefault(client, []).append(message)
            on_message(client, message)

        patch.setattr(RoomClient, "_on_message", overhear)
        room.hold_elsewhere()
        room.clients = [join_pupil(room, "ada", "fox"), join_pupil(room, "ben", "owl")]
        yield room


def seen_by(record, seats):
    """For each number of moves made, the cards that these seats saw during that move."""
    game = new_game(record.game, record.players, record.options)
    match = Match(game, record.seed)

    def cards(beats):
        states = [match.state, *(beat.state for beat in beats)]
        return {
            card for each in states for zone in zones_seen(each, seats).values() for card in zone
        }

    return [cards(match.opening), *(cards(match.play(game.parse(m))) for m in record.moves)]


def assert_kept_once(room, clients):
    record = room.saved_record()
    for client in clients:
        key, (seat,) = client.table.key, client.table.playback.seats
        (result,) = [each for each in client.laptop.results.of(client.pupil) if each.key == key]
        assert result.finished and result.won == (seat in client.table.playback.status.winners)
        asked = sorted(each.id for each in QuestionLog.from_json(record.extras).asked(seat))
        assert (
            sorted(each.id for each in client.laptop.results.questions(client.pupil, key)) == asked
        )


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_and_no_seat_is_sent_what_is_hidden_from_it(distant, name):
    room, clients = distant, distant.clients
    for heard in room.heard.values():
        heard.clear()
    room.sit_down(clients, choice_of(name, 3 if 3 in GAMES[name].player_counts else None))
    room.play(clients)
    assert_kept_once(room, clients)
    record = room.saved_record()
    public = seen_by(record, ())
    for seat, client in enumerate(clients):
        seen, wire, before = seen_by(record, (seat,)), Wire(client.table.playback.game), 0
        everything = "".join(map(RECORDS.write, room.heard[client]))
        assert str(record.seed) not in everything
        assert client.pupil in everything and clients[1 - seat].pupil not in everything
        assert {e.pupil for e in room.heard[client] if isinstance(e, Report)} == {client.pupil}
        sent = [e for e in room.heard[client] if isinstance(e, AtTable)]
        texts = [each.text for each in sent if each.sitting == client.table.sitting]
        assert any(map(CARD.search, texts))
        for text in texts:
            news = wire.read(text)
            moves, status = news.status.moves, news.status
            allowed = set().union(*public[: moves + 1], *seen[max(0, before - 1) : moves + 1])
            assert {Card(int(value), suit) for value, suit in CARD.findall(text)} <= allowed
            before = moves
            answers = [status.posed, *(scene.happening.solved for scene in news.scenes)]
            assert {each.question.seat for each in answers if each} | {*status.asked} <= {seat}


def test_kills_at_random_moments_lose_nothing(room):
    process, random = room.hold_elsewhere(), Random(1)
    clients = [join_pupil(room, "ada", "fox"), join_pupil(room, "ben", "owl")]
    room.sit_down(clients, choice_of("war"))
    key = clients[0].table.key
    for _ in range(2):
        moves = clients[0].table.playback.status.moves + random.randint(1, 4)
        room.play(clients, lambda moves=moves: clients[0].table.playback.status.moves >= moves)
        room.step(clients)
        time.sleep(random.random() / 200)
        process.kill()
        room.until(lambda: all(each.state is ConnectionState.COMING_BACK for each in clients))
        told, old = max(e.table.playback.status.moves for e in clients), [e.table for e in clients]
        process = room.hold_elsewhere()
        room.until(lambda old=old: all(each.table and each.table not in old for each in clients))
        assert clients[0].table.key == key
        assert clients[0].table.playback.status.moves >= told
    room.play(clients)
    assert_kept_once(room, clients)
