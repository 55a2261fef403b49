import json
from collections import Counter

import pytest

from benchmarks.play_through import play_through
from cardtable.coach.check_plan import checked_facts
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.play.players import Player
from cardtable.school.child.chosen_deals import deal_lesson_deck
from cardtable.school.child.history import history_of
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.lessons import Lesson, first_check, parse_lesson
from cardtable.school.pupils import Pupil
from cardtable.words import Problem

THREES = tuple(Fact("x", (3, n)) for n in range(3, 11))
COUNTS = tuple(Fact("count", (n,)) for n in range(1, 6))


def asked(laptop, deck, version="usual", seed=0):
    host = deal_lesson_deck(history_of(laptop), Player(), deck, version, seed)
    return play_through(host).questions


def test_a_lesson_keeps_its_deck_its_skill_and_each_pupils_version():
    deck = LessonDeck({"easier": COUNTS, "usual": (*THREES, Fact("/", (12, 3)), Fact("<", (2, 5)))})
    lesson = Lesson(deck=deck, skill=Skill.TABLES_3_4, versions={"a" * 8: "harder"})
    assert parse_lesson(lesson.to_json().encode()) == lesson
    assert lesson.version_of(Pupil("a" * 8, version="easier")) == "harder"
    assert lesson.version_of(Pupil("b" * 8, version="easier")) == "easier"


@pytest.mark.parametrize(
    "deck", [{"usual": "3x4 40x40"}, {"usual": ""}, {"checks": ["thirds"]}, {"checks": ["what"]}]
)
def test_a_deck_that_cards_cannot_ask_is_refused(deck):
    with pytest.raises(Problem, match="cannot ask"):
        parse_lesson(json.dumps({"format": 1, "deck": deck}).encode())


def test_a_warm_up_asks_the_facts_of_the_childs_version(laptop):
    deck = LessonDeck({"easier": COUNTS, "usual": THREES})
    assert all(3 in each.operands for each in asked(laptop, deck, "harder"))
    assert max(max(each.operands) for each in asked(laptop, deck, "easier")) <= 5


def test_a_check_asks_its_skills_evenly(laptop):
    skills = Skill.MAKING_10, Skill.CROSSING_TEN, Skill.TABLES_3_4, Skill.DIVIDING_11_12
    lesson = parse_lesson(first_check([*skills, Skill.THIRDS]).to_json().encode())
    counts = Counter(each.skill for each in asked(laptop, lesson.deck))
    assert set(counts) == set(skills)
    assert max(counts.values()) - min(counts.values()) <= 2


@pytest.mark.parametrize("skill", list(filter(checked_facts, Skill)))
def test_a_check_of_one_skill_asks_it(laptop, skill):
    assert sum(each.skill is skill for each in asked(laptop, first_check([skill]).deck)) >= 11
