"""The Python names that scripts may use, and the examples in the manual."""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from cardtable.commands.parser import parse

ROOT = Path(__file__).parents[1]
CLASSES = {
    "addemup": "Addemup",
    "six_up": "SixUp",
    "war": "War",
    "one_two_three": "OneTwoThree",
    "dernier": "Dernier",
    "scopa": "Scopa",
    "product": "Product",
    "briscola": "Briscola",
    "tressette": "Tressette",
    "triumph": "Triumph",
    "whist": "Whist",
}
# As the first release had them. More may follow, with defaults.
RELEASED = {
    "cli.main": "arguments",
    "words.msg": "text args",
    "games.new_game": "name players options",
    **{f"games.{folder}.{name}": "players options" for folder, name in CLASSES.items()},
    "games.tricks.TrickGame": "players options",
    "engine.match.Match": "game seed decks",
    "engine.record.Record": "game players options seed decks moves extras",
    "engine.chance.Dice": "seed purpose",
    "engine.about.About": "title practises from_age picture",
    "engine.about.Rule": "text picture origin",
    "engine.about.Step": "key name options picture players",
    "bots.choose_move": "level view seat legal dice effort",
    "bots.advise": "view seat legal",
}


@pytest.mark.parametrize(("name", "arguments"), RELEASED.items())
def test_a_released_name_keeps_its_place_and_arguments(name, arguments):
    module, _, attribute = f"cardtable.{name}".rpartition(".")
    found = list(inspect.signature(getattr(import_module(module), attribute)).parameters.values())
    released = arguments.split()
    assert [each.name for each in found[: len(released)]] == released
    assert all(each.default is not each.empty for each in found[len(released) :])


@pytest.mark.parametrize(
    "line",
    [
        "--data-dir d --lang fr",
        "a.cardtable",
        "open a.cardlesson",
        "play war --players 2 --set top=4 --seed 1 --seats human,easy",
        "replay a b --json",
        "simulate war --players 2 --set top=4 --seed 1 --seats easy,easy --games 2 --jobs 2 --json",
        "self-test --screenshots d",
        "print deck oiler -o a.pdf --paper Letter --ink-saving --digits",
        "print puzzles addemup --output a.pdf --level 6 --players 2 --set target=9 --seed 1",
        *(f"print {sheet} whist -o a.pdf" for sheet in ("rules", "mat", "score-sheet")),
        "pupils import a.csv --dry-run --class 2B",
    ],
)
def test_a_released_command_line_is_understood(line):
    assert find_spec(f"cardtable.commands.{parse(line.split()).module}")


def test_the_example_prints_what_the_manual_says_and_loads_no_qt():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    script, printed = re.search("```python\n(.*?)```.*?```\n(.*?)```", manual, re.DOTALL).groups()
    script += "import sys; assert 'PySide6' not in sys.modules"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == printed
