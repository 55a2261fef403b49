"""`cardtable next`, and what `progress` says of weak skills and patterns of slips."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardtable.cli import main
from cardtable.coach.facts import Fact
from cardtable.coach.patterns import patterns_in
from cardtable.engine.record import record_from
from cardtable.games import open_match
from cardtable.school.results import Result
from tests.coach.test_memory import NOON, answer

PRODUCTS = [Fact("x", (a, b)) for a in range(6, 10) for b in range(a, 10)]
ADDED = [answer(0, False, fact, given=str(sum(fact.operands))) for fact in PRODUCTS]
NO_QT = """
import sys
from cardtable.cli import main
sys.exit(main(sys.argv[1:]) or "PySide6" in sys.modules)
"""


def add(laptop, name, record):
    child, then = laptop.pupils.add_child(name, "fox", 9), time.time() - 60
    record = [each._replace(id=str(n), at=then) for n, each in enumerate(record)]
    laptop.results.note(Result(child.id, "sitting1", then, "product", True, False, 0, ""), record)


def test_progress_names_a_weakness_and_a_pattern_but_not_one_slip(laptop, capsys):
    add(laptop, "Ada", ADDED)
    add(laptop, "Ben", ADDED[:1])
    assert main(["--data-dir", str(laptop.folder), "progress", "--json"]) == 0
    ada, ben = map(json.loads, capsys.readouterr().out.splitlines())
    assert (ada["weak_skills"], ada["patterns"]) == (["tables-6-to-9"], ["wrong-operation"])
    assert ben["weak_skills"] == ben["patterns"] == ben["needs_practice"] == []


@pytest.mark.parametrize(("added", "others", "named"), [(2, 0, 0), (3, 0, 1), (4, 4, 0), (6, 3, 1)])
def test_a_pattern_explains_three_misses_and_most_of_its_skills(added, others, named):
    odd = [answer(0.1, False, fact, given="100") for fact in PRODUCTS[:others]]
    assert len(patterns_in(ADDED[:added] + odd, NOON + 86_400)) == named


def test_next_prints_two_games_that_open_and_needs_no_qt(laptop, capsys):
    add(laptop, "Ada", ADDED)
    arguments = ["--data-dir", str(laptop.folder), "next"]
    command = [sys.executable, "-c", NO_QT, *arguments, "--json"]
    line = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert (line["given"], line["deck"]["chosen_deal"]) == ("Ada", "my-deck")
    for fields in (line["deck"], line["game"]):
        assert not open_match(record_from(fields)).moves
        assert [seat["kind"] == "human" for seat in fields["seats"][:2]] == [True, False]
    assert main(arguments) == 0
    assert "×" in capsys.readouterr().out.split("My deck:")[1]
