"""Defines one lesson of a unit, and makes from it the lesson that is handed out."""

from typing import Any, NamedTuple

from attrs import evolve, frozen

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.coach.ways.catalogue import ways_for
from cardtable.coach.ways.way import Way, WayName, equation
from cardtable.engine.options import Options
from cardtable.games import GAMES
from cardtable.play.setup import Setup
from cardtable.school.child.offers import version_of
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.lessons import Activity, Lesson, Version, new_lesson
from cardtable.school.pupils import OLDEST_UNREAD, VERSIONS
from cardtable.school.units.fact_sets import FactSet
from cardtable.school.units.teaching_notes import TeachingNotes
from cardtable.school.years import YEAR_NAMES, age_in
from cardtable.words import Msg, msg


class GameVersions(NamedTuple):
    """Names a game and a step of its ladder, with the options that each version lays over it."""

    name: str
    step: str
    # Easier, usual and harder.
    options: tuple[Options, ...]

    def versions(self) -> dict[str, Version]:
        kind = GAMES[self.name]
        setup = Setup.first(kind).at_step(next(e for e in kind.ladder if e.key == self.step))
        pairs = zip(VERSIONS, self.options, strict=True)
        return {key: version_of(setup.with_options(options)) for key, options in pairs}


def game(name: str, step: str, **options: Any) -> GameVersions:
    """An option is one value for all three versions, or a list with a value for each."""
    lists = {key: each if isinstance(each, list) else [each] * 3 for key, each in options.items()}
    return GameVersions(name, step, tuple({k: v[at] for k, v in lists.items()} for at in range(3)))


@frozen(kw_only=True)
class LessonPlan:
    # It is stored in the lessons that are made from this plan.
    key: str
    year: int
    title: Msg
    # A child's group in this skill decides their version.
    skill: Skill
    # What most of every version's questions are about.
    focus: FactSet
    strand: Msg
    common_core: str
    notes: TeachingNotes
    # What is shown on the whiteboard. With no way, it is two cards to count and compare.
    example: Fact
    way_name: WayName | None = None
    # Easier, usual and harder. Where a deck cannot ask the focus, they are facts that it leans on.
    warm_ups: tuple[FactSet, FactSet, FactSet]
    game: GameVersions

    @property
    def listed_as(self) -> Msg:
        return msg("{option}: {value}", option=YEAR_NAMES[self.year], value=self.title)

    @property
    def way(self) -> Way | None:
        return next((each for each in ways_for(self.example) if each.name == self.way_name), None)

    @property
    def reference(self) -> Msg:
        """A translation keeps England's name for the year."""
        text = msg("England: Year {year}, {strand}. Common Core: {standard}.")
        if not self.year:
            text = msg("England: Reception, {strand}. Common Core: {standard}.")
        return text.fill(year=self.year, strand=self.strand, standard=self.common_core)

    def lesson(self) -> Lesson:
        facts = {key: each.on_a_deck() for key, each in zip(VERSIONS, self.warm_ups, strict=True)}
        made = new_lesson([Activity(self.game.versions())], str(self.title))
        speaks = age_in(self.year) <= OLDEST_UNREAD
        return evolve(made, deck=LessonDeck(facts), skill=self.skill, plan=self.key, voice=speaks)

    @property
    def to_show(self) -> Msg:
        """Says what to show on the whiteboard."""
        if way := self.way:
            fact = equation(self.example, answered=False)
            return msg("{option}: {value}", option=way.name.label, value=fact)
        first, second = self.example.operands
        text = msg("Show the cards {first} and {second}. Count each together, and compare them.")
        return text.fill(first=first, second=second)
