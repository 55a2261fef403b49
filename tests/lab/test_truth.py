"""The lab must never teach something false."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.match import Match
from cardtable.games import GAMES, new_game
from cardtable.games.product.rules import TIED
from cardtable.lab import simulate
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.measures import MARGIN, out_of_a_hundred
from cardtable.lab.mirror import mirrored
from cardtable.lab.option_ranges import PLAYERS, ranges_of, with_value
from cardtable.lab.pair_tables import pair_tables
from cardtable.lab.questions import BIGGER_WINS, LONGER, own_questions
from cardtable.lab.simulate import Trial, replay
from cardtable.paper.lab_charts import chart_of
from tests.lab.playing import SMALL_WAR, played, verdict_of


def contrast(name, one, other, count=10):
    games = (new_game(name, None, one), new_game(name, None, other))
    return played(Experiment(Kind.CONTRAST, games, level="random", count=count))


def test_points_are_not_compared_with_cards(qapp):
    run = contrast("briscola", {}, {"points": True})
    verdict = verdict_of(run, BIGGER_WINS)
    assert str(verdict.headline) == "These cannot be compared"
    assert verdict.bears_out(Finding.MORE) is None
    assert not hasattr(chart_of(run, BIGGER_WINS, verdict).figure, "heaps")
    assert contrast("briscola", {}, {"trumps": True}).experiment.can_answer(BIGGER_WINS)


def test_exact_bids_are_compared_only_out_of_as_many_bids():
    run = contrast("whist", {"last_round": 2}, {"last_round": 3})
    assert verdict_of(run, *own_questions(new_game("whist"))).finding is Finding.UNLIKE


# These decide when a counter is won, and leave it worth what it was.
SAME_UNIT = {("six-up", "target"), ("six-up", "long_rows")}


@pytest.mark.parametrize("name", GAMES)
def test_an_option_that_scores_the_same_moves_differently_is_never_compared_by_score(name):
    last = GAMES[name].ladder[-1]
    short = {"turn_limit": 30, "last_round": 3}
    for game in (new_game(name), new_game(name, last.players or None, last.options)):
        for key in short.keys() & game.options.keys():
            game = with_value(game, key, short[key])
        usual = replay(Trial(game, ("random",) * game.players, 1), 0)
        for key, varied in ranges_of(game).items():
            for setting in (
                varied.thinned(3).settings
                if key != PLAYERS and (name, key) not in SAME_UNIT
                else ()
            ):
                other = with_value(game, key, setting.value)
                match = Match(other, usual.record().seed)
                for move in usual.moves:
                    if not other.objection(match.state, move):
                        match.play(move)
                # Partners pool their scores, which are still of the same things.
                alike = match.state.zones == usual.state.zones and other.partnered == game.partnered
                if alike and match.moves == usual.moves and MARGIN.compares([game, other]):
                    assert other.scores(match.state) == game.scores(usual.state), key


def test_a_number_that_never_changes_is_the_prize():
    verdict = verdict_of(contrast("briscola", {}, {"trumps": True}), LONGER)
    assert str(verdict.headline) == "Always 44: why?"
    assert str(verdict.detail) == "It was so in all 20 games. Must it always be so?"
    assert verdict.bears_out(Finding.SAME)
    assert not verdict_of(contrast("briscola", {}, {}, 3), LONGER).invariant
    assert not verdict_of(contrast("dernier", {}, {}), LONGER).invariant


def test_only_none_and_all_are_told_as_none_and_all():
    told = [out_of_a_hundred(share, 5000)[0] for share in (0, 0.001, 0.45, 0.999, 1)]
    assert told == [0, 1, 45, 99, 100]
    assert out_of_a_hundred(0.4, 10) == (4, 10)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(1, 2))
def test_war_and_its_mirror_go_move_for_move(seed, cards):
    high, low = mirrored(with_value(SMALL_WAR, "cards_per_turn", cards), seed)
    assert len(high) > 2
    for one, other in zip(high, low, strict=True):
        assert (one.piles, one.best) == (other.piles, other.best)
        for mine, its in zip(one.shown, other.shown, strict=True):
            assert [4 - card.value for card in mine] == [card.value for card in its]


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "standard", "face_down": 3},
        {"fixed": 3, "operation": "product"},
        {"cards_per_turn": 2, "face_down": 3},
        {"cards_per_turn": 2, "operation": "digits"},
        {"cards_per_turn": 2, "operation": "product"},
        {"rounds": "++--" * 3},
        {"rounds": "<+" * 6},
        {"rounds": "<<|<<<<<"},
    ],
)
def test_the_mirror_is_offered_just_where_it_holds(options):
    game = new_game("war", 2, {"top": 4, "turn_limit": 100, **options})
    pairs = (mirrored(game, seed) for seed in range(15))
    holds = all([each[1:] for each in high] == [each[1:] for each in low] for high, low in pairs)
    assert game.has_a_mirror == holds


@pytest.mark.parametrize(
    ("options", "ways"),
    [
        ({"target": 12}, [5]),
        ({"target": 6, "operations": "add"}, [3]),
        ({"target": 6}, []),
        ({"target": 24, "operations": "multiply"}, []),
        ({"target": 12, "red_negative": True}, []),
    ],
)
def test_the_ways_are_counted_only_where_sums_are_all_of_them(options, ways):
    experiment = Experiment.about(Kind.CONTRAST, new_game("addemup", 2, options))
    assert [len(table.ways) for table in pair_tables(experiment)] == ways


def test_a_simulated_player_sees_what_it_would_at_the_table(monkeypatch):
    trial, seen = Trial(new_game("dernier"), ("easy",) * 3, 1), []
    choose = simulate.choose_move

    def watched(level, view, seat, *others):
        seen.append((view, seat))
        return choose(level, view, seat, *others)

    monkeypatch.setattr(simulate, "choose_move", watched)
    match = replay(trial, 0)
    assert seen
    for view, seat in reversed(seen):
        while len(match.moves) > view.moves:
            match.undo()
        assert view == match.view(seat)


def test_products_equal_results_are_the_ties_that_the_table_tells():
    trial = Trial(new_game("product", 2, {"operation": "difference"}), ("random",) * 2, 1)
    counted = [simulate.play_one(trial, number).amounts["ties"] for number in range(5)]
    told = [sum(event.kind is TIED for event in replay(trial, n).events) for n in range(5)]
    assert counted == told
    assert any(told)


def test_each_game_with_rules_to_invent_has_an_investigation_that_tries_one():
    tried = {
        variant.game.name
        for _, experiment in INVESTIGATIONS.values()
        for variant in experiment.variants
        if variant.game.invented
    }
    assert tried == {n for n, kind in GAMES.items() if any(o.inventive for o in kind.declared)}


def test_patience_plays_on_only_until_there_is_a_verdict():
    games = (SMALL_WAR, with_value(SMALL_WAR, "face_down", 0))
    run = played(Experiment(Kind.CONTRAST, games, level="random", count=2, patience=5000))
    assert 2 < run.games <= 200
    assert verdict_of(run).finding is Finding.MORE
