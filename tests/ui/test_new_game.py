"""The examples in docs/adding-a-game.md are all that a new game needs."""

import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from cardtable.games import GAMES
from cardtable.paper.document import Paper
from cardtable.paper.rule_sheet import rule_sheet
from tests.coach import test_guides
from tests.ui import test_whole_games
from tests.ui.tables import sit

MANUAL = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@pytest.fixture(params=["duck", "twenty"])
def name(request, monkeypatch, tmp_path):
    name = request.param
    (tmp_path / name).mkdir()
    (tmp_path / name / "__init__.py").touch()
    for file, code in re.findall(
        f"```python\n# ({name}/.*?)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL
    ):
        (tmp_path / file).write_text(code, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, name, getattr(import_module(f"{name}.rules"), name.title()))
    yield name
    for module in [each for each in sys.modules if each.partition(".")[0] == name]:
        del sys.modules[module]


def test_it_is_played_to_its_end(name, driver, window):
    playback = sit(window, name).playback
    driver.wait_for_turn()
    driver.press("hint")
    assert playback.hint
    while driver.step():
        pass
    scores = playback.view.scores
    assert sum(scores) == 14 if name == "duck" else sum(scores) > 30
    assert scores[playback.status.winners[0]] == (min if name == "duck" else max)(scores)
    assert rule_sheet(Paper(), playback.game).startswith(b"%PDF")


def test_it_is_reached_from_home_and_has_a_tutorial(name, driver, window):
    window.go_home()
    test_guides.test_every_tutorial_is_legal_to_its_end(name)
    test_whole_games.test_a_tutorial_is_finished_by_following_the_hand(driver, window, name, 0)
