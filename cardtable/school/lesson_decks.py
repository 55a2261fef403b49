"""Defines the deck that a lesson may hold: a warm-up of its own facts, or a first check."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from attrs import Factory, frozen

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.engine.files import Fields, field_of, items_of
from cardtable.school.pupils import USUAL, VERSIONS
from cardtable.words import Problem, msg, quote


@frozen
class LessonDeck:
    """Limits My deck to some facts, or makes it a check of some skills."""

    # By version. A missing one is the same as the usual one.
    facts: Mapping[str, tuple[Fact, ...]] = Factory(dict)
    checks: tuple[Skill, ...] = ()

    def facts_for(self, version: str) -> tuple[Fact, ...]:
        return self.facts.get(version) or self.facts.get(USUAL, ())

    def to_json(self) -> dict[str, Any]:
        facts = {key: " ".join(map(_written, each)) for key, each in self.facts.items()}
        return {"checks": list(self.checks)} if self.checks else facts


def deck_from(fields: Fields) -> LessonDeck:
    if names := items_of(fields, "checks", str):
        return LessonDeck(checks=tuple(map(_checked_skill, dict.fromkeys(names))))
    keys = (key for key in VERSIONS if key in fields or key == USUAL)
    written = {key: field_of(fields, key, str).split() or [""] for key in keys}
    return LessonDeck({key: tuple(map(_read, each)) for key, each in written.items()})


def _written(fact: Fact) -> str:
    """Such as 3x4, 12/3 or 2<5. A card to count is its number alone."""
    return fact.operation.join(map(str, fact.operands))


@cache
def _by_text() -> dict[str, Fact]:
    # Loaded late, so that a laptop with no deck to read starts without the planner.
    from cardtable.coach.check_plan import ONE_CARD_FACTS
    from cardtable.coach.deck_plan import facts_in

    return {_written(fact): fact for fact in (*ONE_CARD_FACTS, *facts_in(list(Skill)))}


def _read(text: str) -> Fact:
    twins = (sign.join(text.split(sign)[::-1]) for sign in "+x")
    found = next(filter(None, map(_by_text().get, (text, *twins))), None)
    if not found:
        raise _not_askable(text)
    return found


def _checked_skill(name: str) -> Skill:
    from cardtable.coach.check_plan import checked_facts

    if name not in list(Skill) or not checked_facts(Skill(name)):
        raise _not_askable(name)
    return Skill(name)


def _not_askable(text: str) -> Problem:
    return Problem(msg('A lesson\'s "deck" cannot ask {value}.', value=quote(text)))
