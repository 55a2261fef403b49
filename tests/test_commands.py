import json
import subprocess
import sys
from pathlib import Path

import pytest

from cardtable.cli import main
from cardtable.engine.match import Match
from cardtable.games import new_game

RECORD = str(Path(__file__).parent / "records" / "briscola-whole-1.cardtable")


def simulated(capsys, *arguments):
    assert main(["simulate", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_replay_carries_on_past_a_bad_file(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none"), RECORD, "--json"]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == {"error": "There is no such file.", "move": None}
    assert second["over"]


def test_the_transcript_tells_the_game(capsys):
    assert main(["--lang", "en", "replay", RECORD]) == 0
    told = capsys.readouterr().out
    assert "1. Seat 0 plays the" in told
    assert "Won by: Seat" in told


def test_simulation_depends_on_the_seed_and_not_on_the_workers(capsys):
    arguments = ["dernier", "--games", "30", "--seats", "easy,random,random"]
    alone, shared = (simulated(capsys, *arguments, "--jobs", jobs) for jobs in "12")
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert sum(alone["wins"]) == pytest.approx(1)
    assert alone["measures"]["moves"] * 30 == pytest.approx(alone["moves"])
    assert simulated(capsys, *arguments, "--seed", "1")["moves"] != alone["moves"]


def test_a_set_value_is_json_or_else_text(capsys):
    result = simulated(capsys, "six-up", "--set", "grid=2x2", "--set", "minutes=5", "--games", "3")
    assert result["moves"] == 3 * 30


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate poker", "poker"),
        ("simulate war --set top=11", "top"),
        ("simulate war --set top", "KEY=VALUE"),
        ("simulate war --games 0", "--games"),
        ("simulate war --seats human,easy", "human"),
        ("simulate war --players 3 --seats easy,easy", "--seats"),
        ("play triumph --players 3", "players"),
        ("play war --seed " + "9" * 5000, "--seed"),
        ("replay", "FILE"),
        ("print rules poker -o poker.pdf", "poker"),
        ("simulat", "simulat"),
        ("--lang xx", "xx"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_command_line_gets_one_short_line(line, cause, capsys):
    assert main(line.split()) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert cause in said
    assert len(said) < 400


@pytest.mark.parametrize("arguments", [["replay", RECORD], ["simulate", "war", "--games", "1"]])
def test_no_qt_is_loaded(arguments):
    script = (
        "import sys; from cardtable.cli import main;"
        f"sys.exit(main({arguments!r}) or 'PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_replay_lists_every_games_questions_in_order(capsys):
    records = sorted(Path(RECORD).parent.glob("*-whole-1.cardtable"))
    assert main(["replay", *map(str, records), "--questions", "--json"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    for path, line in zip(records, lines, strict=True):
        moves = [each["move"] for each in line["questions"]]
        assert moves == sorted(moves) != [], path.name
        for each in line["questions"]:
            assert list(each) == [
                "move",
                "seat",
                "skill",
                "text",
                "answers",
                "operation",
                "operands",
            ]


def test_replay_asks_only_the_people_when_seats_are_named(capsys, tmp_path):
    options = {"cards_per_turn": 2, "operation": "product", "hidden_card": True}
    match = Match(new_game("war", 2, options), 0, ["7b 5y 8b 9y"])
    for move in ("0 flip", "1 flip"):
        match.play(match.game.parse(move))
    (path := tmp_path / "war.cardtable").write_text(match.record().to_json())

    def asked(*seats):
        assert main(["replay", str(path), "--questions", "--json", *seats]) == 0
        listed = json.loads(capsys.readouterr().out)["questions"]
        return [(each["seat"], each["operation"], each["operands"]) for each in listed]

    assert asked() == [(0, "/", [56, 7]), (1, "/", [45, 5])]
    assert asked("--seats", "easy,human") == [(1, "/", [45, 5]), (1, "/", [56, 7])]
    assert main(["replay", str(path), "--questions", "--seats", "human"]) == 1
    assert main(["replay", str(path), "--questions", "--seats", "human,cat"]) == 2


def test_replay_gives_both_of_six_ups_lines_as_one_question(capsys):
    record = Path(RECORD).with_name("six-up-both-ways.cardtable")
    assert main(["replay", str(record), "--questions", "--json"]) == 0
    asked = json.loads(capsys.readouterr().out)["questions"]
    assert [(each["move"], each["seat"], each["answers"]) for each in asked] == [
        (2, 1, [7]),
        (3, 0, [8]),
        (4, 1, [10]),
        (6, 1, [15, 15]),
    ]
