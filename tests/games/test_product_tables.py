import pytest

from cardtable.engine.match import Match
from cardtable.games import new_game
from tests.strategies import random_play


@pytest.mark.parametrize(
    ("name", "most_outside"), [("1-2-10", 0), ("1-2-5-10", 0), ("3-4", 1), ("6-7-8-9", 0)]
)
def test_a_deck_of_times_tables_practises_its_own(name, most_outside):
    game, met = new_game("product", 2, {"tables": name}), set()
    tables = set(map(int, name.split("-")))
    for seed in range(40):
        match = Match(game, seed)
        list(random_play(match))
        assert sum(game.scores(match.state)) == len(game.deck)
        for seat in game.seats:
            pairs = [{card.value for card in m.args} for m in match.moves if m.seat == seat]
            assert sum(not pair & tables for pair in pairs) <= most_outside
            met.update(*pairs)
    assert met > tables
