"""A game is one folder, whose parts a subclass inherits and another game never loads."""

import subprocess
import sys
from pathlib import Path

import pytest

from cardtable.bots.bot import Bot
from cardtable.coach.coach import Coach
from cardtable.coach.puzzles import PuzzleSetter
from cardtable.coach.tutorial import Tutorial
from cardtable.engine.game_parts import part_of
from cardtable.games import GAMES
from cardtable.games.measure import OwnMeasure
from cardtable.table.table import Table
from tests.ui.tables import sit

ROOT = Path(__file__).parents[1]
NEEDED = {"bot": Bot, "coach": Coach, "tutorial": Tutorial, "table": Table}
PARTS = {**NEEDED, "puzzles": PuzzleSetter, "measure": OwnMeasure}


def loaded_by(script):
    script += "\nimport sys; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()


@pytest.mark.parametrize("kind", GAMES.values())
def test_a_renamed_subclass_inherits_every_part(kind):
    renamed = type("Renamed", (kind,), {"name": "renamed"})
    for file, base in PARTS.items():
        assert part_of(renamed, file, base) is part_of(kind, file, base)
        assert file not in NEEDED or part_of(kind, file, base) is not base


def test_a_subclass_of_addemup_is_played(driver, window, monkeypatch):
    monkeypatch.setitem(GAMES, "sums", type("Sums", (GAMES["addemup"],), {"name": "sums"}))
    screen = sit(window, "sums")
    for _ in range(3):
        assert driver.step()
    assert screen.host.referee.question_log.asked(0)


def test_starting_a_game_loads_no_other_games_parts_nor_the_desk_or_the_lab(tmp_path):
    loaded = loaded_by(f"""
from PySide6.QtCore import QTimer
from cardtable.cli import main
from cardtable.ui.app import make_application
application = make_application()
QTimer.singleShot(1000, application.quit)
main(["play", "scopa", "--data-dir", {str(tmp_path)!r}])
""")
    assert "cardtable.games.scopa.table" in loaded
    parts = [
        name for name in loaded if name.startswith("cardtable.games.") and ".scopa." not in name
    ]
    assert not [name for name in parts if name.split(".")[-1] in PARTS and name.count(".") > 2]
    assert not [name for name in loaded if {"desk", "lab"} & set(name.split("."))]


def test_in_a_games_folder_only_the_parts_that_paint_need_qt():
    files = (ROOT / "cardtable" / "games").glob("*/*.py")
    plain = [
        path
        for path in files
        if not path.stem.startswith(("table", "scene", "printing", "option_editor"))
    ]
    script = "\n".join(f"import cardtable.games.{path.parent.name}.{path.stem}" for path in plain)
    assert "PySide6" not in loaded_by(script)


def test_no_file_below_the_games_names_one():
    folders = ("engine", "bots", "coach", "play", "stage", "table")
    for path in (path for each in folders for path in (ROOT / "cardtable" / each).glob("*.py")):
        source = path.read_text("utf-8")
        assert not [name for name in GAMES if f'"{name}"' in source], path.name
