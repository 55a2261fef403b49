"""A child's rules, step and settings are their own, and changed rules are signposted."""

import pytest

from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.school.child.offers import Offer, remember
from cardtable.ui.screens.table import start_table

ADDEMUP = Offer(GAMES["addemup"])


@pytest.fixture
def siblings(window, laptop):
    """The elder has turned negative cards on, and is signed in."""
    elder, younger = (
        laptop.pupils.add_child(*each) for each in (("Al", "fox", 10), ("Bo", "owl", 7))
    )
    window.sign_in([elder])
    remember(laptop, ADDEMUP.setup(laptop).with_options({"red_negative": True}))
    return elder, younger


@pytest.mark.parametrize("order", [1, -1])
def test_playing_together_changes_neither_childs_rules_or_settings(
    driver, window, laptop, siblings, order
):
    before = [laptop.settings_of(each.id) for each in siblings]
    window.sign_in(siblings[::order])
    setup = ADDEMUP.setup(laptop, 2)
    assert not setup.game.options["red_negative"]
    chosen = setup.at_step(setup.game.ladder[0]).with_options({"red_negative": True})
    start_table(window, ADDEMUP, chosen)
    driver.press("as-usual")
    window.change_settings(pace="quick")
    window.go_home()
    assert ADDEMUP.setup(laptop, 2).game.options == chosen.game.options
    assert laptop.settings.pace == "quick"
    for child, settings in zip(siblings, before, strict=True):
        window.sign_in([child])
        assert (laptop.settings.setups, laptop.settings.pace) == (settings.setups, settings.pace)


def test_changed_rules_have_a_sign_that_can_put_them_back(driver, window, laptop):
    war = Offer(GAMES["war"])
    usual = war.setup(laptop)
    remember(laptop, usual.with_options({"top": 3}))
    driver.reach("war")
    assert "Highest card: 3" in window.sheet.targets["changed-rules"].name
    driver.press("changed-rules")
    driver.press("reply:1")
    assert "changed-rules" not in window.sheet.targets
    assert war.setup(laptop).game.options == usual.game.options


@pytest.mark.parametrize("name", GAMES)
def test_no_step_counts_as_changed_rules_whichever_came_before(name):
    kind = GAMES[name]
    for before in kind.ladder:
        for step in kind.ladder:
            assert not Setup.first(kind).at_step(before).at_step(step).changed_options


def test_a_number_stops_at_its_ends(driver, window):
    driver.reach("war")
    driver.press("sliders")
    driver.press("tab:options")
    for arrow, pick in (("next", max), ("back", min)):
        for _ in range(20):
            if f"option:top:{arrow}" in window.sheet.targets:
                driver.press(f"option:top:{arrow}")
        game = window.top.setup.game
        (option,) = (each for each in game.declared if each.key == "top")
        assert game.options["top"] == pick(option.values(game.options))
