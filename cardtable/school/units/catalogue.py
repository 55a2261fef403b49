"""Finds the units' lessons by key, or by the skill and facts that some children need."""

from collections.abc import Sequence

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.school.lessons import Lesson
from cardtable.school.units.infants import RECEPTION, YEAR_1, YEAR_2
from cardtable.school.units.juniors import YEAR_3, YEAR_4, YEAR_5, YEAR_6
from cardtable.school.units.lesson_plan import LessonPlan

# By year, in the order of teaching.
UNITS = (RECEPTION, YEAR_1, YEAR_2, YEAR_3, YEAR_4, YEAR_5, YEAR_6)
PLANS = {plan.key: plan for unit in UNITS for plan in unit}
TAUGHT_SKILLS = [skill for skill in Skill if any(each.skill is skill for each in PLANS.values())]


def plan_for(skill: Skill, missed: Sequence[Fact] = (), year: int | None = None) -> LessonPlan:
    """Of the skill's lessons, the one that has most of the missed facts, and then the nearest."""

    def distance(plan: LessonPlan) -> tuple[int, int]:
        return -sum(map(plan.focus.holds, missed)), abs(plan.year - (1 if year is None else year))

    return min((each for each in PLANS.values() if each.skill is skill), key=distance)


def lesson_for(skill: Skill, missed: Sequence[Fact] = (), year: int | None = None) -> Lesson:
    """The skill must be one of the `TAUGHT_SKILLS`."""
    return plan_for(skill, missed, year).lesson()
