"""Meet the cards: the child counts, finds and makes, and it is remembered."""

from itertools import permutations

import pytest

from cardtable.coach.answers import Standing
from cardtable.engine.cards import OILER_DECK
from cardtable.ui.driver import WAYS, Driver
from cardtable.ui.screens.meet import MeetTheCards
from cardtable.ui.screens.meet_round import MeetTask
from tests.ui.tables import faces_shown
from tests.ui.test_no_reading import idle

FIRST_TIME, MISSED = Standing.RIGHT_FIRST_TIME, Standing.MISSED


def meet(driver, card):
    screen = MeetTheCards(driver.window)
    driver.window.push(screen)
    driver.press("deck")
    driver.press(f"card:{card}")
    return screen.round


def press(driver, *ids):
    for id in ids:
        driver.press(id, {"add": "frame"}.get(id, "model"))
    driver.wait_for(lambda: not driver.window.top.round.done)


def record(laptop):
    (result,) = laptop.results.of(laptop.owner)
    asked = laptop.results.questions(laptop.owner, result.key)
    return [(each.operation, each.operands, each.standing) for each in asked]


@pytest.mark.parametrize("way", WAYS)
def test_a_card_is_counted_found_and_made_and_the_child_is_credited(window, laptop, way):
    laptop.sign_in([laptop.pupils.add_child("Ada", "fox", 3)])
    driver = Driver(window, way)
    round = meet(driver, "3p")
    for unit, said in zip((2, 0, 1), "123", strict=True):
        press(driver, f"unit:{unit}")
        assert window.sheet.caption == said
    press(driver, "done")
    press(driver, "pattern:3")
    press(driver, *(f"card:{card}" for card in round.to_find))
    press(driver, "add", "add", "add", "add", "made:1", "done")
    assert set(map(str, faces_shown(window))) == {"3b", "3y", "3p", "3r"}
    operations = ["count", "match", "match", "match", "match", "count"]
    assert record(laptop) == [(each, (3,), FIRST_TIME) for each in operations]
    press(driver, "next")
    assert window.top.round.task is MeetTask.COUNT
    press(driver, "unit:0", "done")
    assert record(laptop)[6:] == [("count", (1,), FIRST_TIME)]


@pytest.mark.parametrize(
    ("taps", "standing"),
    [("0 1 0 2", MISSED), ("0 1 done 2", MISSED), ("0 0 1 2", FIRST_TIME)],
)
def test_counting_one_twice_or_stopping_short_is_a_miss_but_a_bounce_is_not(
    driver, laptop, taps, standing
):
    meet(driver, "3r")
    press(driver, *(tap if tap == "done" else f"unit:{tap}" for tap in taps.split()), "done")
    assert record(laptop) == [("count", (3,), standing)]


def test_the_hand_points_at_an_answer_only_after_two_misses(driver, window):
    round = meet(driver, "0y")
    press(driver, "done")
    wrong = next(card for card in round.offered if card.value)
    for misses in range(3):
        visited, pieces = set(idle(window)), window.sheet.pieces
        assert visited and (visited <= {f"card:{c}" for c in round.to_find}) == (misses == 2)
        assert misses == 2 or len(visited) == len(round.offered) - misses
        assert (f"card:{wrong}" in visited) == (misses == 0)
        assert ("pairs" in pieces) == (misses > 0)
        press(driver, f"card:{wrong}")


@pytest.mark.parametrize(
    ("card", "word"), [("5r", "corners"), ("7p", "dice"), ("6y", "rows"), ("8b", "fingers")]
)
def test_each_suit_has_its_own_pattern_to_pick(driver, window, laptop, card, word):
    round = meet(driver, card)
    value = round.card.value
    press(driver, *(f"unit:{at}" for at in range(value)), "done")
    offered = {id: each.name for id, each in window.sheet.targets.items() if "pattern:" in id}
    assert len(offered) == 3 and all(word in name for name in offered.values())
    wrong = next(id for id in offered if id != f"pattern:{value}")
    press(driver, wrong)
    assert set(idle(window)) == set(offered) - {wrong}
    assert round.task is MeetTask.PATTERN and "pairs" in window.sheet.pieces
    press(driver, f"pattern:{value}")
    assert round.task is MeetTask.FIND
    assert record(laptop)[-1] == ("match", (value,), MISSED)


def test_a_tap_on_any_unit_of_any_card_counts_that_unit(driver, window):
    meet(driver, "1b")
    for card in OILER_DECK:
        window.top._begin(card)
        window.refresh()
        boxes = [each.box for id, each in window.sheet.targets.items() if id.startswith("unit:")]
        assert len(boxes) == card.value
        assert not any(one.contains(other.cx, other.cy) for one, other in permutations(boxes, 2))


def test_a_line_is_not_said_to_have_corners(driver, window):
    meet(driver, "2r")
    press(driver, "unit:0", "unit:1", "done")
    assert window.sheet.caption == "Which has as many dots?"
    assert window.sheet.targets["pattern:2"].name == "2 dots"
