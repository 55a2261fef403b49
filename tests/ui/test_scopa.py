import re

import pytest

from cardtable.coach.count_up import Stacks
from cardtable.coach.tutorial import stack
from cardtable.engine.zones import HAND
from cardtable.games import new_game
from cardtable.games.scopa.count_up import Adding, Picking, PointWinners, Yellows
from cardtable.games.scopa.points import PRIMIERA_WORTH
from cardtable.play.starting import resume
from cardtable.stage.looks import CardLook
from cardtable.table.way_view import PICTURE
from cardtable.ui.driver import KEYBOARD, TAP, Driver
from cardtable.ui.screens.table import TableScreen
from tests.ui.tables import card_id, play_on, sit, tap_cards, words_shown

DECK = stack("10y 5r 4b", "8b 9r 8p", then="1b 2p 3r 4y")
EVERYTHING = dict.fromkeys(("sums", "scopa", "settebello", "denari", "primiera"), True)


def deal(window, driver, options=EVERYTHING, seats="", deck=DECK, **person):
    screen = sit(window, "scopa", options, seats, deck, **person)
    driver.wait_for_turn()
    return screen


def sheets_seen(screen):
    seen, composed = [], screen.composed
    screen.composed = lambda: (seen.append(screen.window.sheet), composed())
    return seen


def record(screen):
    asked = screen.host.referee.question_log.asked(0)
    return [(a.operation, a.operands, [each.right for each in a.attempts]) for a in asked]


def test_the_sum_is_written_once_the_child_has_picked_it(driver, window):
    screen = deal(window, driver)
    tap_cards(driver, "5r 2p 3r")
    assert not any("=" in words for words in words_shown(window))
    seen = sheets_seen(screen)
    driver.press("capture")
    driver.wait_for_turn()
    sums = [sheet.pieces["sum"].look.text for sheet in seen if "sum" in sheet.pieces]
    assert sums[0] in ("2 + 3 = 5", "3 + 2 = 5")


def test_a_capture_that_does_not_add_up_is_worked_out_even_after_a_restart(driver, window):
    screen = deal(window, driver)
    tap_cards(driver, "10y 3r 4y")
    driver.press("capture")
    assert window.sheet.caption.startswith("Those do not make 10.")
    assert "7" not in window.sheet.caption
    screen = TableScreen(window, resume(screen.host.match, screen.host.record().extras))
    window.go_home(screen)
    driver.wait_for_turn()
    pieces = window.sheet.pieces
    for card in ("10y", "5r", "3r", "4y"):
        assert not pieces[card_id(driver, card)].box.overlap(pieces["way"].box)
    seen = sheets_seen(screen)
    driver.answer()
    assert any("makes 7, not 10" in sheet.caption for sheet in seen)
    assert screen.playback.movers and not screen.host.match.moves


def test_the_picture_of_a_second_wrong_capture_starts_afresh(driver, window):
    deal(window, driver, deck=stack("10y 5r 4b", "8b 9r 8p", then="6b 4r 9p 1y"))
    tap_cards(driver, "5r 6b 4r")
    for id in ("capture", *[PICTURE] * 3, "leave-way"):
        driver.press(id)
    tap_cards(driver, "9p 1y")
    driver.press("capture")
    name = window.sheet.targets[PICTURE].name
    assert name == "Counters in ten-frames: 9. In the dish: 1. Move it on."


def test_an_equal_capture_is_a_question(driver, window):
    screen = deal(window, driver, {})
    tap_cards(driver, "4b 3r")
    tap_cards(driver, "4y")
    assert record(screen) == [("match", (4,), [False, True])]


@pytest.mark.parametrize(("mine", "fact", "right"), [("4b", 4, False), ("6b", 10, True)])
def test_saying_that_nothing_captures_is_a_question(driver, window, mine, fact, right):
    screen = deal(window, driver, {}, deck=stack(f"10y 5r {mine}", "8b 9r 8p", then="1b 2p 3r 4y"))
    tap_cards(driver, "10y")
    driver.press("discard")
    assert record(screen) == [("match", (fact,), [right])]


def test_no_capture_is_shown_beside_an_open_hand(driver, window):
    screen = deal(window, driver, seats="human,human")
    seen = sheets_seen(screen)
    driver.press("lift")
    tap_cards(driver, "5r 2p 3r")
    driver.press("capture")
    driver.wait_for_turn()
    held = {card for hand in HAND[:2] for card in screen.host.match.state.zones[hand]}
    captures = [sheet for sheet in seen if "sum" in sheet.pieces]
    looks = [piece.look for sheet in captures for piece in sheet.pieces.values()]
    assert captures
    assert not held & {look.card for look in looks if isinstance(look, CardLook)}


@pytest.mark.parametrize("way", [TAP, KEYBOARD])
def test_the_child_counts_up_and_nothing_gives_a_total_away(window, way):
    driver = Driver(window, way)
    screen = deal(window, driver, deck="")
    playback, asked = screen.playback, []

    def no_score_shows():
        assert not [w for w in words_shown(window) if re.search(r"\d+ (points?|cards? won)", w)]
        return playback.quiz

    play_on(driver, no_score_shows)
    for _ in range(12):
        if playback.over:
            break
        question = playback.quiz.question
        asked.append(question)
        no_score_shows()
        assert str(question.answer) not in re.findall(r"\d+", window.sheet.caption)
        assert "sum-total" not in window.sheet.pieces
        if isinstance(question.subject, Picking):
            for card in question.subject.among:
                worth = window.sheet.pieces[f"worth:{card}"].look.text
                assert worth == str(PRIMIERA_WORTH[card.value])
        driver.answer()
        driver.wait_for_turn()
    assert playback.over
    kinds = list(dict.fromkeys(type(question.subject) for question in asked))
    assert kinds == [Stacks, Yellows, Picking, Adding, PointWinners]
    assert asked[-1].answer == playback.view.scores[0]


def test_a_grown_up_is_asked_nothing(driver, window):
    screen = deal(window, driver, deck="", help="never")
    play_on(driver, lambda: screen.playback.over)
    assert not record(screen)


def test_the_rules_give_what_each_card_counts_in_a_primiera():
    text = " ".join(str(rule.text) for rule in new_game("scopa", 2, EVERYTHING).rules())
    for value in range(1, 8):
        assert f"{value} counts {PRIMIERA_WORTH[value]}" in text


def test_a_sweep_is_celebrated(driver, window):
    seen = sheets_seen(deal(window, driver))
    tap_cards(driver, "10y 1b 2p 3r 4y")
    driver.press("capture")
    driver.wait_for_turn()
    assert any({"shout", "broom"} <= set(sheet.pieces) for sheet in seen)
