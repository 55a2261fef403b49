import random
from math import inf

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from cardtable.games import new_game
from cardtable.lab.confidence_interval import RISK, Finding, Spread, compare, margin
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.questions import GOING_FIRST, LONGER, MORE_DRAWS, SEATS, SKILL_MATTERS
from cardtable.lab.sample import Sample
from cardtable.lab.simulate import SimulatedGame
from cardtable.lab.verdict import judge
from tests.lab.false_alarms import claims_a_difference, false_alarms, pool_of
from tests.lab.playing import SMALL_WAR, played, verdict_of

spreads = st.builds(Spread, st.integers(0, 10**5), st.floats(0, 1000), st.floats(0, 10**5))


def made_up(experiment, *lengths):
    """Samples in which the variants' games have about these lengths."""
    samples = [Sample(trial) for trial in experiment.trials(0)]
    for sample, length in zip(samples, lengths, strict=True):
        for number in range(200):
            sample.add(SimulatedGame(number, (0,), (1, 0), {"moves": length + number % 5 - 2}))
    return judge(experiment, samples, LONGER)


@given(spreads, spreads, st.booleans())
def test_swapping_the_sides_swaps_the_finding(one, other, is_share):
    opposite = {Finding.MORE: Finding.LESS, Finding.LESS: Finding.MORE}
    there = compare(one, other, RISK, is_share=is_share)
    assert compare(other, one, RISK, is_share=is_share) is opposite.get(there, there)


@given(spreads)
def test_more_games_narrow_the_margin_and_less_risk_widens_it(spread):
    assert margin(spread._replace(games=spread.games + 1)) <= margin(spread)
    assert margin(spread, RISK / 10) >= margin(spread) > 0


def test_a_handful_of_games_proves_nothing():
    assert margin(Spread(3, 10, 0)) == inf
    none_seen = Spread(10, 0, 0)
    assert compare(none_seen, none_seen, RISK, is_share=True) is Finding.UNSURE


def test_equal_rules_fool_a_class_that_looks_after_every_few_games_less_than_promised():
    pool = pool_of(SMALL_WAR, 400)
    rates = false_alarms(Experiment.about(Kind.CONTRAST, SMALL_WAR), pool, 150, 300)
    assert max(rates.values()) <= RISK


def test_a_sweep_of_equal_rules_shares_the_risk_among_its_bars():
    sweep = Experiment(Kind.SEPARATION, (SMALL_WAR,), ("face_down",))
    assert max(false_alarms(sweep, pool_of(SMALL_WAR, 400), 40, 100).values()) <= RISK


def test_a_fair_coin_is_seldom_called_unfair_however_long_it_is_watched():
    dice, fooled = random.Random(2), 0
    for _ in range(200):
        wins, found = 0, set()
        for games in range(1, 401):
            wins += dice.random() < 0.5
            share = wins / games
            seen = Spread(games, share, share * (1 - share))
            found.add(compare(seen, Spread(games, 0.5, 0), RISK, is_share=True))
        fooled += bool(found & {Finding.MORE, Finding.LESS})
    assert fooled / 200 <= RISK


def test_playing_more_games_of_equal_rules_does_not_find_a_difference():
    equal = evolve(Experiment.about(Kind.CONTRAST, new_game("dernier")), level="random", count=10)
    fooled = 0
    for seed in range(20):
        run = played(equal, seed)
        assert run.log[0] != run.log[1], "each side has its own luck"
        first = verdict_of(run)
        fooled += claims_a_difference(first) or claims_a_difference(verdict_of(played(run)))
        assert run.games == 100
    assert fooled <= 20 * RISK


def test_lowest_wins_is_too_close_to_tell_and_then_about_the_same():
    rules = {"top": 5, "turn_limit": 15}
    games = (new_game("war", 2, rules), new_game("war", 2, {**rules, "lowest_wins": True}))
    run = played(Experiment(Kind.CONTRAST, games, count=10))
    assert str(verdict_of(run).headline) == "Too close to tell: play more games"
    assert verdict_of(run).bears_out(Finding.SAME) is None
    verdict = verdict_of(played(played(run)))
    assert str(verdict.headline) == "Rules B: About the same"
    assert (verdict.bears_out(Finding.SAME), verdict.bears_out(Finding.LESS)) == (True, False)


def test_more_cards_face_down_make_war_shorter():
    run = played(evolve(INVESTIGATIONS["face-down"][1], count=100, only={"face_down": (0, 4, 6)}))
    verdict = verdict_of(run)
    assert str(verdict.headline) == "As “Cards face down” goes up: Shorter games"
    assert (verdict.bears_out(0), verdict.bears_out(2)) == (True, False)


def test_a_hill_is_not_called_a_trend():
    sweep = Experiment(Kind.SEPARATION, (SMALL_WAR,), ("face_down",))
    verdict = made_up(sweep, 10, 20, 40, 40, 30, 25, 20)
    assert str(verdict.headline) == "The longest games: Cards face down = 2 and 3"
    assert made_up(sweep, *[30] * 7).finding is Finding.SAME


def test_a_change_that_works_only_sometimes_depends():
    games = (SMALL_WAR, new_game("war", 2, {**SMALL_WAR.options, "lowest_wins": True}))
    across_players = Experiment(Kind.GENERALISATION, games)
    assert made_up(across_players, 30, 20, 50, 40, 70, 60).finding is Finding.LESS
    assert made_up(across_players, 30, 20, 50, 50, 70, 90).finding is Finding.MIXED


def test_one_set_a_turn_gives_addemup_to_the_first_player():
    games = (new_game("addemup", 2, {"sets_per_turn": 1}),) * 2
    run = played(Experiment(Kind.CONTRAST, games, question=GOING_FIRST, level="medium", count=40))
    assert str(verdict_of(run).headline) == "Rules B: Going first helps"
    assert str(verdict_of(run, SEATS).headline) == "Rules B: Some seats win more"


def test_a_game_that_is_fair_by_being_drawn_says_so():
    grid = evolve(INVESTIGATIONS["fair"][1], only={"sets_per_turn": (1, 0), "max_set": (2, 3)})
    samples = [Sample(trial) for trial in grid.trials(0)]
    for at, sample in enumerate(samples):
        winners, amounts = ((0, 1), (0.5, 1)) if at == 1 else ((0,), (1, 0))
        for number in range(200):
            counted = dict(zip((GOING_FIRST.key, MORE_DRAWS.key), amounts, strict=True))
            sample.add(SimulatedGame(number, winners, (0, 0), {"moves": 9, **counted}))
    verdict = judge(grid, samples, GOING_FIRST)
    assert str(verdict.headline) == "About fair: Most sets in a turn = 1, Most cards in a set = 3"
    assert "draw" in str(verdict.detail)
    assert (verdict.bears_out(1), verdict.bears_out(0)) == (True, False)


@pytest.mark.parametrize(
    ("game", "count", "matters"),
    [(new_game("six-up"), 24, True), (new_game("war", 3, {"top": 3}), 300, False)],
)
def test_skill_matters_only_where_there_is_a_choice(game, count, matters):
    run = played(Experiment(Kind.CONTRAST, (game, game), question=SKILL_MATTERS, count=count))
    assert (verdict_of(run).finding is Finding.MORE) == matters
    seats = [run.trials[0].levels_in(number).index("medium") for number in game.seats]
    assert seats == list(game.seats)
