"""The whiteboard: choosing a deal, playing it before the class, and sending it on."""

import pytest
from PySide6.QtCore import Qt

from cardtable.engine.cards import parse_card
from cardtable.engine.zones import HAND
from cardtable.games import GAMES, new_game
from cardtable.play.deals import Deal
from cardtable.school.child.offers import offers
from cardtable.school.pupils import Name
from cardtable.ui.screens.start_game import launch
from cardtable.ui.screens.whiteboard import Whiteboard
from tests.school.folders import list_pupils
from tests.ui.desk_driver import DeskDriver
from tests.ui.tables import SHORT, faces_shown, play_on


@pytest.fixture
def desk(window):
    return DeskDriver(window).open("whiteboard")


def test_typed_and_picked_cards_are_played_and_nothing_is_recorded(desk, driver, window, laptop):
    page = desk.desk.page
    page.show_deal(Deal.of(new_game("six-up", 2, {"point_limit": 1})))
    desk.type("target", "13")
    desk.type("typed:0", "8h 2")
    desk.key(Qt.Key.Key_Tab)
    desk.press("card:1:0", "pick:5c", "play")
    board = window.top
    zones = board.host.match.state.zones
    assert board.playback.game.target == 13 and zones[HAND[0]][1].value == 2
    assert (zones[HAND[0]][0], zones[HAND[1]][0]) == (parse_card("8h"), parse_card("5c"))
    writes = laptop.database.edition
    play_on(driver, lambda: board.playback.over)
    driver.press("leave")
    assert laptop.database.edition == writes and not laptop.results.of("")
    assert desk.text("typed:0").startswith("8 2 ")


def test_a_card_that_the_game_lacks_stops_the_play_and_stays_to_be_mended(desk, window):
    desk.type("typed:0", "8 12")
    desk.press("play")
    assert desk.text("notice") == 'This game has no card "12".'
    assert desk.text("typed:0") == "8 12" and not isinstance(window.top, Whiteboard)


def test_the_teacher_shows_and_hides_the_picture(desk, driver, window):
    desk.press("play")
    playback = window.top.playback
    play_on(driver, lambda: playback.quiz and playback.quiz.has_chosen)
    driver.answer(0)
    assert "way" not in window.sheet.pieces
    driver.press("picture")
    assert "way" in window.sheet.pieces
    driver.press("picture")
    assert "way" not in window.sheet.pieces


def test_the_class_is_dealt_what_was_sent(desk, window, laptop):
    list_pupils(laptop, [Name("Ada", "", "2B")])
    desk.desk.choose_class(laptop.pupils.all()[0].class_id)
    desk.type("target", "9")
    desk.type("typed:0", "4s 5d")
    desk.press("send", "ok")
    window.go_home()
    window.sign_in(laptop.pupils.all())
    launch(window, *offers(laptop), 1)
    match = window.top.host.match
    assert match.game.target == 9
    assert match.history[0].state.zones[HAND[0]][:2] == (parse_card("4s"), parse_card("5d"))


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_with_every_hand_open(window, driver, name):
    deal = Deal.of(new_game(name, None, SHORT.get(name, {})))
    window.push(board := Whiteboard(window, deal, pictures=True))
    driver.wait_for_turn()
    zones = board.host.match.state.zones
    assert {card for hand in HAND for card in zones.get(hand, ())} <= faces_shown(window)
    if name == "product":  # both seats may move, and the table takes them in order
        for seat in (0, 1):
            driver.wait_for_turn()
            driver.make(board.playback.legal_moves(seat)[0])
    play_on(driver, lambda: len(board.host.match.moves) >= 2)


def test_another_seat_s_hand_is_as_large_as_the_mover_s(window, driver):
    window.push(board := Whiteboard(window, Deal.of(new_game("briscola", 4))))
    driver.wait_for_turn()
    tokens = (board.table.view.tokens[HAND[seat]][0] for seat in range(4))
    mover, *others = (window.sheet.pieces[f"card:{each}"].box.h for each in tokens)
    assert min(others) > 0.9 * mover
