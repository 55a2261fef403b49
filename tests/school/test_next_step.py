import json

import pytest

from benchmarks.question_samples import sample, targets
from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.estimate import Estimate
from cardtable.coach.skills import Skill, skill_of
from cardtable.games import GAMES
from cardtable.games.practice import sample_of, stored_samples, targets_of
from cardtable.play.setup import Setup
from cardtable.school.child.next_step import Adviser, LastPlayed

STALE = "run: python -m benchmarks.question_samples GAME"
SUMS = [("+", (a, b)) for a in range(1, 10) for b in range(1, 10)]


def adviser(age, finished=(), right=(), missed=()):
    marked = [(fact, True) for fact in right] + [(fact, False) for fact in missed]
    record = [
        Asked(str(at), at, skill_of(*fact), *fact, 0, (Attempt("", mark, 1, ""),))
        for at, (fact, mark) in enumerate(marked)
    ]
    return Adviser(Estimate(record, age, len(record)), finished)


def games(game, step, results, opponent="easy"):
    return [LastPlayed(game, step, opponent, result == "w") for result in results]


def follow(age, count, allowed=GAMES):
    finished = []
    for _ in range(count):
        advice = adviser(age, finished).next_for_you(allowed)
        finished.append(LastPlayed(advice.game, advice.step.key, advice.opponent, True))
    return finished


@pytest.mark.parametrize("name", GAMES)
def test_every_step_has_a_sample_of_what_it_asks(name):
    stored = {key: each["options"] for key, each in stored_samples(name).items()}
    today = json.dumps({step.key: step.options for step in GAMES[name].ladder})
    assert stored == json.loads(today), STALE
    for step in GAMES[name].ladder:
        setup = Setup.first(GAMES[name]).at_step(step)
        assert list(targets_of(name, step)) == targets(setup), STALE
        for target in filter(None, targets(setup)):
            changed = setup.with_options({"target": target})
            assert (changed.step, changed.game.options["target"]) == (step, target)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_samples_are_like_the_games_of_today(name):
    for step in GAMES[name].ladder:
        target = targets_of(name, step)[0]
        stored = sample_of(name, step.key, target)
        fresh = sample(Setup.first(GAMES[name]).at_step(step), target)
        for key in ("minutes", "asked", "calculations"):
            assert getattr(stored, key) == pytest.approx(fresh[key], rel=0.25, abs=1), STALE


@pytest.mark.parametrize(("age", "key"), [(5, "2x2"), (6, "2x3"), (None, "2x3")])
def test_six_up_starts_small_only_for_the_youngest(age, key):
    assert Setup.first(GAMES["six-up"], age).step.key == key
    assert adviser(age, right=SUMS).suggest("six-up").step.key == key


@pytest.mark.parametrize("age", range(3, 12))
def test_the_first_suggestion_suits_the_age(age):
    ranked = adviser(age).ranked()
    assert GAMES[ranked[0].game].about.from_age <= age
    assert 0.7 < ranked[0].chance < 0.93
    assert len(ranked) >= 3 and all(GAMES[s.game].about.from_age <= age + 1 for s in ranked)


def test_only_allowed_games_are_suggested():
    assert adviser(3).next_for_you(["whist", "scopa", "no-such-game"]).game == "scopa"
    assert adviser(8).next_for_you([]) is None


def test_suggestions_vary():
    names = [each.game for each in follow(8, 25)]
    assert len(set(names)) >= 6 and all(map(str.__ne__, names, names[1:]))


def test_an_able_older_child_is_not_sent_to_the_youngest_games():
    assert all(GAMES[each.game].about.from_age >= 5 for each in follow(11, 25))


def test_a_ladder_is_climbed_a_step_at_a_time_and_not_before_its_age():
    keys = list(dict.fromkeys(each.step for each in follow(11, 12, ["scopa"])))
    assert keys == [step.key for step in GAMES["scopa"].ladder]
    played, matches = games("one-two-three", "all", "wwww"), [("match", (3,))] * 30
    assert adviser(5, played, matches).next_step("one-two-three") is None
    assert adviser(6, played, matches).next_step("one-two-three").key == "penalties"


def test_the_maths_moves_a_child_and_winning_does_not():
    lost, won = games("six-up", "2x3", "ll"), games("six-up", "2x3", "ww")
    assert adviser(7, lost, right=SUMS).next_step("six-up").key == "3x4"
    hard = [fact for fact in SUMS if sum(fact[1]) > 10] + [("+", (3, 4, 5))] * 30
    struggling = adviser(7, won, [fact for fact in SUMS if sum(fact[1]) <= 10], hard)
    assert struggling.next_step("six-up") is None
    easier = struggling.suggest("six-up")
    assert easier.step.key == "2x2" and easier.target <= 10


@pytest.mark.parametrize(
    ("level", "results", "stronger", "suggested"),
    [
        ("easy", "ww", None, "easy"),
        ("easy", "wlww", "medium", "medium"),
        ("easy", "wwwl", None, "easy"),
        ("medium", "wlll", None, "easy"),
        ("strong", "wwww", None, "strong"),
        ("", "wwww", None, "easy"),
    ],
)
def test_the_opponent_follows_the_results(level, results, stronger, suggested):
    advice = adviser(8, games("product", "product", results, level))
    assert advice.stronger_opponent("product") == stronger
    assert advice.suggest("product").opponent == suggested


def test_luck_earns_no_stronger_opponent():
    assert adviser(4, games("war", "to-4", "wwww")).stronger_opponent("war") is None


def test_a_game_on_no_step_leaves_the_place_on_the_ladder():
    played = games("scopa", "sums", "l") + games("scopa", "", "ww") + games("gone", "x", "w")
    assert adviser(6, played).suggest("scopa").step.key == "sums"


def test_puzzles_follow_the_age_and_the_answers():
    levels = [adviser(age).puzzle_level() for age in range(3, 12)]
    assert levels == sorted(levels) and levels[0] == 1 and 5 <= levels[-1] <= 6
    assert adviser(8, missed=SUMS).puzzle_level() == 1 < adviser(8, right=SUMS).puzzle_level()


def test_a_game_with_choices_is_suggested_once_the_child_is_old_enough_for_one():
    assert adviser(3).next_for_you().game == "war"
    assert all(each.game != "war" for age in (4, 5, 7) for each in follow(age, 12))


def test_a_seven_year_old_who_missed_three_sums_is_offered_sums():
    missed = [("+", (8, 7)), ("+", (6, 7)), ("+", (9, 5))]
    advice = adviser(7, games("addemup", "2x4", "l"), SUMS[:9], missed).next_for_you()
    asks = sample_of(advice.game, advice.step.key, advice.target).questions
    assert sum(each.operation == "+" for each in asks) > len(asks) / 2


def test_a_child_who_is_shaky_on_the_tables_is_offered_the_step_that_asks_them():
    hard = [("x", (a, b)) for a in range(6, 10) for b in range(6, 10)]
    advice = adviser(10, right=SUMS + hard[::2], missed=hard[1::2]).next_for_you()
    asks = sample_of(advice.game, advice.step.key, advice.target).questions
    assert sum(skill_of(*each[:2]) is Skill.TABLES_6_TO_9 for each in asks) >= len(asks) / 8
