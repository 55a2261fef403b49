"""What is particular to a game lives in its folder."""

import ast
from pathlib import Path

import cardtable
from cardtable.games import GAMES

PACKAGE = Path(cardtable.__file__).parent
FOLDERS = {name.replace("-", "_") for name in GAMES}
# These are about chosen games: the lab's experiments, the units, and a check that plays one game.
ABOUT_CHOSEN_GAMES = {
    "lab/investigations.py",
    "lab/mirror.py",
    "ui/lab/results_step.py",
    "room/self_test.py",
    "school/units/infants.py",
    "school/units/juniors.py",
}


def games_named_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("cardtable.games"):
            yield from FOLDERS.intersection(
                [*node.module.split("."), *(n.name for n in node.names)]
            )
        elif isinstance(node, ast.Constant) and node.value in GAMES:
            yield node.value


def test_no_other_file_outside_games_imports_or_names_a_game():
    naming = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if PACKAGE / "games" not in path.parents and any(games_named_in(path))
    }
    assert naming == ABOUT_CHOSEN_GAMES
