import pytest
from PySide6.QtCore import QPoint, Qt

from cardtable.ui.driver import DRAG, KEYBOARD, Driver
from tests.ui.tables import attempts, card_id, sit, tap_cards, words_shown

DECK = "6s 9h 2c 1d 10s 4h 7c 5d"


@pytest.fixture
def table(driver, window):
    def deal(options=(), deck=DECK, seats="human,easy", **person):
        screen = sit(window, "addemup", options, seats, deck, **person)
        driver.wait_for_turn()
        return screen

    return deal


def test_no_total_is_shown_before_the_child_gives_it(table, driver, window):
    table()
    tap_cards(driver, "6s 9h")
    assert window.sheet.caption == "6 plus 9 is…?"
    assert "15" not in " ".join(words_shown(window))
    driver.answer(15)
    assert "15" in words_shown(window)


def test_the_press_that_reaches_the_target_offers_the_set(table, driver, window):
    screen = table()
    tap_cards(driver, "7c 5d")
    driver.key("1")
    driver.key("2")
    driver.key(Qt.Key.Key_Return)
    assert window.sheet.suggested == "take"
    driver.key(Qt.Key.Key_Return)
    assert screen.host.match.game.scores(screen.host.match.state) == (2, 0)


def test_a_wrong_answer_is_recorded_and_the_question_stays(table, driver):
    screen = table()
    tap_cards(driver, "6s 9h")
    driver.answer(14)
    while screen.playback.quiz:
        driver.answer()
    assert [(each.given, each.right) for each in attempts(screen)] == [("14", False), ("15", True)]


def test_groups_are_worked_out_first(table, driver, window):
    screen = table()
    tap_cards(driver, "6s 9h")
    driver.answer(15)
    driver.press("minus")
    driver.press("group")
    tap_cards(driver, "2c 1d")
    assert window.sheet.caption == "2 plus 1 is…?"
    driver.answer(3)
    driver.press("group")
    assert window.sheet.caption == "15 minus 3 is…?"
    driver.answer(12)
    driver.press("take")
    assert screen.host.match.game.scores(screen.host.match.state) == (4, 0)


def test_a_card_is_dragged_in_and_back_out(table, window):
    screen, driver = table(), Driver(window, DRAG)
    driver.press(card_id(driver, "6s"), "tray")
    assert list(map(str, screen.table.turn.line.cards)) == ["6s"]
    driver.press(card_id(driver, "6s"), "grid")
    assert not screen.table.turn.line.cards


def test_a_card_dropped_nowhere_slides_home(table, driver, window):
    screen = table()
    sprite = window.sprites.by_id[card_id(driver, "6s")]
    home = sprite.box
    driver.stroke(window.pixels(home).center(), QPoint(900, 20))
    assert (sprite.box, screen.table.turn.line.cards) == (home, ())


@pytest.mark.parametrize("way", [DRAG, KEYBOARD])
def test_a_negative_answer_can_be_given(table, window, way):
    screen, driver = table({"red_negative": True}), Driver(window, way)
    tap_cards(driver, "6s 9h")
    driver.answer(-3)
    assert [each.right for each in attempts(screen)] == [True]


def test_a_wrong_sum_checked_at_the_end_is_worked_out(table, driver, window):
    screen = table(help="end")
    tap_cards(driver, "6s 9h")
    assert not screen.playback.quiz
    driver.press("take")
    assert window.sheet.caption.startswith("Those do not make") and "15" not in window.sheet.caption
    driver.answer()
    assert screen.playback.movers and not screen.host.match.moves


def test_totals_can_be_shown(table, driver, window):
    table(help="shown")
    tap_cards(driver, "6s 9h")
    assert "15" in words_shown(window)


def test_a_grown_up_is_asked_nothing_and_has_no_smaller_sets(table, driver):
    screen = table(help="grown-up")
    tap_cards(driver, "6s 9h 2c 1d 10s")
    assert len(screen.table.turn.line.cards) == 5
    assert not screen.playback.quiz


def test_end_turn_asks_once_and_then_offers_the_missed_set(table, driver, window):
    screen = table(seats="human,human")
    driver.press("end")
    assert window.sheet.caption == "There is still a set. Look again?"
    driver.press("reply:0")
    assert not screen.host.match.moves
    driver.press("end")
    driver.wait_for_turn()
    assert screen.playback.movers == (1,)
    driver.press("missed")
    assert window.sheet.caption.endswith("= 12")


def test_a_twelve_card_sum_fits_without_overlap(table, driver, window):
    table({"grid": "3x4"}, help="shown")
    ids = [id for id in window.sheet.targets if id.startswith("card:")]
    for id in ids:
        driver.press(id)
    boxes, tray = [window.sheet.pieces[id].box for id in ids], window.sheet.pieces["tray"].box
    assert len(boxes) == 12
    for box in boxes:
        assert box.overlap(tray) == pytest.approx(box.w * box.h)
        assert sum(box.overlap(other) > 0 for other in boxes) == 1


def test_the_computer_shows_its_sum_step_by_step(table, driver, window):
    said = []
    window.composed.connect(lambda: said.append(window.sheet.caption))
    screen = table(seats="medium,human")
    first = screen.host.match.moves[0].args[0]
    steps = [words for words in dict.fromkeys(said) if words.endswith("is…?")]
    assert len(steps) >= len(first.cards) - 1 > 0
