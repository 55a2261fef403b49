import gc

import pytest
from PySide6.QtCore import QTimer
from shiboken6 import isValid

from tests.ui.monkey import LAPTOPS, Monkey
from tests.ui.screen_coverage import everything
from tests.ui.tables import sit


def _timers():
    return {each for each in gc.get_objects() if type(each) is QTimer and isValid(each)}


@pytest.mark.slow
@pytest.mark.parametrize("kind", LAPTOPS)
def test_a_monkey_breaks_nothing(window, kind):
    monkey = Monkey(window, seed=1)
    monkey.run(kind, kind.places[::3])
    assert len(monkey.coverage.seen) > 3
    assert monkey.coverage.seen.keys() <= everything()
    assert monkey.coverage.missed()  # no one laptop has every screen


@pytest.mark.slow
@pytest.mark.parametrize("kind", LAPTOPS)
def test_the_monkeys_steps_still_lead_to_its_places(window, kind):
    assert Monkey(window, seed=1).run(kind, actions=0) == []


@pytest.mark.parametrize("name", ["addemup", "six-up", "war", "one-two-three", "whist"])
def test_no_timer_runs_while_a_table_waits_for_a_child(driver, window, name):
    window.slowness = 0.01
    at_start = {timer for timer in _timers() if timer.isActive()}
    sit(window, name)
    driver.wait_for_turn()
    driver.wait_for(lambda: not window.animating)
    timers = _timers() - at_start
    assert timers
    assert not any(timer.isActive() for timer in timers)
