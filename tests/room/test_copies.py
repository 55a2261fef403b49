"""Laptops that are imaged from one another, or wiped at each start."""

import shutil
import time

import pytest

from cardtable.room import members
from cardtable.room.client import ConnectionState
from cardtable.room.members import OWN, Members
from cardtable.room.store import RoomStore
from tests.room.rooms import Laptops


def listed(room):
    return [each for each in room.server.overview.laptops if each.id != OWN]


def come_back(room, names):
    clients = [room.client(name) for name in names]
    for each in clients:
        each.come_back()
    room.until(lambda: sum(each.here for each in listed(room)) == len(names))
    room.until(lambda: all(each.state is ConnectionState.IN for each in clients))
    return {each.id for each in listed(room) if each.here}


def test_imaged_laptops_become_separate_and_stay_so(tmp_path):
    with Laptops(tmp_path) as room:
        room.open_room()
        room.join("image")
        port = room.port
    names, days = ["a", "b", "c"], []
    for name in names:
        shutil.copytree(tmp_path / "image", tmp_path / name)
    for _ in range(2):
        with Laptops(tmp_path) as room:
            room.port = port
            room.open_room()
            days.append(come_back(room, names))
            assert len(listed(room)) == len(names)
    assert days[0] == days[1]


@pytest.fixture
def known(monkeypatch):
    clock = iter(range(10**9, 2 * 10**9))
    monkeypatch.setattr(members, "time", type("Clock", (), {"time": lambda: next(clock)}))
    return Members(RoomStore(None))


@pytest.mark.parametrize("image_has_joined", [False, True])
def test_a_lab_that_is_wiped_daily_never_fills_the_room(known, image_has_joined):
    away = known.recognise("", "library", "first", "")
    image = known.recognise("", "pc0", "imaged", "") if image_has_joined else ""
    for day in range(20):
        today = [known.recognise(image, f"pc{n}", f"{day}.{n}", "imaged") for n in range(30)]
        assert set(known.current) == {OWN, away, *today}
    assert len(known.known) <= members.MOST_REMEMBERED + 1
    assert not image or image in known.known


def test_a_laptop_that_missed_its_welcome_is_no_copy(known):
    id = known.recognise("", "pc", "monday", "")
    assert {known.recognise(id, "pc", "tuesday", "monday") for _ in range(2)} == {id}


def test_a_copy_of_a_removed_laptop_is_not_let_in(known):
    id = known.recognise("", "pc", "monday", "")
    known.remove(id)
    assert known.known[known.recognise(id, "other", "tuesday", "sunday")].removed


def test_a_laptop_that_has_been_away_for_a_term_is_not_listed_but_is_let_in():
    known = Members(RoomStore(None))
    id = known.recognise("", "pc", "summer", "")
    known.known[id].seen_at = time.time() - 100 * 24 * 3600
    assert known.current == [OWN]
    assert known.recognise(id, "pc", "winter", "summer") == id
