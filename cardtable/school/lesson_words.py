"""Describes the versions of a lesson's deck and games in a few words, for the desk and paper."""

from cardtable.coach.facts import Fact
from cardtable.coach.operations import DIVIDE, MULTIPLY
from cardtable.games.materials import materials_of
from cardtable.play.setup import target_of
from cardtable.school.child.offers import setup_of
from cardtable.school.lessons import Activity
from cardtable.school.pupils import EASIER, HARDER, USUAL
from cardtable.words import Msg, msg

VERSION_NAMES = {EASIER: msg("Easier"), USUAL: msg("Usual"), HARDER: msg("Harder")}
# The step or the target says these already.
_SAID = ("target", "deck")


def version_lines(activity: Activity, key: str) -> list[str]:
    """Names the step and the target, and then whatever else sets this version apart."""
    version, others = activity.version_for(key), activity.versions.values()
    game, summary = version.game, materials_of(version.game).lesson_summary()
    steps = {(each := setup_of(other).step) and each.key for other in others}
    step = None if None in steps else setup_of(version).step
    lines: list[Msg | str] = [summary or (step.name if step else game.practises)]
    if (target := target_of(game)) is not None:
        lines = [*(lines if step else ()), msg("Make {target}", target=target)]
    said = (*_SAID, *(("fixed", "tables") if summary else ()))
    for option in game.declared if summary or not step or len(steps) == 1 else ():
        value = game.options[option.key]
        if (
            value
            and option.key not in said
            and any(e.game.options[option.key] != value for e in others)
        ):
            both = msg("{option}: {value}", option=option.label, value=option.describe(value))
            lines.append(option.label if value is True else both)
    return list(dict.fromkeys(map(str, lines)))


def _is_trivial(fact: Fact) -> bool:
    numbers = {0, 1} if fact.operation in (MULTIPLY, DIVIDE) else {0}
    return fact.is_calculation and not numbers.isdisjoint((*fact.operands, fact.result))


def some_facts(facts: tuple[Fact, ...], most: int) -> str:
    """Writes a few from across the list, with the first and the last among them."""
    telling = [each for each in facts if not _is_trivial(each)] or list(facts)
    places = sorted({at * (len(telling) - 1) // (most - 1) for at in range(most)})
    chosen = (telling[at] for at in places)
    written = (str(each) if each.can_be_written else str(each.operands[0]) for each in chosen)
    return ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in written)
