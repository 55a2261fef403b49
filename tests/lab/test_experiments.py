from time import sleep

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.games import GAMES, new_game
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.lab.measures import DRAWS, FIRST, share_of_win
from cardtable.lab.option_ranges import differences, ranges_of, rule_lines, with_value
from cardtable.lab.run import ExperimentRun
from cardtable.lab.simulate import replay
from cardtable.paper.lab_charts import chart_of
from cardtable.workers import start_workers
from tests.lab.playing import SMALL_WAR, played, verdict_of

CONTRAST = evolve(Experiment.about(Kind.CONTRAST, SMALL_WAR), count=100)


def advance(run, workers, games):
    while run.games < games:
        run.advance(workers, gently=True)
        sleep(0.002)


@pytest.mark.parametrize("count", [1, 3])
def test_results_depend_on_the_seed_and_not_on_the_workers_or_on_stopping(count):
    run = ExperimentRun(CONTRAST, Finding.SAME, 5)
    with start_workers(count) as workers:
        advance(run, workers, 30)
        run.stop()
        assert not run.running
        assert run.next_count == 100
        run.play_more()
        advance(run, workers, 100)
    assert not run.running
    assert run.log == played(CONTRAST, 5).log != played(CONTRAST, 6).log


def test_more_games_go_on_from_the_ones_already_played():
    assert played(played(evolve(CONTRAST, count=10))).log == played(CONTRAST).log


def test_the_game_that_is_watched_is_the_one_that_was_counted():
    run = played(evolve(Experiment.about(Kind.CONTRAST, new_game("dernier")), count=11))
    sample, lengths = run.samples[1], sorted(row[0] for row in run.log[1])
    watched = [replay(sample.trial, sample.game_at(rank)) for rank in (0, 0.5, 1)]
    assert [len(match.moves) for match in watched] == lengths[::5]
    assert all(match.state.over for match in watched)


def test_partners_win_as_one_side():
    pairs, alone = new_game("triumph"), new_game("whist")
    assert [share_of_win(pairs, (0, 2), seat) for seat in range(4)] == [1, 0, 1, 0]
    assert [share_of_win(alone, (0, 2), seat) for seat in range(4)] == [0.5, 0, 0.5, 0]
    run = played(Experiment(Kind.CONTRAST, (pairs, pairs), level="random", count=40))
    for sample, log in zip(run.samples, run.log, strict=True):
        assert sample.counts[DRAWS.key][1] == sum(row[-1] == row[-2] for row in log)
        assert sample.counts[FIRST.key][1] == sum(row[-2] > row[-1] for row in log)


@st.composite
def experiments(draw):
    game = new_game(draw(st.sampled_from(sorted(GAMES))))
    games = []
    for _ in range(2):
        for _ in range(draw(st.integers(0, 3)) if ranges_of(game) else 0):
            varied = draw(st.sampled_from(list(ranges_of(game).values())))
            game = with_value(game, varied.key, draw(st.sampled_from(varied.settings)).value)
        games.append(game)
    kind, keys = draw(st.sampled_from(Kind)), draw(st.permutations(list(ranges_of(game))))
    return Experiment(kind, tuple(games[: 1 + kind.has_two_sides]), tuple(keys))


@settings(max_examples=40)
@given(experiments())
def test_the_variants_differ_only_in_what_the_experiment_changes(experiment):
    if not experiment.is_possible:
        return
    variants, turning = experiment.variants, {varied.key for varied in experiment.ranges}
    assert len({str(each.name) for each in variants}) == len(variants) <= 20
    for variant in variants:
        assert set(differences(experiment.games[variant.side], variant.game)) <= turning


def test_different_powers_and_holes_do_not_read_alike():
    for name, key, values in (
        ("dernier", "effects", ({"9": "skip"}, {"9": "reverse"})),
        ("six-up", "holes", (["a1"], ["b1"])),
    ):
        games = [new_game(name, None, {key: value}) for value in values]
        assert differences(*games) == [key]
        assert len({str([str(line.value) for line in rule_lines(game)]) for game in games}) == 2


def test_no_limit_is_the_far_end_of_its_dial():
    settings = ranges_of(new_game("addemup"))["sets_per_turn"].settings
    assert [setting.value for setting in settings] == [1, 2, 3, 4, 5, 6, 0]


@pytest.mark.parametrize("key", INVESTIGATIONS)
def test_an_investigation_claims_nothing_before_it_has_played_enough(qapp, key):
    run = played(evolve(INVESTIGATIONS[key][1], count=2, patience=0, level="random"))
    for question in run.experiment.questions:
        verdict = verdict_of(run, question)
        assert verdict.finding is (
            Finding.UNSURE if run.experiment.can_answer(question) else Finding.UNLIKE
        )
        assert len(chart_of(run, question, verdict).words) > 1


def test_no_small_war_is_long_enough_to_hide_the_verdict():
    trial, circling = INVESTIGATIONS["lowest-wins"][1].trials(7)[0], 1407
    assert len(replay(trial, circling).moves) < 300
    uncut = trial._replace(game=SMALL_WAR)
    assert len(replay(uncut, circling).moves) > 2000


def test_a_paper_game_far_off_the_scale_goes_in_the_last_pile():
    run = played(CONTRAST)
    question = run.experiment.question
    before = chart_of(run, question, None, False).figure
    run.notes.paper.append((question.measure.key, 0, 900))
    after = chart_of(run, question, None, False).figure
    assert (after.step, after.open_ended, after.heaps[0].paper) == (before.step, True, (900,))
