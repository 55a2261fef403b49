"""Finds the skills that come before and after another, and a deal that shows a fact."""

from contextlib import suppress

from cardtable.coach.difficulty import STRANDS, usual_age
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES, new_game
from cardtable.games.materials import own_materials
from cardtable.play.deals import Deal
from cardtable.words import Problem

_UNDOES = {
    Skill.SUBTRACTING_WITHIN_10: Skill.ADDING_WITHIN_10,
    Skill.SUBTRACTING_WITHIN_20: Skill.ADDING_WITHIN_20,
    Skill.SUBTRACTING_ACROSS_TEN: Skill.CROSSING_TEN,
    Skill.DIVIDING_1_2_5_10: Skill.TABLES_1_2_5_10,
    Skill.DIVIDING_3_4: Skill.TABLES_3_4,
    Skill.DIVIDING_6_TO_9: Skill.TABLES_6_TO_9,
    Skill.DIVIDING_11_12: Skill.TABLES_11_12,
}


def skills_before(skill: Skill) -> list[Skill]:
    """Lists those that it rests on, the nearest first: the one that it undoes, then its strand."""
    strand = next(each for each in STRANDS if skill in each)
    earlier = [each for each in strand if usual_age(each) < usual_age(skill)]
    undone = [_UNDOES[skill]] if skill in _UNDOES else []
    return undone + sorted(earlier, key=usual_age, reverse=True)


def skill_after(skill: Skill) -> Skill:
    """The next in its strand. The last is followed by itself."""
    strand = next(list(each) for each in STRANDS if skill in each)
    later = [each for each in strand[strand.index(skill) + 1 :] if each is not Skill.OTHER]
    return later[0] if later else skill


def deal_for(fact: Fact) -> Deal | None:
    """Returns a deal whose first cards lead to the fact, or None if no game can show it."""
    for name, kind in GAMES.items():
        if wanted := own_materials(kind).deal_for(fact):
            # The game refuses a target or a card that it does not have.
            with suppress(Problem):
                deal = Deal.of(new_game(name, 2, wanted.options))
                for place, values in zip(deal.places, wanted.values, strict=False):
                    deal = deal.with_typed(place, " ".join(map(str, values)))
                return deal
    return None
