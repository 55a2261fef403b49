"""Stars and stickers come from finishing and from the maths, and follow the results anywhere."""

import time
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.estimate import Estimate
from cardtable.coach.skills import Skill
from cardtable.school.child.history import History, Played
from cardtable.school.child.real_card_tips import _TO_TRY, to_try
from cardtable.school.child.rewards import Rewards
from cardtable.school.laptop import open_laptop
from cardtable.school.results import EVERY_ANSWER, Result
from tests.school.asking import asked


def played(
    answered=0,
    right=0,
    completed=True,
    won=False,
    kind="game",
    game="scopa",
    step="sums",
    choices=8,
):
    sitting = Played("key", game, kind, step, "easy", completed, won, 0, answered, right)
    return sitting._replace(right_by_luck=answered / choices)


@pytest.mark.parametrize(
    ("games", "stars"),
    [
        ([played(20, 20, completed=False)], 0),
        ([played(20, 20, kind="tutorial")], 0),
        ([played(won=True)], 1),
        ([played(2, 2)], 1),
        ([played(4, 3)], 2),
        ([played(5, 0), played(5, 3)], 1),
        ([played(6, 4), played(6, 4)], 2),
        ([played(22, 9)], 2),
        ([played(22, 4)] * 50, 1),
        ([played(12, 9, choices=2)] * 50, 1),
        ([played(4, 4, choices=2)], 1),
        ([played(4, 4, choices=2)] * 3, 3),
        ([played(3000, 2000, choices=2)], 2),
        ([played(22, 0)._replace(star_rule=EVERY_ANSWER)], 2),
        ([played(4, 3, choices=2)._replace(star_rule=EVERY_ANSWER)], 2),
        ([played(12, 8)], 2),
        ([played(12, 9)], 3),
    ],
)
def test_a_steps_stars(games, stars):
    assert Rewards(games).ladder("scopa") == [0, stars, 0, 0, 0, 0]


def test_blind_tapping_earns_only_the_sticker_for_finishing():
    blind = played(22, 3)
    assert Rewards([blind] * 10).stickers() == {("scopa", 0)}
    for games in ([played(22, 9)] * 10, [blind._replace(star_rule=EVERY_ANSWER)] * 10):
        assert {("scopa", 1), ("feats", 1)} <= Rewards(games).stickers()


def test_a_puzzle_level_has_a_star_for_each_of_three_solved():
    solved = played(kind="puzzle", step="2")
    left = solved._replace(completed=False)
    assert [Rewards([solved] * n + [left]).total for n in range(5)] == [0, 1, 2, 3, 3]
    assert Rewards([solved]).stickers() == {("puzzles", 0)}


sittings = st.builds(
    played,
    st.integers(0, 30),
    st.integers(0, 30),
    st.booleans(),
    st.booleans(),
    st.sampled_from(["game", "puzzle", "tutorial"]),
    st.sampled_from(["scopa", "war", "meet", "a game of the future"]),
    st.sampled_from(["sums", "all", "1", ""]),
)


@given(st.lists(sittings, max_size=12), sittings)
def test_winning_and_order_count_for_nothing_and_nothing_is_ever_lost(games, another):
    rewards = Rewards(games)
    turned = Rewards(each._replace(won=not each.won) for each in reversed(games))
    assert (turned.total, turned.stickers()) == (rewards.total, rewards.stickers())
    later = Rewards([*games, another])
    assert later.total >= rewards.total and later.stickers() >= rewards.stickers()


def note(laptop, pupil, tries):
    result = Result(pupil, "sitting1", time.time(), "product", True, False, 0, "", "product")
    questions = [asked(f"{at}.0", "x 6 8", each, time.time()) for at, each in enumerate(tries)]
    laptop.results.note(result, questions)
    return result, questions


def test_merged_results_bring_their_stars_and_stickers(laptop, tmp_path):
    result, _ = note(laptop, "child1234", ["right"] * 10)
    with closing(open_laptop(tmp_path / "other")) as other:
        kept = laptop.results.questions(result.pupil, result.key)
        for _ in range(2):
            other.results.merge(result, 1, kept)
        rewards = Rewards(History(other.database, result.pupil, 8).played)
        assert (rewards.total, rewards.stickers()) == (3, {("product", 0), ("product", 2)})
        assert not History(other.database, "somebody", 8).played


def test_the_estimate_read_from_storage_is_that_of_the_questions(laptop):
    _, questions = note(laptop, "child1234", ["wrong right", "helped", "wrong right", "right"] * 5)
    stored, whole = (
        History(laptop.database, "child1234", 5).estimate,
        Estimate(questions, 5, time.time()),
    )
    assert stored.chance("x", (6, 8)) == pytest.approx(whole.chance("x", (6, 8)), abs=1e-4)
    skill, words = to_try(stored)
    assert skill is Skill.TABLES_6_TO_9 and "times table" in str(words)


def test_every_skill_has_something_to_try_with_real_cards():
    assert set(_TO_TRY) == set(Skill) - {Skill.OTHER}


@pytest.mark.parametrize(
    ("record", "stars"),
    [
        ('{"format": 1, "game": "scopa", "players": 2, "options": {"sums": true}}', 1),
        ('{"players": "two", "options": [3]}', 0),
        ("{", 0),
        ("", 0),
    ],
)
def test_a_game_stored_with_no_step_has_that_of_its_record(laptop, record, stars):
    laptop.results.note(Result("child1234", "sitting1", 1, "scopa", True, False, 0, record), ())
    rewards = Rewards(History(laptop.database, "child1234", 8).played)
    assert rewards.stars("scopa", "sums") == rewards.total == stars


def test_a_result_that_an_earlier_release_began_keeps_its_stars(laptop, tmp_path):
    old = Result("child1234", "sitting1", 1, "scopa", True, False, 0, "", "sums")
    questions = [asked(f"{at}.0", "+ 7 8", "wrong right") for at in range(10)]
    laptop.results.merge(old._replace(star_rule=EVERY_ANSWER), 1, questions)
    laptop.results.note(old, ())
    laptop.results.note(old._replace(pupil="child5678"), questions)
    totals = [
        Rewards(History(laptop.database, id, 8).played).total for id in ("child1234", "child5678")
    ]
    assert totals == [2, 1]
