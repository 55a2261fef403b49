import json
import os
from contextlib import suppress

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.games import GAMES, new_game
from cardtable.school.child.offers import offers, setup_of
from cardtable.school.lessons import Activity, Lesson, Version, parse_lesson
from cardtable.school.pupils import EASIER, HARDER, USUAL, Pupil
from cardtable.words import Problem
from tests.damage import damaged
from tests.school.folders import look, teacher_at
from tests.strategies import rule_sets


def addemup(target, **more):
    return Version(new_game("addemup", 2, {"target": target}), **more)


ZOE = Pupil("zoe00001", "Zoé", "Hart", "2B", version=EASIER)
SAM = Pupil("sam00001", "Sam", "Berg", "2B", version=HARDER)
SUMS = Activity({USUAL: addemup(12), EASIER: addemup(8), HARDER: addemup(19, opponents="medium")})
LESSON = Lesson(title="Résumé", activities=(SUMS,), minutes=10, seed=5, pupils=(ZOE, SAM))


@settings(max_examples=40)
@given(st.sampled_from(list(GAMES)).flatmap(rule_sets))
def test_any_rules_survive_the_file(game):
    lesson = evolve(LESSON, activities=(Activity({USUAL: Version(game)}, "Ours"),))
    read = parse_lesson(lesson.to_json().encode())
    assert read.to_json() == lesson.to_json()
    assert read.activities[0].game.options == game.options


@pytest.mark.parametrize("code", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_saved_again_by_notepad_reads_the_same(code):
    assert parse_lesson(LESSON.to_json().replace("\n", "\r\n").encode(code)).mark == LESSON.mark


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Cardtable"),
        ({"activities": []}, "from 1 to 6"),
        ({"minutes": 121}, '"minutes" must be from 0 to 120'),
        ({"hints": "yes"}, '"hints" must be true or false'),
        ({"pupils": [{"id": "../../etc"}]}, "not an id"),
        ({"activities": [{"game": "poker", "versions": {"usual": {"players": 2}}}]}, "poker"),
    ],
)
def test_a_bad_lesson_names_its_fault(change, cause):
    with pytest.raises(Problem, match=cause):
        parse_lesson(json.dumps(json.loads(LESSON.to_json()) | change).encode())


@settings(max_examples=200)
@given(damaged(LESSON.to_json()) | st.binary())
def test_any_file_is_a_playable_lesson_or_a_problem(data):
    with suppress(Problem):
        lesson = parse_lesson(data)
        assert parse_lesson(lesson.to_json().encode()).mark == lesson.mark
        assert all(setup_of(each.version_for(EASIER)).players for each in lesson.activities)


@pytest.mark.parametrize(
    ("playing", "target", "opponent"),
    [((), 12, "easy"), ((SAM,), 19, "medium"), ((SAM, ZOE), 8, "easy")],
)
def test_a_group_gets_its_version_and_a_mixed_pair_the_easier(laptop, playing, target, opponent):
    laptop.set_lesson(LESSON)
    laptop.sign_in(playing)
    (offer,) = offers(laptop)
    setup = offer.setup(laptop, 1)
    assert (setup.game.options["target"], setup.players[1].kind) == (target, opponent)


def test_a_version_made_the_same_as_the_usual_one_is_dropped():
    assert set(SUMS.with_version(EASIER, addemup(12)).versions) == {USUAL, HARDER}


@pytest.fixture
def folder(laptop, tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    laptop.change_school_settings(class_folder=str(folder))
    (folder / "class-lesson.cardlesson").write_text(LESSON.to_json(), "utf-8")
    look(laptop)
    return folder


def test_the_class_folder_brings_the_lesson_and_its_pupils(laptop, folder):
    assert laptop.lesson.title == "Résumé"
    assert [each[:6] for each in laptop.pupils.all()] == [SAM[:6], ZOE[:6]]


def test_the_lesson_outlasts_the_stick_but_not_its_withdrawal(laptop, folder):
    away = folder.rename(folder.with_name("away"))
    look(laptop)
    assert laptop.lesson
    away.rename(folder)
    (folder / "copied.cardlesson").write_text(LESSON.to_json(), "utf-8")
    teacher_at(laptop).end_lesson(laptop.classes.current.id)
    look(laptop)
    assert laptop.lesson is None
    assert [path.suffix for path in folder.glob("*.*")] == [".ended"] * 2


def test_a_lesson_ended_here_stays_ended_until_there_is_another(laptop, folder):
    laptop.set_lesson(None)
    look(laptop)
    assert laptop.lesson is None
    from_the_future = folder / "old.cardlesson"
    from_the_future.write_text(LESSON.to_json(), "utf-8")
    os.utime(from_the_future, (4e9, 4e9))
    teacher_at(laptop).hand_out(laptop.classes.current.id, evolve(LESSON, title="Tuesday"))
    look(laptop)
    assert laptop.lesson.title == "Tuesday"


def test_a_broken_lesson_is_named_and_the_last_one_goes_on(laptop, folder):
    next(folder.glob("*.*")).write_text("{")
    (folder / "._twin.cardlesson").write_bytes(bytes(9))
    look(laptop)
    assert laptop.lesson.title == "Résumé"
    assert "class-lesson.cardlesson" in str(*laptop.take_notices())
