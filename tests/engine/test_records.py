import json
from pathlib import Path

import pytest

from cardtable.cli import main
from cardtable.engine.cards import STANDARD_DECK
from cardtable.engine.chance import Chance
from cardtable.engine.record import parse_record
from cardtable.games import open_match
from cardtable.words import Problem

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.cardtable"))
GOOD = {"format": 1, "game": "briscola", "players": 2, "decks": ["8b 9b"], "moves": ["0 play 8b"]}


def as_set(move):
    seat, verb, *words = move.translate(str.maketrans("+-*/()", " " * 6)).split()
    if verb == "capture":
        return seat, verb, words[0], frozenset(words[1:])
    return seat, verb, tuple(words) if verb == "place" else frozenset(words)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_conformance(path, capsys):
    expected = json.loads(path.read_text())["expect"]
    status = main(["replay", str(path), "--json"])
    got = json.loads(capsys.readouterr().out)
    assert status == ("move" in expected)
    for key, value in expected.items():
        if key == "legal":
            assert len(got[key]) == len(value)
            assert set(map(as_set, got[key])) == set(map(as_set, value))
        else:
            assert got[key] == value


def test_the_shuffle_never_changes():
    cards, _ = Chance(7).shuffle(STANDARD_DECK)
    assert " ".join(map(str, cards[:8])) == "6c 2h 6s 7s 6h 9s 1c 6d"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_saved_by_notepad_reads_the_same(encoding):
    typed = GOOD | {"decks": [" 8B  9b "], "moves": [" 0  PLAY 8B "], "note": "Zoé"}
    data = json.dumps(typed, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert open_match(parse_record(data)).record().moves == ("0 play 8b",)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"game": "poker"}, "poker"),
        ({"players": 9}, "players"),
        ({"players": True}, "players"),
        ({"seed": -1}, "seed"),
        ({"options": {"trumpz": True}}, "trumpz"),
        ({"options": {"trumps": 1}}, "trumps"),
        ({"options": {"pairs": True}}, "pairs"),
        ({"decks": ["8b 8b"]}, "twice"),
        ({"decks": ["8h"]}, "8h"),
        ({"moves": [3]}, "moves"),
        ({"moves": ["1 play 9b"]}, "not your turn"),
        ({"moves": ["0 play 8b"] * 20_001}, "20,000"),
    ],
)
def test_a_bad_record_is_refused_by_its_cause(change, cause):
    with pytest.raises(Problem, match=cause):
        open_match(parse_record(json.dumps(GOOD | change).encode()))
