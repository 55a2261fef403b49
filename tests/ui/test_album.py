"""The album, in the window."""

from itertools import combinations

import pytest

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.school.child.album import cards_of
from cardtable.school.child.rewards import rewards_of
from cardtable.ui.driver import KEYBOARD, TAP, Driver
from tests.ui.album_tour import album_ending, note_day
from tests.ui.tables import play_on, sit

FULL, BEGUN = Fact("x", (7, 3)), Fact("x", (8, 3))


@pytest.fixture
def child(window, laptop):
    child = laptop.pupils.add_child("Ada", "fox", 9)
    for days_ago in (3, 2, 1):
        note_day(laptop, child, days_ago, [FULL, BEGUN][: 1 + (days_ago == 1)])
    window.sign_in([child])
    window.go_home()
    return child


@pytest.mark.parametrize("way", [TAP, KEYBOARD])
def test_a_full_card_says_its_fact_and_another_keeps_its_answer(window, child, way):
    driver = Driver(window, way)
    driver.press("stickers")
    driver.press("tab:multiply")
    driver.press("card:3:7")
    assert window.sheet.spoken == "7 times 3 is 21."
    assert "yours to keep" in window.sheet.targets["card:3:7"].name
    driver.press("card:3:8")
    assert window.sheet.caption == (
        "8 times 3 is…? Get it right on 2 more days, and this card is yours."
    )
    assert window.sheet.pieces["filled"].look.text == "2 cards filled"


def test_a_pressed_card_is_spoken_at_any_age_unless_the_voice_is_off(driver, window, child):
    driver.press("stickers")
    driver.press("tab:multiply")
    window.instant = False
    assert not window.top.speaks
    driver.press("card:3:7")
    assert window.top.speaks
    window.change_settings(voice="off")
    assert not window.top.speaks


def test_a_switch_reaches_a_card_by_its_row(driver, window, child):
    driver.press("stickers")
    driver.press("tab:multiply")
    window.change_settings(scanning=True)
    window.refresh()
    steps = 0
    for _ in ("the row", "the card"):
        while "card:3:7" not in window.scanner.lit:
            window.scanner.step()
            assert (steps := steps + 1) < 15
        window.scanner.press()
    window.refresh()
    assert window.sheet.spoken == "7 times 3 is 21."


def test_every_card_has_a_target_of_its_own_on_the_smallest_screen(driver, window, child):
    driver.press("stickers")
    for operation in Operation:
        count = 0
        for id in (f"tab:{operation.name.lower()}", "page:next"):
            driver.press(id)
            boxes = [each.box for each in window.sheet.targets.values()]
            assert all(one.overlap(other) < 1 for one, other in combinations(boxes, 2))
            assert all(min(box.w, box.h) >= 48 and box.bottom <= 600 for box in boxes)
            count += sum(id.startswith("card:") for id in window.sheet.targets)
        assert count == len(cards_of(operation))


def test_the_album_opens_at_the_stickers_until_a_card_is_begun(driver, window, laptop, child):
    driver.press("stickers")
    assert "card:3:7" in window.sheet.targets
    window.sign_in([laptop.pupils.add_child("Bo", "owl", 3)])
    window.go_home()
    driver.press("more")
    driver.press("stickers")
    assert str(window.top.title) == "Stickers"


def test_an_ending_shows_the_cards_that_the_game_filled(driver, window):
    next(album_ending(driver))
    names = [str(name) for _, name in window.sheet.described.values()]
    assert any(name.startswith("New in your album: ") for name in names)
    assert any(name.endswith("new cards in your album!") for name in names)


def test_tapping_one_place_all_through_earns_only_the_star_for_finishing(driver, window):
    sit(window, "war", {each.key: each.options for each in GAMES["war"].ladder}["to-4"])
    while not driver.playback.over:
        driver.wait_for_turn()
        answers = [id for id in window.sheet.targets if id.startswith("answer:")]
        if answers and not driver.playback.quiz.misses:
            driver.press(answers[0])
        else:
            driver.step()
    window.refresh()
    assert rewards_of(window.laptop).stars("war", "to-4") == 1
    assert "Right answers earn more stars." in window.sheet.pieces["winnings:0:reason"].look.text


def test_a_game_with_an_option_turned_on_earns_the_nearest_steps_stars(driver, window):
    steps = {each.key: each.options for each in GAMES["addemup"].ladder}
    screen = sit(window, "addemup", {**steps["2x4"], "red_negative": True})
    assert not Setup(screen.host.match.game, screen.host.seating.players).step
    play_on(driver, lambda: driver.playback.over)
    window.refresh()
    assert rewards_of(window.laptop).stars("addemup", "2x4") > 1
    assert "winnings:0:star:0" in window.sheet.pieces
