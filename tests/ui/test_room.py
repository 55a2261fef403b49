"""Two windows in one room."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from PySide6.QtTest import QTest

from cardtable.engine.zones import HAND
from cardtable.room import folder_of, was_joined
from cardtable.room.messages import TableChoice
from cardtable.school.child.history import history_of
from cardtable.stage.looks import Button, Label
from cardtable.ui.home import Home
from cardtable.ui.paused import Paused
from cardtable.ui.room.lobby import LobbyPage
from cardtable.ui.room.session_screens import session_of
from cardtable.ui.room.shared_table import SharedTableScreen
from cardtable.ui.screens.gate import CodePad
from tests.ui import two_windows as two
from tests.ui.tables import faces_shown
from tests.ui.two_windows import press, reach, see


@pytest.fixture
def address():
    with two.spare_port() as address:
        yield address


@pytest.fixture
def start(qapp, address, tmp_path):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(two.started(tmp_path / name))


@pytest.fixture
def pair(start):
    server, client = start("server"), start("client")
    two.meet(server, client)
    return server, client


def play_until(driver, words):
    for _ in range(10):
        driver.wait_for(lambda: two.is_wanted(driver) or words == driver.window.sheet.caption)
        if not two.is_wanted(driver):
            return
        driver.step()
    raise AssertionError(f"never: {words}")


def written(driver):
    pieces = driver.window.sheet.pieces.values()
    return [each for each in pieces if isinstance(each.look, Label | Button) and each.look.text]


def says_whom_it_awaits_once_and_off_the_cloth(driver):
    notes = [e for e in written(driver) if e.look.text.startswith(("Waiting", "Let the computer"))]
    once = sum(each.look.text.startswith("Waiting") for each in notes) == 1
    return once and not any(each.box.overlap(driver.screen.table.places.cloth) for each in notes)


def test_home_loads_nothing_of_a_room():
    code = "import sys, cardtable.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {
        "nacl",
        "spake2",
        "cardtable.room.client",
        "cardtable.ui.room.session_screens",
    } & set(loaded)


def test_a_child_meets_the_gate(driver):
    press(driver, "together", "laptop-each")
    assert isinstance(driver.window.top, CodePad)


@pytest.mark.slow
def test_a_kept_game_waits_until_the_grown_up_has_let_laptops_in(pair):
    server, _ = pair
    two.sit_together(*pair, "briscola")
    session = session_of(server.window)
    session.leave()
    two.to_open_or_join(server)
    server.press("open")
    server.wait_for(lambda: session.client.table)
    assert two.code_shown(server) == list(session.overview.code)
    server.press("go")
    reach(server, SharedTableScreen)


@pytest.mark.slow
def test_a_whole_game_ends_in_stars_and_is_played_again(pair):
    two.sit_together(*pair, "briscola")
    pair[0].wait_for(lambda: any(map(two.is_wanted, pair)))
    mover, waiter = sorted(pair, key=lambda each: not two.is_wanted(each))
    see(waiter, f"Waiting for {mover.screen.table.names[mover.playback.seats[0]]}.")
    hands = [faces_shown(each.window) for each in pair]
    assert hands[0] - hands[1]
    assert hands[1] - hands[0]
    two.play(*pair)
    for each in pair:
        each.wait_for(lambda each=each: "winnings:0:star:0" in each.window.sheet.pieces)
        assert [game.game for game in history_of(each.window.laptop).played] == ["briscola"]
        each.press("again")
    pair[0].wait_for(lambda: all(each.playback.seating.rematches == 1 for each in pair))


def test_two_at_one_laptop_and_the_computer_in_the_spare_seat(pair):
    server, client = pair
    client.press("two")
    two.wait_for_children(*pair, count=3)
    two.sit_together(server, client, "dernier", "seats:4", "computer:medium")
    assert [len(each.playback.seats) for each in pair] == [1, 2]
    assert [each.kind for each in client.playback.seating.players] == [*["human"] * 3, "medium"]


def test_a_family_child_has_their_name_on_their_own_laptop_alone(pair):
    server, client = pair
    client.window.sign_in([client.window.laptop.pupils.add_child("Mia", "koala", 6)])
    two.propose(client, "briscola")
    client.wait_for(lambda: "name:0" in client.window.sheet.pieces)
    assert client.window.sheet.pieces["name:0"].look.text == "Mia"
    server.press(two.first_target(server, "table:"))
    for each in pair:
        reach(each, SharedTableScreen)
    assert [each.screen.table.names for each in pair] == [["Koala", "Fox"], ["Mia", "Fox"]]
    kept = [each for each in folder_of(server.window.laptop).iterdir() if each.is_file()]
    assert kept and not any(b"Mia" in each.read_bytes() for each in kept)


@pytest.mark.slow
def test_a_renamed_laptop_comes_back_under_its_new_name(pair, start, monkeypatch):
    server, client = pair
    server.window.unlocked = True
    server.press("room")
    client.window.close()
    monkeypatch.setenv("COMPUTERNAME", "Kitchen")
    start("client")
    server.wait_for(lambda: "Kitchen" in [each.look.text for each in written(server)])


def test_joining_by_address_after_wrong_pictures_and_being_removed(start, address):
    server, client = start("server"), start("client")
    code = two.open_room(server)
    two.to_open_or_join(client)
    press(client, "join", "by-address", "ok")
    see(client, "No laptop has that name or address.")
    QTest.keyClicks(client.window.text_boxes.by_id["address"], address)
    client.press("ok")
    two.tap_code(client, ["owl" if code[0] == "fox" else "fox", *code[1:]])
    see(client, "not the room's pictures")
    press(client, "picture:pig", "rub-out")
    two.tap_code(client, code)
    reach(client, LobbyPage)
    press(server, two.first_target(server, "laptop:"), "reply:1")
    see(client, "has been removed")
    assert not was_joined(client.window.laptop)


@pytest.mark.slow
def test_the_game_goes_on_after_either_laptop_restarts(pair, start):
    server, client = pair
    two.sit_together(*pair, "briscola")
    two.play(*pair, steps=4)
    server.wait_for(lambda: not any(each.playback.awaiting_host for each in pair))
    key, moves = client.screen.client_table.key, max(each.playback.status.moves for each in pair)
    server.window.close()
    see(client, "Your game is kept")
    server = start("server")
    reach(server, SharedTableScreen)
    client.wait_for(lambda: "notice" not in client.window.sheet.pieces)
    client.window.close()
    client = start("client")
    reach(client, SharedTableScreen)
    assert (client.screen.client_table.key, client.playback.status.moves) == (key, moves)
    two.play(server, client, steps=6)
    assert client.playback.status.moves > moves


def choose_pair(driver):
    driver.wait_for(lambda: two.is_wanted(driver))
    for card in driver.playback.view.known(HAND[driver.playback.seats[0]])[:2]:
        driver.press(driver.screen.table.id_of(card))


def test_chosen_cards_stay_chosen_while_the_other_child_lays_theirs(pair):
    server, client = pair
    two.sit_together(*pair, "product")
    choose_pair(client)
    choose_pair(server)
    server.press("lay")
    client.wait_for(lambda: client.playback.status.moves == 1 and two.is_wanted(client))
    assert "lay" in client.window.sheet.targets


def test_a_child_who_is_waiting_has_their_own_hand_at_the_front(pair):
    two.sit_together(*pair, "briscola")
    pair[0].wait_for(lambda: any(map(two.is_wanted, pair)))
    assert [each.screen.table.front for each in pair] == [0, 1]


def test_a_settled_trick_is_not_asked_again_when_a_child_leaves(pair):
    server, client = pair
    two.sit_together(*pair, "product")
    for each in pair:
        choose_pair(each)
        each.press("lay")
    for each in (server, client):  # each says a product
        each.wait_for(lambda each=each: each.playback.quiz and two.is_wanted(each))
        for _ in range(5):
            if each.playback.quiz and two.is_wanted(each):
                each.step()
    client.wait_for(lambda: client.playback.movers)
    press(server, "home", "reply:1")
    client.wait_for(lambda: len(client.playback.seating.people) == 1 and two.is_wanted(client))
    assert not client.playback.quiz


def test_a_dropped_seat_is_handed_to_the_computer(pair, monkeypatch):
    server, client = pair
    two.sit_together(*pair, "briscola")
    client.window.close()
    play_until(server, "Waiting for Owl to come back.")
    assert says_whom_it_awaits_once_and_off_the_cloth(server)
    assert "hand-over" not in server.window.sheet.targets
    monkeypatch.setattr("cardtable.room.shared_table.HAND_OVER_SECONDS", 0)
    see(server, "Let the computer play for Owl")
    assert says_whom_it_awaits_once_and_off_the_cloth(server)
    server.press("hand-over")
    server.wait_for(lambda: len(server.playback.seating.people) == 1 and two.is_wanted(server))


def test_a_child_is_taken_to_a_seat_but_stays_paused_and_may_leave_it(pair):
    server, client = pair
    session = session_of(server.window)
    press(client, "back", "pause")
    session.server.seat(
        [[each.id for each in session.overview.laptops]], TableChoice("briscola", 2)
    )
    client.wait_for(lambda: any(isinstance(e, SharedTableScreen) for e in client.window.screens))
    assert isinstance(client.window.top, Paused)
    client.window.set_paused(False)
    press(client, "home", "reply:1")
    reach(server, SharedTableScreen)
    server.wait_for(lambda: len(server.playback.seating.people) == 1)
    assert isinstance(client.window.top, Home)


def test_a_second_room_on_the_same_port_says_why_it_cannot_open(start):
    two.open_room(start("first"))
    second = start("second")
    two.to_open_or_join(second)
    second.press("open")
    see(second, "is in use")
    second.press("back")
    assert not second.window.in_room


def test_two_laptops_divide_in_the_table_that_was_picked(pair):
    server, client = pair
    press(server, "new", "war", "step:table-hidden", "go", "table:7")
    client.press(two.first_target(client, "table:"))
    server.wait_for(lambda: "name:1" in server.window.sheet.pieces)
    if "start" in server.window.sheet.targets:
        server.press("start")
    for each in pair:
        two.reach(each, SharedTableScreen)
        each.wait_for(lambda each=each: two.is_wanted(each))
        each.step()
    for each in pair:
        each.wait_for(lambda each=each: each.playback.quiz and two.is_wanted(each))
        question = each.playback.quiz.question
        assert (question.operation, question.operands) == ("/", (7 * question.answer, 7))
        each.answer()
