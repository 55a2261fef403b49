import pytest

from cardtable.engine.moves import Move
from cardtable.play.commands import Play
from cardtable.room import shared_table, was_joined
from cardtable.room.grouping import group
from cardtable.room.messages import Child
from cardtable.room.self_test import play_on_loopback
from cardtable.room.server_connections import JoinedLaptop
from cardtable.room.simulated_player import catch_up
from tests.play.tables import host_for, join, play
from tests.room.rooms import choice_of


def test_two_laptops_play_and_play_again(room):
    server = room.open_room()
    server.own.offer([Child("owl")])
    clients = [room.join("a"), server.own]
    room.until(lambda: len(server.overview.lobby.standing) == 2)
    for name in ("addemup", "one-two-three"):
        room.sit_down(clients, choice_of(name))
        room.play(clients)
    first, second = (each.table for each in clients)
    first.rematch()
    room.until(lambda: first.waiting_for == (1,))
    assert first.waiting_words.render(first.playback.seating.names) == "Waiting for Owl."
    second.rematch()
    room.until(lambda: all(each.table.key != first.key for each in clients))
    assert clients[0].table.playback.seats != first.playback.seats
    assert sum(clients[0].table.playback.seating.tally) == len(first.playback.status.winners)


def test_the_self_tests_room_on_loopback(tmp_path):
    assert play_on_loopback(tmp_path) == ""


def test_a_laptop_that_drops_out_rejoins_or_is_handed_to_the_computer(room, monkeypatch):
    room.open_room()
    pupil = room.laptop("b").pupils.add_child("Ben", "owl", 8).id
    stays, drops = clients = [room.join("a"), room.join("b", Child("owl", pupil))]
    room.sit_down(clients, choice_of("war"))
    room.play(clients, lambda: room.laptop("b").results.of(pupil))
    key = stays.table.key
    drops.close()
    room.play([stays], lambda: stays.table.seat_states.away and stays.table.waiting_for)
    words = stays.table.waiting_words.render(stays.table.playback.seating.names)
    assert words == "Waiting for Owl to come back."
    stays.table.hand_over(1)  # too soon

    assert was_joined(room.laptop("b")) and not was_joined(room.laptop("server"))
    back = room.client("b")
    back.come_back()
    room.until(lambda: back.table and not stays.table.seat_states.away)
    assert (back.table.key, back.table.playback.seats) == (key, (1,))

    monkeypatch.setattr(shared_table, "HAND_OVER_SECONDS", 0)
    back.close()
    room.until(lambda: stays.table.seat_states.may_hand_over == (1,))
    stays.table.hand_over(1)
    room.until(lambda: stays.table.playback.seating.people == (0,))
    room.play([stays])
    assert stays.table.key == key

    room.laptop("b").database.write("DELETE FROM results")
    room.client("b").come_back()
    assert room.until(lambda: room.laptop("b").results.of(pupil))[0].key == key
    room.until(lambda: not list(room.folder.glob("server/room/*/owed-*")))


def test_the_computer_gives_a_seat_back_to_the_same_child(room, monkeypatch):
    monkeypatch.setattr(shared_table, "HAND_OVER_SECONDS", 0)
    room.open_room()
    laptop = room.laptop("b")
    ben = Child("owl", laptop.pupils.add_child("Ben", "owl", 8).id)
    stays, drops = clients = [room.join("a"), room.join("b", ben)]
    room.sit_down(clients, choice_of("war"))
    drops.close()
    room.until(lambda: stays.table.seat_states.may_hand_over)
    stays.table.hand_over(1)
    room.until(lambda: stays.table.playback.seating.people == (0,))
    room.play([stays], lambda: stays.table.playback.status.moves >= 2)

    back = room.client("b")
    back.offer([Child("cat", "another")])
    back.come_back()
    room.until(lambda: back.lobby.standing)
    assert not back.table
    back.offer([ben])
    room.until(lambda: back.table and stays.table.playback.seating.people == (0, 1))
    room.play([stays, back])
    (result,) = laptop.results.of(ben.pupil)
    assert result.finished and result.key == stays.table.key


def test_a_child_who_is_merged_in_mid_game_keeps_the_result(room):
    room.open_room()
    laptop = room.laptop("a")
    twin, kept = (laptop.pupils.add_child("Ada", "fox", 8).id for _ in range(2))
    client = room.join("a", Child("fox", twin))
    room.sit_down([client], choice_of("war"))
    laptop.pupils.merge(twin, kept)
    room.play([client])
    assert laptop.results.find(kept, client.table.key).finished


def test_a_laptop_that_shows_nothing_does_not_stall_the_computer(room, monkeypatch):
    monkeypatch.setattr(shared_table, "PATIENCE_SECONDS", 0.1)
    room.open_room()
    quick, slow = clients = [room.join("a"), room.join("b")]
    room.sit_down(clients, choice_of("briscola", 4))
    slow.table.playback.attend(True, 0)
    slow.table.playback.report_caught_up = lambda: None
    room.play(clients, lambda: quick.table.playback.status.moves >= 8)


def test_the_server_seats_everybody(room):
    server = room.open_room()
    server.let_children_choose(False)
    clients = [room.join("a", Child("fox"), Child("cat")), room.join("b"), room.join("c")]
    clients[1].propose(choice_of("war"))
    room.until(lambda: len(server.overview.lobby.standing) == 4)
    assert not server.overview.lobby.tables
    server.seat(group(server.overview.laptops, 2), choice_of("scopa", 2))
    room.until(lambda: all(each.table for each in clients))
    assert clients[1].table.key == clients[2].table.key != clients[0].table.key
    assert clients[0].table.playback.seats == (0, 1)
    room.play(clients[:1], lambda: clients[0].table.playback.status.moves > 2)
    server.unseat(each.id for each in server.overview.laptops)
    room.until(lambda: not any(each.table for each in clients))


def test_tables_by_level_are_even():
    laptops = [JoinedLaptop(id, "", True, (Child("fox", id),), "") for id in "31524"]
    assert group(laptops, 4, lambda child: int(child.pupil)) == [["1", "2", "3"], ["4", "5"]]


@pytest.mark.parametrize(("late_seconds", "winner"), [(0.4, 1), (0.6, 0)])
def test_the_quicker_slap_wins_though_it_is_heard_later(late_seconds, winner):
    host = host_for("one-two-three")
    host.now = lambda: now
    now, tables = 0, [join(host, (0,)), join(host, (1,))]
    while host.match.state.phase != "slap":
        play(tables[host.match.state.turn], f"{host.match.state.turn} flip")
        for table in tables:
            catch_up(table)
    for seat, seconds in enumerate((0.5, late_seconds)):
        assert host.match.state.phase == "slap"
        tables[seat]._act(Play(Move(seat, "slap"), tables[seat].moment, seconds))
        host.wake()
        now += 0.4
    assert host.match.moves[-1] == Move(winner, "slap")
