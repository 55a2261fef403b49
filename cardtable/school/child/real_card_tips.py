"""Suggests one thing for a parent to try with an ordinary pack, from what the child finds hard."""

from collections import Counter
from collections.abc import Sequence

from cardtable.coach.estimate import Estimate
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill, skill_of
from cardtable.words import Msg, msg

_COUNT = msg("Turn up a card from ace to 5. Your child puts a button on each pip, counting aloud.")
_COMPARE = msg("Each turn up a number card. Your child says which has more, and how they know.")
_ADD = msg("Turn up two cards from ace to 5. Your child starts at the larger one and counts on.")
_TEN = msg("Lay out twelve number cards, face up. Take turns to pick two that make 10.")
_DOUBLE = msg("Turn up a number card. Your child finds its twin and says what the two make.")
_CROSS = msg("Turn up two cards from 6 to 9, and add them by making 10 first: 8 + 7 is 8 + 2 + 5.")
_TAKE = msg(
    "Start at 20. Take turns to turn up a number card and take it away, for as long as you can."
)
_SIGNS = msg("Black cards add and red cards take away. Turn up five, saying the total after each.")
_TIMES = msg("Pick one times table. Turn up number cards, and take turns to multiply each by it.")
_SHARE = msg(
    "Turn up two cards, and hide one. Say their product: your child finds the hidden card."
)
_DIGITS = msg("Each turn up two cards below 10, as tens and ones. Who has more, and by how much?")
_FRACTION = msg(
    "Each turn up two cards, and lay the smaller over the larger. Whose fraction is more?"
)
_HEAPS = msg("Grab a heap of cards and guess how many. Check by stacking them in threes or tens.")

_TO_TRY = {
    Skill.COUNTING_TO_5: _COUNT,
    Skill.COUNTING_TO_10: _COMPARE,
    Skill.COUNTING_BEYOND_10: _HEAPS,
    Skill.COMPARING: _COMPARE,
    Skill.MATCHING: _COUNT,
    Skill.ADDING_WITHIN_10: _ADD,
    Skill.MAKING_10: _TEN,
    Skill.DOUBLES: _DOUBLE,
    Skill.CROSSING_TEN: _CROSS,
    Skill.ADDING_WITHIN_20: _CROSS,
    Skill.ADDING_BEYOND_20: _CROSS,
    Skill.THREE_ADDENDS: _TEN,
    Skill.SUBTRACTING_WITHIN_10: _TEN,
    Skill.SUBTRACTING_ACROSS_TEN: _TAKE,
    Skill.SUBTRACTING_WITHIN_20: _TAKE,
    Skill.SUBTRACTING_BEYOND_20: _TAKE,
    Skill.NEGATIVES: _SIGNS,
    Skill.TABLES_1_2_5_10: _TIMES,
    Skill.TABLES_3_4: _TIMES,
    Skill.TABLES_6_TO_9: _TIMES,
    Skill.MULTIPLYING_FURTHER: _TIMES,
    Skill.TABLES_11_12: _TIMES,
    Skill.DIVIDING_1_2_5_10: _SHARE,
    Skill.DIVIDING_3_4: _SHARE,
    Skill.DIVIDING_6_TO_9: _SHARE,
    Skill.DIVIDING_11_12: _SHARE,
    Skill.DIVIDING_FURTHER: _SHARE,
    Skill.TENS_AND_ONES: _DIGITS,
    Skill.FRACTIONS: _FRACTION,
    Skill.FIVES_AND_TENS: _HEAPS,
    Skill.THIRDS: _HEAPS,
    Skill.TAKING_TRICKS: _COMPARE,
}
_NEGATIVES_FROM_AGE = 9
_FROM_AGE = {11: _SIGNS, 8: _TIMES, 7: _CROSS, 6: _TEN, 5: _ADD, 4: _COMPARE, 0: _COUNT}


def skills_for_home(estimate: Estimate) -> list[Skill]:
    """The weak ones. A young child who builds 3 − 9 has no need to practise negative numbers."""
    is_too_young = estimate.age is not None and estimate.age < _NEGATIVES_FROM_AGE
    return [s for s in estimate.weak_skills() if not (s is Skill.NEGATIVES and is_too_young)]


def to_try(estimate: Estimate, missed: Sequence[Fact] = ()) -> tuple[Skill | None, Msg]:
    """With its skill: the weakest, or else that of most `missed` facts. With neither, by age."""
    slips = Counter(skill_of(*fact) for fact in missed)
    for skill in (*skills_for_home(estimate), *(skill for skill, _ in slips.most_common())):
        if skill in _TO_TRY:
            return skill, _TO_TRY[skill]
    return None, next(words for age, words in _FROM_AGE.items() if (estimate.age or 6) >= age)
