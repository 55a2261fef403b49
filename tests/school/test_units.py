"""Plays every version of every lesson, and checks that it asks what the lesson is about."""

from datetime import date, timedelta

import pytest

from benchmarks.play_through import is_calculation, play_through
from cardtable.coach.check_plan import checked_facts
from cardtable.coach.deck_plan import facts_in
from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.play.players import Player
from cardtable.play.starting import begin
from cardtable.school.child.chosen_deals import deal_lesson_deck
from cardtable.school.child.history import History
from cardtable.school.child.offers import setup_of
from cardtable.school.lesson_words import version_lines
from cardtable.school.lessons import parse_lesson
from cardtable.school.planned_lessons import PlannedLessons
from cardtable.school.pupils import VERSIONS
from cardtable.school.reports.follow_ups import deal_for
from cardtable.school.units.catalogue import PLANS, TAUGHT_SKILLS, UNITS, plan_for
from cardtable.school.years import YEAR_NAMES, age_in, main_skills

# My deck cannot ask these, so their warm-ups hold the facts that they lean on.
NOT_ON_A_DECK = (
    Skill.MATCHING,
    Skill.THREE_ADDENDS,
    Skill.TENS_AND_ONES,
    Skill.FRACTIONS,
    Skill.NEGATIVES,
)
QUICK = ("table-3", "tables-3-4-8", "near-doubles", "making-10", "counting-to-10")


def share(sittings, holds):
    """Of the calculations, or of all the questions where there are none."""
    questions = [each for sitting in sittings for each in sitting.questions]
    questions = list(filter(is_calculation, questions)) or questions
    return sum(holds(Fact(e.operation, e.operands)) for e in questions) / len(questions)


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=[pytest.mark.slow] * (key not in QUICK)) for key in PLANS]
)
def test_each_version_mostly_asks_what_its_lesson_is_about(laptop, key):
    plan = PLANS[key]
    lesson = parse_lesson(plan.lesson().to_json().encode())
    history = History(laptop.database, "nobody00", age_in(plan.year))
    for version in VERSIONS:
        setup = setup_of(lesson.activities[0].versions[version])
        games = [play_through(begin(setup, seed)) for seed in range(6)]
        assert share(games, plan.focus.holds) > 0.5, version
        deck = [play_through(deal_lesson_deck(history, Player(), lesson.deck, version, 1))]
        if plan.skill in NOT_ON_A_DECK:
            own = lesson.deck.facts[version]
            assert share(deck, lambda fact, own=own: fact_of(*fact) in own) > 0.5, version
        elif plan.skill is Skill.MAKING_10:  # two such pairs would tie, so a round has just one
            assert share(deck, plan.focus.holds) == 0.5, version
        else:
            assert share(deck, plan.focus.holds) > 0.5, version


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_lesson_has_its_way_and_three_versions_that_can_be_told_apart(plan):
    lesson = plan.lesson()
    assert plan.way or (plan.year == 0 and deal_for(plan.example))
    assert len(set(lesson.deck.facts.values())) == 3
    assert len({tuple(version_lines(lesson.activities[0], key)) for key in VERSIONS}) == 3


def test_every_year_has_a_unit_and_every_skill_of_a_first_check_has_a_lesson():
    assert len(UNITS) == len(YEAR_NAMES) and len(PLANS) == sum(map(len, UNITS))
    for year, unit in enumerate(UNITS):
        assert len(unit) in (6, 7) and {plan.year for plan in unit} == {year}
        assert all(skill in TAUGHT_SKILLS and checked_facts(skill) for skill in main_skills(year))


def test_by_year_4_the_warm_ups_have_held_every_sum_of_two_digits_and_every_product():
    held = {f for unit in UNITS[:5] for plan in unit for w in plan.warm_ups for f in w.on_a_deck()}
    highest = {"+": 9, "x": 12}
    facts = (each for each in facts_in(list(Skill)) if each.operation in highest)
    wanted = {f for f in facts if 1 <= min(f.operands) <= max(f.operands) <= highest[f.operation]}
    assert wanted - held <= {Fact("x", (1, 1))}


def test_a_table_s_warm_up_spends_no_question_on_zero():
    facts = PLANS["table-3"].lesson().deck.facts_for("easier")
    assert sorted(each.result for each in facts) == [3, 6, 9, 12, 15, 18]


def test_the_lesson_for_a_skill_has_the_missed_facts_and_is_near_the_year():
    assert plan_for(Skill.TABLES_6_TO_9, [Fact("x", (7, 8)), Fact("x", (7, 7))], 4).key == "table-7"
    assert plan_for(Skill.CROSSING_TEN, year=2).key == "adding-across-ten"
    assert plan_for(Skill.CROSSING_TEN, year=5).key == "choosing-a-way"


def test_a_planned_lesson_is_due_on_its_day_and_for_its_class_alone(laptop):
    planned, lesson, today = PlannedLessons(laptop), PLANS["table-3"].lesson(), date.today()
    group = planned.add("class001", lesson, today, ["pupil001"])
    everybody = planned.add("class001", lesson, today)
    planned.add("class001", lesson, today + timedelta(2))
    planned.add("class001", lesson, today - timedelta(1))
    planned.add("class002", lesson, today)
    assert [each.key for each in planned.due("class001")] == [everybody, group]
    assert len(planned.of_class("class001")) == 4
