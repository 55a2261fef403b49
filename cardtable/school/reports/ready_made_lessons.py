"""A lesson for each skill, from the steps and targets that ask the most of its questions."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.school.child.offers import version_of
from cardtable.school.lessons import Activity, Lesson, Version, new_lesson
from cardtable.school.pupils import EASIER, HARDER, USUAL


class _Game(NamedTuple):
    """Each version is a step's key, and perhaps a target or tables. An empty one is as usual."""

    name: str
    easier: str
    usual: str
    harder: str


READY_MADE = {
    # These two games have a child count the shapes, but record the comparison or the match.
    Skill.COUNTING_TO_5: [
        _Game("war", "", "to-4", "to-7"),
        _Game("one-two-three", "", "to-4", "all"),
    ],
    Skill.COUNTING_TO_10: [
        _Game("war", "to-4", "to-7", "all"),
        _Game("one-two-three", "to-4", "all", ""),
    ],
    Skill.COUNTING_BEYOND_10: [
        _Game("briscola", "", "plain", "trumps"),
        _Game("tressette", "", "cards", "eights"),
    ],
    Skill.COMPARING: [_Game("war", "to-4", "to-7", "all")],
    Skill.MATCHING: [
        _Game("dernier", "colour", "value", "skip"),
        _Game("one-two-three", "to-4", "all", ""),
    ],
    Skill.ADDING_WITHIN_10: [_Game("six-up", "2x2 6", "2x2 8", "2x3 8")],
    Skill.MAKING_10: [
        _Game("six-up", "2x2 6", "2x2 10", "2x3 10"),
        _Game("addemup", "2x4 6", "2x4 10", "3x4 10"),
    ],
    Skill.DOUBLES: [
        _Game("six-up", "2x2 4", "2x2 6", "2x2 12"),
        _Game("addemup", "2x4 12", "2x4 20", ""),
    ],
    Skill.CROSSING_TEN: [
        _Game("six-up", "2x2 10", "2x2 12", "2x3 12"),
        _Game("addemup", "2x4 10", "2x4 12", "3x4 12"),
    ],
    Skill.ADDING_WITHIN_20: [
        _Game("six-up", "2x3 15", "2x3 18", "3x4 18"),
        _Game("addemup", "2x4 12", "2x4 20", "3x4 20"),
    ],
    Skill.ADDING_BEYOND_20: [
        _Game("addemup", "2x4 20", "3x4 20", ""),
        _Game("briscola", "", "points", ""),
    ],
    Skill.THREE_ADDENDS: [_Game("six-up", "2x3 12", "2x3 15", "3x4 15")],
    Skill.SUBTRACTING_WITHIN_10: [_Game("addemup", "2x4 4", "2x4 6", "3x4 6")],
    Skill.SUBTRACTING_ACROSS_TEN: [_Game("addemup", "2x4 6", "2x4 8", "3x4 8")],
    Skill.SUBTRACTING_WITHIN_20: [_Game("addemup", "2x4 8", "2x4 12", "3x4 12")],
    Skill.SUBTRACTING_BEYOND_20: [_Game("addemup", "2x4 12", "2x4 20", "3x4 20")],
    Skill.NEGATIVES: [_Game("addemup", "red 4", "red 8", "red 12")],
    Skill.TABLES_1_2_5_10: [_Game("product", "product 1-2-10", "product 1-2-5-10", "product 3-4")],
    Skill.TABLES_3_4: [_Game("product", "product 1-2-5-10", "product 3-4", "product 6-7-8-9")],
    Skill.TABLES_6_TO_9: [_Game("product", "product 3-4", "product 6-7-8-9", "")],
    Skill.FIVES_AND_TENS: [_Game("whist", "", "five", "eleven")],
    Skill.THIRDS: [_Game("tressette", "", "thirds", "")],
    Skill.TAKING_TRICKS: [_Game("briscola", "", "plain", "trumps")],
}


# These skills have small sums and large ones. The small ones' lessons have no target above 10.
_UP_TO_10 = {
    Skill.DOUBLES: [_Game("six-up", "2x2 4", "2x2 6", "2x2 10")],
    Skill.THREE_ADDENDS: [_Game("six-up", "2x3 8", "2x3 10", "3x4 10")],
}


def lesson_for(skill: Skill, missed: Sequence[Fact] = ()) -> Lesson:
    """Children who missed only sums to 10 are not given larger ones."""
    is_small = missed and all(sum(each.operands) <= 10 for each in missed)
    games = READY_MADE | _UP_TO_10 if is_small else READY_MADE
    return new_lesson([_activity(each) for each in games[skill]], str(skill.label))


def _activity(game: _Game) -> Activity:
    written = {EASIER: game.easier, USUAL: game.usual, HARDER: game.harder}
    return Activity({key: _version(game.name, text) for key, text in written.items() if text})


def _version(game: str, text: str) -> Version:
    key, _, aim = text.partition(" ")
    kind = GAMES[game]
    setup = Setup.first(kind).at_step(next(step for step in kind.ladder if step.key == key))
    if aim:
        setup = setup.with_options({"target": int(aim)} if aim.isdigit() else {"tables": aim})
    return version_of(setup)
