"""One gesture is one answer, and no tap is swallowed."""

from itertools import count

import pytest

from tests.ui.tables import attempts, card_id, sit, tap_cards

GRID = "6s 9h 2c 1d 10s 4h 7c 5d"


@pytest.fixture
def taps(driver, window, monkeypatch):
    """Taps one place several times, by a clock that the machine's load cannot slow."""
    clock, starts = [0.0], count(100, 100)
    monkeypatch.setattr("cardtable.stage.stage.monotonic", lambda: clock[0])

    def tap(id, times=1, seconds_apart=0.15):
        window.release()
        point, clock[0] = (
            window.pixels((window.sheet.targets.get(id) or window.sheet.pieces[id]).box).center(),
            next(starts),
        )
        window.guards_double_taps = True
        for _ in range(times):
            driver.stroke(point, point)
            clock[0] += seconds_apart
        window.guards_double_taps = False
        window.release()

    return tap


def wrong_card_in_war(driver):
    sit(driver.window, "war", deck="8b 3r")
    while not driver.playback.quiz:
        driver.step()
        driver.wait_for_turn()
    right = f"answer:{driver.playback.quiz.question.answer}"
    answers = [id for id in driver.window.sheet.targets if id.startswith("answer:")]
    return next(id for id in answers if id != right)


def wrong_sum_in_six_up(driver):
    sit(driver.window, "six-up", {"target": 12}, "human,human", "2d 3c 7h 4c 6h 8c 5d 9c 2h 1c")
    while not driver.playback.quiz:
        driver.step()
        driver.wait_for_turn()
    return "answer:0"


@pytest.mark.parametrize("times", [2, 4])
@pytest.mark.parametrize("ask", [wrong_card_in_war, wrong_sum_in_six_up])
def test_a_double_click_on_a_wrong_answer_is_one_miss(driver, taps, ask, times):
    taps(ask(driver), times)
    assert len(attempts(driver.screen)) == 1
    assert driver.playback.quiz.misses == (ask is wrong_card_in_war)  # and no step is missed


def test_the_same_wrong_answer_after_some_thought_is_another_miss(driver, taps):
    taps(wrong_card_in_war(driver), 2, seconds_apart=1)
    assert driver.playback.quiz.misses == 2


def test_a_double_click_on_hint_is_one_hint(driver, window, taps):
    screen = sit(window, "addemup", deck=GRID)
    driver.wait_for_turn()
    taps("hint", 2)
    assert screen.host.referee.question_log.hints(0) == 1


def test_a_digit_can_be_typed_twice_quickly(driver, window, taps):
    sit(window, "addemup", deck=GRID)
    driver.wait_for_turn()
    tap_cards(driver, "6s 5d")
    taps("digit:1", 2)
    assert driver.playback.quiz.entry == 11


@pytest.mark.parametrize("button", ["take", "redo"])
def test_a_card_tapped_while_a_set_is_being_shown_starts_the_next_sum(driver, window, taps, button):
    screen = sit(window, "addemup", deck=GRID)
    driver.wait_for_turn()
    tap_cards(driver, "7c 5d")
    driver.answer(12)
    if button == "redo":
        driver.press("take")
        driver.wait_for_turn()
        driver.press("undo")
    driver.wait_for_turn()
    window.tempo = 1000
    taps(button)
    assert driver.playback.has_more_to_show
    taps(card_id(driver, "10s"))
    assert [str(card) for card in screen.table.turn.line.cards] == ["10s"]
