"""In a lesson, children take turns at one laptop, and give their names each time."""

import pytest

from cardtable.ui.prompt import Prompt
from tests.school.folders import lesson
from tests.ui.desk_tour import add_class
from tests.ui.tables import play_on


@pytest.fixture
def leas(window, laptop):
    pupils = add_class(window, "CE1", ["Léa Martin", "Léa Dubois"])
    laptop.set_lesson(lesson(game="product"))
    window.go_home()
    return pupils


def give_names(driver, way, *pupils):
    driver.window.go_home()
    driver.window.sign_in(())
    driver.window.go_home()
    for id in (f"product:0:{way}", *(f"pupil:{each.id}" for each in pupils), "go"):
        driver.press(id)


@pytest.mark.parametrize(("reply", "goes_on"), [("reply:0", True), ("reply:1", False)])
def test_a_child_who_gives_her_name_is_offered_her_game(driver, laptop, leas, reply, goes_on):
    give_names(driver, "computer", leas[0])
    play_on(driver, lambda: driver.playback.status.moves)
    key = driver.screen.host.key
    for way, pupils in (("computer", leas[1:]), ("friend", leas)):
        give_names(driver, way, *pupils)
        assert not isinstance(driver.window.top, Prompt)
    give_names(driver, "computer", leas[0])
    driver.press(reply)
    assert (driver.screen.host.key == key) == goes_on
    assert key in [each.key for each in laptop.games.unfinished()]


@pytest.mark.parametrize(
    ("way", "count", "words"), [("computer", 1, "Next player"), ("friend", 2, "Next pair")]
)
def test_the_laptop_is_handed_on_to_as_many_as_played(driver, leas, way, count, words):
    give_names(driver, way, *leas[:count])
    assert str(driver.screen.ending_buttons()["next-pair"].text) == words


def test_home_tells_namesakes_apart(driver, window, leas):
    give_names(driver, "computer", leas[0])
    window.go_home()
    assert str(window.sheet.targets["who"].name).endswith("Léa D.")
