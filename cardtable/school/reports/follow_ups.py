"""Finds the skill that follows another, and a deal that shows a fact."""

from contextlib import suppress

from cardtable.coach.difficulty import STRANDS
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES, new_game
from cardtable.games.materials import own_materials
from cardtable.play.deals import Deal
from cardtable.words import Problem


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
