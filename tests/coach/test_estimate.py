from random import Random

import pytest

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.recency import DAY
from cardtable.coach.skills import Skill, skill_of

NOW = 1_800_000_000.0
YEAR = 365 * DAY
SIX_EIGHTS = ("x", (6, 8))


def answers(marks, fact=SIX_EIGHTS, *, at=NOW, choices=0, seconds=4.0):
    """A mark is y (right), n (missed) or h (right with help)."""
    return [
        Asked(
            str(number),
            at - len(marks) + number,
            skill_of(*fact),
            *fact,
            choices,
            (Attempt("", mark != "n", seconds, "picture" * (mark == "h")),),
        )
        for number, mark in enumerate(marks)
    ]


def chance(record, fact=SIX_EIGHTS, age=9, now=NOW):
    return Estimate(record, age, now).chance(*fact)


def verdict(record, skill=Skill.TABLES_6_TO_9, age=9):
    return Estimate(record, age, NOW).skill(skill).verdict


def test_age_and_known_difficulty_come_first():
    assert chance([], age=5) < chance([], age=8) < chance([], age=11)
    assert chance([]) < chance([], ("x", (6, 6))) < chance([], ("x", (2, 3)))
    assert chance([]) < 0.6 and chance([], ("x", (1, 12))) > 0.9


@pytest.mark.parametrize(
    ("age", "fact", "published"),
    [(4, ("+", (1, 1)), 0.86), (4, ("+", (3, 3)), 0.48), (9, SIX_EIGHTS, 0.37)],
)
def test_starting_guesses_agree_with_what_is_published(age, fact, published):
    assert chance([], fact, age) == pytest.approx(published, abs=0.05)
    assert chance([], ("x", (1, 12))) > 0.95


def test_a_product_tells_most_about_its_own_divisions():
    def fall(fact):
        return chance([], fact) - chance(answers("nnnnnn"), fact)

    assert fall(("/", (48, 8))) > fall(("/", (56, 8))) > fall(("/", (63, 7))) > 0


def test_an_answer_tells_most_about_its_nearest_neighbours():
    def fall(fact):
        before, after = chance([], fact), chance(answers("nnnnnn"), fact)
        return (before / (1 - before)) / (after / (1 - after))

    falls = [fall(f) for f in [("x", (8, 6)), ("x", (6, 7)), ("x", (3, 4)), ("-", (13, 8))]]
    assert falls == sorted(set(falls), reverse=True) and falls[-1] > 1


def test_any_order_of_merging_gives_the_very_same_estimate():
    random = Random(1)
    facts = [
        (random.choice("+-x"), (random.randrange(10), random.randrange(10))) for _ in range(80)
    ]
    times = [NOW, NOW - 9 * DAY, NOW - 9 * DAY, NOW + YEAR]
    record = [
        asked
        for fact in facts
        for asked in answers(random.choices("ynh", k=3), fact, at=random.choice(times))
    ]
    first = Estimate(record, 8, NOW)
    for _ in range(5):
        other = Estimate(random.sample(record, len(record)), 8, NOW)
        assert [other.chance(*f) for f in facts] == [first.chance(*f) for f in facts]
        assert other.weak_skills() == first.weak_skills()


def test_old_answers_fade():
    old = NOW - 50 * DAY
    improved = answers("n" * 20, at=old) + answers("y" * 20)
    worsened = answers("y" * 20, at=old) + answers("n" * 20)
    assert chance(improved) > 0.6 > 0.4 > chance(worsened)
    assert chance(answers("nnnn")) < chance(answers("nnnn", at=old)) < chance([])
    assert verdict(answers("n" * 60) + answers("y" * 120, at=NOW + 200)) is Verdict.SOUND


@pytest.mark.parametrize("error", [-25 * YEAR, 70 * YEAR])
def test_one_wrong_clock_neither_wipes_nor_rules_the_record(error):
    good = [asked for week in range(8) for asked in answers("y" * 9 + "n", at=NOW - week * 7 * DAY)]
    truly = chance(good + answers("n" * 6, at=NOW - 28 * DAY))
    assert chance(good + answers("n" * 6, at=NOW + error)) == pytest.approx(truly, abs=0.05)
    assert chance(good, now=NOW + error) == pytest.approx(chance(good), abs=0.02)


def test_right_answers_count_for_less_when_they_could_be_guessed():
    assert chance(answers("y" * 6, choices=2)) < chance(answers("y" * 6))
    assert chance(answers("yn" * 20, choices=2)) < 0.3 < 0.45 < chance(answers("yn" * 20))
    assert verdict(answers("nyyyy" * 8)) is Verdict.SOUND
    assert verdict(answers("nyyyy" * 8, choices=2)) is Verdict.GROWING
    assert Estimate([], 3, NOW).chance(*SIX_EIGHTS, 2) > 0.5


def test_slaps_speed_and_forced_choices_change_nothing():
    match = ("match", (3,))
    assert chance(answers("n" * 30, ("slap", (3, 3))), match) == chance([], match)
    assert chance(answers("y" * 30, choices=1)) == chance([])
    assert chance(answers("yyn", seconds=90)) == chance(answers("yyn", seconds=1))


def test_help_counts_between_right_and_missed():
    assert chance(answers("nnnn")) < chance(answers("hhhh")) < chance(answers("yyyy"))


def test_nothing_is_said_on_too_few_answers():
    for given in ("nn", "y" * 7, "ynynyny"):
        assert Estimate(answers(given), 9, NOW).skill(Skill.TABLES_6_TO_9) == (
            Verdict.TOO_FEW,
            None,
        )
    assert verdict(answers("nynn")) is Verdict.WEAK
    assert verdict(answers("n" * 10)) is Verdict.WEAK
    assert verdict(answers("n" * 10, choices=2)) is Verdict.TOO_FEW
    assert verdict(answers("n" * 10, at=NOW - YEAR)) is Verdict.TOO_FEW


@pytest.mark.parametrize("age", [3, 7, 11, None])
def test_skills_are_named_from_the_answers_at_any_age(age):
    record = answers("nny" * 10) + answers("y" * 30, ("+", (2, 3))) + answers("n", ("x", (7, 9)))
    estimate = Estimate(record, age, NOW)
    assert estimate.weak_skills() == [Skill.TABLES_6_TO_9]
    assert estimate.sound_skills() == [Skill.ADDING_WITHIN_10]
    assert estimate.skill(Skill.TABLES_6_TO_9).chance == pytest.approx(1 / 3, abs=0.12)


@pytest.mark.parametrize("fact", [("?", ()), ("+", (10**400, -1)), ("<", (0, 0)), ("x", (7,))])
def test_odd_questions_from_a_file_still_give_a_chance(fact):
    assert 0 < chance(answers("yn" * 9, fact, choices=-3), fact) < 1
