"""What to do about a skill or a fact: the skill that follows it, and a deal that shows it."""

from contextlib import suppress

from cardtable.coach.difficulty import STRANDS
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import new_game
from cardtable.play.deals import Deal
from cardtable.words import Problem

_LARGEST_CARD = 10


def skill_after(skill: Skill) -> Skill:
    """The next in its strand. The last is followed by itself."""
    strand = next(list(each) for each in STRANDS if skill in each)
    later = [each for each in strand[strand.index(skill) + 1 :] if each is not Skill.OTHER]
    return later[0] if later else skill


def deal_for(fact: Fact) -> Deal | None:
    """One whose first cards lead to the fact. None if no game's cards can show it."""
    with suppress(Problem):
        match fact:
            case "+", (first, second, *more) if len(more) < 2:
                # The players take turns to lay the line.
                return _dealt("six-up", {"target": fact.result}, [first, *more], [second])
            case "-", (first, second):
                start = [_LARGEST_CARD, first - _LARGEST_CARD] if first > _LARGEST_CARD else [first]
                return _dealt("addemup", {"target": first - second}, [*start, second])
            case "x", (first, second):
                return _dealt("product", {}, [first, second])
            case "<" | "=" | ">", (first, second):
                return _dealt("war", {}, [first], [second])
    return None


def _dealt(game: str, options: dict[str, int], *values: list[int]) -> Deal:
    deal = Deal.of(new_game(game, 2, options))
    for place, own in zip(deal.places, values, strict=False):
        deal = deal.with_typed(place, " ".join(map(str, own)))
    return deal
