import pytest

from benchmarks.play_through import play_through
from cardtable.coach.skills import Skill
from cardtable.engine.match import Match
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.school.lessons import parse_lesson
from cardtable.school.reports.ready_made_lessons import READY_MADE, lesson_for
from tests.strategies import random_play

# Their games ask about the counts, and so record the answers under another skill.
COUNTED_ON_THE_WAY = (Skill.COUNTING_TO_5, Skill.COUNTING_TO_10)
BEYOND_20 = (Skill.ADDING_BEYOND_20, Skill.SUBTRACTING_BEYOND_20)
NEVER_ASKED = pytest.mark.xfail(strict=True, reason="a child who makes 20 never goes past it")


def test_every_skill_that_a_step_asks_has_a_lesson():
    assert set(Skill) - set(READY_MADE) == {
        Skill.OTHER,
        Skill.MULTIPLYING_FURTHER,
        Skill.DIVIDING_FURTHER,
    }


@pytest.mark.parametrize(
    "skill", [pytest.param(s, marks=[NEVER_ASKED] * (s in BEYOND_20)) for s in READY_MADE]
)
def test_a_ready_made_lesson_asks_about_its_skill(skill):
    lesson = parse_lesson(lesson_for(skill).to_json().encode())
    setups = [Setup(each.game, usual_players(each.game)) for each in lesson.activities]
    sittings = (play_through(begin(setup, seed)) for seed in range(8) for setup in setups)
    asked = (question.skill for each in sittings for question in each.questions)
    assert (Skill.COMPARING if skill in COUNTED_ON_THE_WAY else skill) in asked


@pytest.mark.parametrize(
    ("skill", "version", "tables", "most_outside"),
    [
        (Skill.TABLES_1_2_5_10, "easier", {1, 2, 10}, 0),
        (Skill.TABLES_1_2_5_10, "usual", {1, 2, 5, 10}, 0),
        (Skill.TABLES_3_4, "usual", {3, 4}, 1),
        (Skill.TABLES_6_TO_9, "usual", {6, 7, 8, 9}, 0),
    ],
)
def test_a_lesson_of_times_tables_practises_its_own(skill, version, tables, most_outside):
    (activity,) = parse_lesson(lesson_for(skill).to_json().encode()).activities
    game, met = activity.versions[version].game, set()
    for seed in range(40):
        match = Match(game, seed)
        list(random_play(match))
        assert sum(game.scores(match.state)) == len(game.deck)
        for seat in game.seats:
            pairs = [{card.value for card in m.args} for m in match.moves if m.seat == seat]
            assert sum(not pair & tables for pair in pairs) <= most_outside
            met.update(*pairs)
    assert met > tables


def test_a_lesson_has_an_easier_version_unless_its_games_are_at_their_first_step():
    without = set()
    for skill in READY_MADE:
        games = [
            (each.version_for("easier").game, each.game) for each in lesson_for(skill).activities
        ]
        if all(easier.options == usual.options for easier, usual in games):
            without.add(skill)
        assert all(e.options.get("target", 0) <= u.options.get("target", 0) for e, u in games)
    # No earlier step than Tressette's last has thirds.
    assert without - {Skill.THIRDS} == {
        Skill.COUNTING_TO_5,
        Skill.COUNTING_BEYOND_10,
        Skill.FIVES_AND_TENS,
        Skill.TAKING_TRICKS,
    }
