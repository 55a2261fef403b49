"""Whatever a record holds, it opens or is refused in one short line."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.record import parse_record
from cardtable.games import GAMES
from cardtable.school.child.prepared_games import take_up
from cardtable.words import Problem

RECORDS = [
    path.read_bytes()
    for path in sorted((Path(__file__).parents[1] / "records").glob("*.cardtable"))
    if path.stat().st_size < 4000
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
KEYS = "format game players options seed decks moves seats tally rematches seconds_played"


def refusal(data):
    try:
        host = take_up(parse_record(data))
    except Problem as problem:
        assert len(str(problem).splitlines()) == 1
        assert len(str(problem)) < 400
        return str(problem)
    assert len(host.seating.names) == host.match.game.players
    return None


@settings(max_examples=300)
@given(st.sampled_from(RECORDS), st.integers(0, 4000), st.integers(0, 6), st.binary(max_size=4))
def test_a_record_with_damaged_bytes(record, at, lost, gained):
    at %= len(record)
    refusal(record[:at] + gained + record[at + lost :])


@settings(max_examples=400)
@given(st.sampled_from(list(GAMES.values())), st.data(), JSON)
def test_a_record_with_any_value_anywhere(game, data, value):
    fields = {"format": 1, "game": game.name, "players": game.usual_players, "options": {}}
    options = [option.key for option in game.declared]
    key = data.draw(st.sampled_from([*KEYS.split(), *options]))
    (fields["options"] if key in options else fields)[key] = value
    refusal(json.dumps(fields).encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "too deep"),
        ('{"format": ' + "9" * 100_000 + "}", "too long"),
        (" " * 3_000_000, "2 MB"),
        ("\0" * 1000, "JSON breaks"),
        (["0 end"] * 20_001, "20,000"),
        (["0 take " + "(" * 100_000], "move 1"),
        (["0 take " + "1s+" * 200_000 + "1s"], "move 1"),
        (["0 take " + "(" * 900 + "1s+2s" + ")" * 900], "move 1"),
    ],
    ids=lambda each: str(each)[:12].replace("\0", "0"),
)
def test_a_huge_or_deep_record_is_refused(text, cause):
    if isinstance(text, list):
        text = json.dumps({"format": 1, "game": "addemup", "players": 2, "moves": text})
    assert cause in refusal(text.encode())
