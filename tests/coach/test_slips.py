"""What a wrong answer says, and the `explain` command that prints it with the ways."""

import json
import re
import subprocess
import sys
from itertools import product

import pytest

from cardtable.cli import main
from cardtable.coach.facts import Fact
from cardtable.coach.slips import sentence_for, slips_of
from cardtable.coach.ways.way import divided, minus, plus, times


@pytest.mark.parametrize(
    ("fact", "said", "slips", "begins"),
    [
        (plus(8, 7), 14, ["one-out"], "Only one away!"),
        (times(3, 5), 8, ["wrong-operation"], "That is 3 plus 5. This is 3 groups of 5."),
        (times(6, 8), 42, ["next-in-table"], "That is 6 × 7."),
        (divided(56, 7), 7, ["next-in-table"], "7 × 7 is 49, not 56."),
        (times(7, 0), 7, ["wrong-operation", "zero-or-one"], "Adding zero keeps"),
        (minus(13, 7), 14, ["smaller-from-larger"], "You cannot turn the ones round"),
        (minus(52, 38), 26, ["smaller-from-larger"], "You cannot turn the ones round"),
        (plus(8, 7), 5, ["lost-ten"], "The ones are right"),
        (times(7, 8), 65, ["digits-swapped"], "Those are the right digits."),
        (minus(3, 9), 6, ["sign"], "That is 9 − 3, a different calculation."),
        (times(3, 3), 6, ["wrong-operation", "next-in-table"], None),
        (times(7, 8), 50, [], None),
        (times(2, 2), 4, [], None),
        (Fact("count", (7,)), 6, [], None),
    ],
)
def test_the_slips_that_an_answer_fits(fact, said, slips, begins):
    assert list(slips_of(fact, said)) == slips
    sentence = sentence_for(fact, said)
    assert str(sentence).startswith(begins) if begins else sentence is None


def test_a_calculation_that_is_said_to_be_the_childs_answer_makes_that_answer():
    signs = {"plus": "+", "minus": "-", "times": "*", "×": "*", "−": "-"}
    checked = 0
    for sign, left, right, said in product("+-x", range(-3, 10), range(-3, 10), range(-9, 50)):
        words = str(sentence_for(Fact(sign, (left, right)), said))
        if found := re.match(r"That is ([−(\d][^.,]*)", words):
            python = re.sub("|".join(signs), lambda each: signs[each[0]], found[1])
            assert eval(python) == said, words
            checked += 1
    assert checked > 500


def test_explain_prints_a_line_for_each_fact(capsys):
    assert main(["explain", "8+5", "3-9", "2/3vs3/4", "--said", "12", "--json"]) == 0
    first, second, third = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["fact"], first["answer"], first["slips"]) == ("8+5", 13, ["one-out"])
    steps = [(step["fact"], step["answer"]) for step in first["ways"][0]["steps"]]
    assert first["ways"][0]["name"] == "make-ten"
    assert steps == [("10-8", 2), ("5-2", 3), ("10+3", 13)]
    assert (second["answer"], second["slips"]) == (-6, ["wrong-operation"])
    assert third["answer"] == "3/4"


@pytest.mark.parametrize(
    ("text", "first_line"),
    [
        ("7 × 8", "7 × 8 = 56"),
        ("-3+5", "−3 + 5 = 2"),
        ("5-(-2)", "5 − (−2) = 7"),
        ("2+3+4", "2 + 3 + 4 = 9"),
    ],
)
def test_explain_reads_a_fact_as_people_write_it(capsys, text, first_line):
    assert main(["explain", text, "--said", "-1"]) == 0
    assert capsys.readouterr().out.splitlines()[0] == first_line


@pytest.mark.parametrize(
    "text", ["8", "8+", "7/2", "7/0", "2+3x4", "2x3x4", "5/4vs1/2", "9" * 5000]
)
def test_explain_refuses_what_is_no_fact_and_prints_nothing_else(capsys, text):
    assert main(["explain", "1+1", text]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert f'"{text[:40]}' in error


def test_explain_loads_no_qt():
    script = "from cardtable.cli import main; main(['explain', '6x8']); import sys; "
    script += "sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
