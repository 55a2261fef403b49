"""With the holder in another process: every game to its end, what a seat is sent, and kills."""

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

CARD = re.compile(r'cards\.Card",(\d+),"(\w)"')


def join_pupil(room, name, animal):
    pupil = room.laptop(name).pupils.add_child(name.title(), animal, 8)
    guest = room.join(name, Child(animal, pupil.id))
    guest.pupil, guest.laptop = pupil.id, room.laptop(name)
    return guest


@pytest.fixture(scope="module")
def distant(tmp_path_factory):
    with Laptops(tmp_path_factory.mktemp("room")) as room, pytest.MonkeyPatch.context() as patch:
        room.heard, hear = {}, RoomClient._hear

        def overhear(guest, message):
            room.heard.setdefault(guest, []).append(message)
            hear(guest, message)

        patch.setattr(RoomClient, "_hear", overhear)
        room.hold_elsewhere()
        room.guests = [join_pupil(room, "ada", "fox"), join_pupil(room, "ben", "owl")]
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


def assert_kept_once(room, guests):
    record = room.saved_record()
    for guest in guests:
        key, (seat,) = guest.place.key, guest.place.playback.seats
        (result,) = [each for each in guest.laptop.results.of(guest.pupil) if each.key == key]
        assert result.finished and result.won == (seat in guest.place.playback.status.winners)
        asked = sorted(each.id for each in QuestionLog.from_json(record.extras).asked(seat))
        assert sorted(each.id for each in guest.laptop.results.questions(guest.pupil, key)) == asked


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_and_no_seat_is_sent_what_is_hidden_from_it(distant, name):
    room, guests = distant, distant.guests
    for heard in room.heard.values():
        heard.clear()
    room.sit_down(guests, choice_of(name, 3 if 3 in GAMES[name].player_counts else None))
    room.play(guests)
    assert_kept_once(room, guests)
    record = room.saved_record()
    public = seen_by(record, ())
    for seat, guest in enumerate(guests):
        seen, wire, before = seen_by(record, (seat,)), Wire(guest.place.playback.game), 0
        everything = "".join(map(RECORDS.write, room.heard[guest]))
        assert str(record.seed) not in everything
        assert guest.pupil in everything and guests[1 - seat].pupil not in everything
        assert {e.pupil for e in room.heard[guest] if isinstance(e, Report)} == {guest.pupil}
        sent = [e for e in room.heard[guest] if isinstance(e, AtTable)]
        texts = [each.text for each in sent if each.sitting == guest.place.sitting]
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
    guests = [join_pupil(room, "ada", "fox"), join_pupil(room, "ben", "owl")]
    room.sit_down(guests, choice_of("war"))
    key = guests[0].place.key
    for _ in range(2):
        moves = guests[0].place.playback.status.moves + random.randint(1, 4)
        room.play(guests, lambda moves=moves: guests[0].place.playback.status.moves >= moves)
        room.step(guests)
        time.sleep(random.random() / 200)
        process.kill()
        room.until(lambda: all(each.stage is ConnectionState.COMING_BACK for each in guests))
        told, old = max(e.place.playback.status.moves for e in guests), [e.place for e in guests]
        process = room.hold_elsewhere()
        room.until(lambda old=old: all(each.place and each.place not in old for each in guests))
        assert guests[0].place.key == key
        assert guests[0].place.playback.status.moves >= told
    room.play(guests)
    assert_kept_once(room, guests)
