"""Invented rules, set up and played through the window."""

import pytest

from cardtable.games import new_game
from cardtable.games.tricks.table_heaps import WorthBadge
from cardtable.play.setup import Setup, usual_players
from cardtable.ui.screens.setup import SetupScreen
from tests.bots.exact import EVERY_POINT, LOWEST, POINTS
from tests.ui.tables import card_id, sit, tap_cards, words_shown

OWN_POINTS = {**POINTS, "card_points": {"1": 11, "3": 10, "8": 2, "10": 4}}
INVENTED = [
    ("one-two-three", {"slap_sum": 5, "top": 4}, ""),
    ("product", {"operation": "sum", "top": 5}, ""),
    ("product", {"operation": "difference", **LOWEST}, ""),
    ("scopa", {**EVERY_POINT, "make": 15, "match_to": 11}, ""),
    ("scopa", {**EVERY_POINT, "equal_first": True, "pairs": True}, "human,easy,easy,easy"),
    ("briscola", {**OWN_POINTS, **LOWEST, "hand_size": 7, "must_follow": True}, ""),
    ("tressette", LOWEST, ""),
    ("triumph", LOWEST, ""),
    ("whist", {**LOWEST, "exact_points": 7, "trick_points": 3, "miss_points": 0}, ""),
]


@pytest.mark.parametrize(("name", "options", "seats"), INVENTED)
@pytest.mark.slow
def test_an_invented_game_is_played_to_its_end(window, driver, name, options, seats):
    screen = sit(window, name, options, seats)
    for _ in range(600):
        if not driver.step():
            break
    assert screen.playback.over
    crowned = {seat for seat in range(4) if f"crown:{seat}" in window.sheet.pieces}
    assert crowned == set(screen.host.referee.winners)


def test_a_capture_that_misses_fifteen_is_explained_with_the_own_card_in_the_sum(window, driver):
    screen = sit(window, "scopa", {"make": 15}, deck="7y 1b 1y 1p 1r 2b 3b 5r 9p 9b")
    driver.wait_for_turn()
    assert "Make 15" in words_shown(window)
    tap_cards(driver, "7y 3b")
    driver.press("capture")
    driver.wait_for_turn()
    assert "7 + 3 = ?" in words_shown(window)
    driver.answer_once(10)
    driver.wait_for(lambda: not screen.playback.quiz)
    assert window.sheet.caption == "7 + 3 makes 10, not 15."


def test_a_sweep_lies_face_up_and_crosswise_in_the_pile(window, driver):
    sit(window, "scopa", EVERY_POINT, deck="10y 9b 8y 9p 8r 9r 1b 2r 3p 4b")
    driver.wait_for_turn()
    tap_cards(driver, "10y 1b 2r 3p 4b")
    driver.press("capture")
    driver.wait_for_turn()
    piece = window.sheet.pieces[card_id(driver, "10y")]
    assert (str(piece.look.card), piece.tilt) == ("10y", 90)


def test_a_card_wears_the_points_that_the_class_gave_it(window, driver):
    sit(window, "briscola", OWN_POINTS, deck="1y 2y 9b 4y")
    driver.wait_for_turn()
    badges = [window.sheet.pieces[card_id(driver, card)].look.badge for card in ("1y", "9b")]
    assert badges == [WorthBadge(11), None]


def set_up(window, name, options=()):
    game = new_game(name, None, dict(options))
    screen = SetupScreen(window, Setup(game, tuple(usual_players(game, ()))), lambda setup: None)
    window.go_home(screen)
    return screen


def test_card_points_are_edited_and_put_back(window, driver):
    screen = set_up(window, "briscola")
    for id in ("tab:options", "inventing:True", "option:card_points", "value:1", "points:11"):
        driver.press(id)
    game = screen.setup.game
    assert sum(map(game.worth, game.deck)) == 180 + 4 * 11
    driver.press("usual")
    assert not screen.setup.game.invented
