"""Makes a lesson for each skill, from the steps and targets that ask its questions most."""

from collections.abc import Sequence

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES
from cardtable.games.materials import LessonStep, own_materials
from cardtable.play.setup import Setup
from cardtable.school.child.offers import version_of
from cardtable.school.lessons import Activity, Lesson, Version, new_lesson
from cardtable.school.pupils import EASIER, HARDER, USUAL


def _games_for(skill: Skill) -> list[type[AnyGame]]:
    games = (kind for kind in GAMES.values() if skill in own_materials(kind).lessons)
    return sorted(games, key=lambda kind: (kind.about.from_age, kind.name))


# The games of each skill's lesson, with the one for the youngest children first.
READY_MADE = {skill: games for skill in Skill if (games := _games_for(skill))}


def lesson_for(skill: Skill, missed: Sequence[Fact] = ()) -> Lesson:
    """Children who missed only sums to 10 are not given larger ones."""
    games = {kind: own_materials(kind) for kind in READY_MADE[skill]}
    chosen = {kind: each.lessons[skill] for kind, each in games.items()}
    if missed and all(sum(each.operands) <= 10 for each in missed):
        small = {kind: each.small_lessons.get(skill) for kind, each in games.items()}
        chosen = {kind: steps for kind, steps in small.items() if steps} or chosen
    activities = []
    for kind, steps in chosen.items():
        versions = zip((EASIER, USUAL, HARDER), steps, strict=True)
        activities.append(Activity({key: _version(kind, each) for key, each in versions if each}))
    return new_lesson(activities, str(skill.label))


def _version(kind: type[AnyGame], wanted: LessonStep) -> Version:
    setup = Setup.first(kind).at_step(next(step for step in kind.ladder if step.key == wanted.key))
    return version_of(setup.with_options(wanted.options) if wanted.options else setup)
