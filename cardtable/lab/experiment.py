"""Describes an experiment: which rule sets are played, by whom, and to answer what question."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from attrs import field, frozen

from cardtable.engine.chance import Dice
from cardtable.engine.game import AnyGame
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.option_ranges import OptionRange, ranges_of, with_value
from cardtable.lab.questions import LONGER, SKILL_MATTERS, LabQuestion, questions_of
from cardtable.lab.simulate import Trial
from cardtable.words import Msg, msg

LETTERS = "AB"
# `strong` thinks for too long to play thousands of games.
LEVELS = ("random", "easy", "medium")
# Seeds are short enough to copy from a report, and for a spreadsheet to keep every digit.
SEEDS = 1_000_000

# An answer, or the index of the variant that will be what is sought.
Prediction = Finding | int


class Kind(Enum):
    """Names the four patterns of variation."""

    CONTRAST = "contrast"
    SEPARATION = "separation"
    GENERALISATION = "generalisation"
    FUSION = "fusion"

    @property
    def title(self) -> Msg:
        return _TITLES[self]

    @property
    def has_two_sides(self) -> bool:
        return self in (Kind.CONTRAST, Kind.GENERALISATION)

    @property
    def range_sizes(self) -> tuple[int, ...]:
        """For each option that it varies, the most settings that its chart has room for."""
        return _RANGE_SIZES[self]

    def suits(self, game: AnyGame) -> bool:
        # To generalise, one rule must be left over to change.
        return len(ranges_of(game)) >= len(self.range_sizes) + (self is Kind.GENERALISATION)


_TITLES = {
    Kind.CONTRAST: msg("Compare two games"),
    Kind.SEPARATION: msg("Change one rule step by step"),
    Kind.GENERALISATION: msg("Try one change in many games"),
    Kind.FUSION: msg("Change two rules together"),
}
_RANGE_SIZES = {
    Kind.CONTRAST: (),
    Kind.SEPARATION: (20,),
    Kind.GENERALISATION: (5,),
    Kind.FUSION: (4, 5),
}


class Variant(NamedTuple):
    game: AnyGame
    name: Msg
    # 0 for rules A, and 1 for rules B.
    side: int = 0


def side_name(side: int) -> Msg:
    return msg("Rules {letter}", letter=LETTERS[side])


@frozen(eq=False)
class Experiment:
    kind: Kind
    # Rules A, and rules B if the kind has two sides.
    games: tuple[AnyGame, ...]
    # The keys of the options to vary. Others stand in for any that are missing or cannot vary.
    varied_keys: tuple[str, ...] = ()
    question: LabQuestion = LONGER
    level: str = "easy"
    # How many games of each rule set to begin with.
    count: int = 100
    # It plays on by itself, up to this many games, while the verdict is too close to tell.
    patience: int = 0
    # A ready-made investigation has a title, and may try only some values of an option.
    title: Msg | None = None
    only: Mapping[str, tuple[int, ...]] = field(factory=dict)

    @classmethod
    def about(cls, kind: Kind, game: AnyGame) -> "Experiment":
        """Where a class's own experiment starts: nothing changed yet."""
        options = [key for key in ranges_of(game) if key in game.options]
        if kind.has_two_sides:
            return cls(kind, (game, game))
        return cls(kind, (game,), tuple(options))

    @property
    def heading(self) -> Msg:
        name = self.games[0].about.title
        return self.title or msg("{option}: {value}", option=name, value=self.kind.title)

    @cached_property
    def ranges_on_offer(self) -> dict[str, OptionRange]:
        ranges = ranges_of(*self.games)
        narrowed = {key: ranges[key].within(self.only[key]) for key in self.only.keys() & ranges}
        return ranges | narrowed

    @cached_property
    def ranges(self) -> tuple[OptionRange, ...]:
        offered = self.ranges_on_offer
        keys = dict.fromkeys([*(key for key in self.varied_keys if key in offered), *offered])
        sizes = self.kind.range_sizes
        ranges = [offered[key].thinned(size) for key, size in zip(keys, sizes, strict=False)]
        if len(ranges) == 2:
            down, across = ranges
            row = [with_value(self.games[0], across.key, each.value) for each in across.settings]
            ranges[0] = offered[down.key].fitting(row).thinned(sizes[0])
        return tuple(ranges)

    @property
    def is_possible(self) -> bool:
        return len(self.ranges) == len(self.kind.range_sizes) and len(self.variants) > 1

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        """Every rule set to be played. The sides alternate fastest, then the last option."""
        found: list[tuple[AnyGame, list[Msg], int]] = [
            (game, [side_name(side)] if self.kind.has_two_sides else [], side)
            for side, game in enumerate(self.games)
        ]
        for varied in reversed(self.ranges):
            found = [
                (with_value(game, varied.key, setting.value), [varied.at(setting), *names], side)
                for setting in varied.settings
                for game, names, side in found
            ]
        return tuple(Variant(game, _listed(names), side) for game, names, side in found)

    @property
    def questions(self) -> tuple[LabQuestion, ...]:
        """Those that its games can answer. Skill needs players of its own."""
        every = questions_of(self.games[0])
        return tuple(each for each in every if each is not SKILL_MATTERS or each is self.question)

    def can_answer(self, question: LabQuestion) -> bool:
        return question.measure.compares([variant.game for variant in self.variants])

    def seeks_the_most(self, question: LabQuestion) -> bool:
        """Whether the answer is one of the variants, rather than "more" or "less"."""
        if question.of_fairness or self.kind.has_two_sides:
            return False
        return self.kind is Kind.FUSION or self.ranges[0].ordered

    @property
    def sought(self) -> Msg | None:
        """What a class looks for among the variants, where it predicts by pointing at one."""
        if self.question.of_fairness:
            return self.question.same if self.kind is Kind.FUSION else None
        return self.question.most if self.seeks_the_most(self.question) else None

    @property
    def possible_answers(self) -> list[Finding]:
        """What a class may predict, besides a variant where one is `sought`."""
        if self.sought:
            return [Finding.MORE if self.question.of_fairness else Finding.SAME]
        compared = len(self.variants) - (not self.question.of_fairness)
        single = self.kind is Kind.CONTRAST or compared == 1
        barred = (Finding.UNSURE, Finding.UNLIKE, Finding.MIXED if single else None)
        return [each for each in self.question.answers if each not in barred]

    def predicted(self, prediction: Prediction) -> Msg:
        if isinstance(prediction, Finding):
            return self.question.answers[prediction]
        return self.variants[prediction].name

    def trials(self, seed: int) -> list[Trial]:
        """Each variant has deals of its own, so equal rules differ by chance."""
        skill = self.question is SKILL_MATTERS
        first, others = ("medium", "random") if skill else (self.level, self.level)
        dice = Dice(seed, "variants")
        return [
            Trial(game, (first, *[others] * (game.players - 1)), dice.below(SEEDS**2), skill)
            for game, _, _ in self.variants
        ]


def _listed(names: list[Msg]) -> Msg:
    return msg("{first}, {second}", first=names[0], second=names[1]) if names[1:] else names[0]
