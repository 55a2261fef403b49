"""Chooses the facts for one child's My deck, and pairs them into rounds of War.

Missed facts and weak skills go in first. The rest are chosen so that about four answers in five
will be right.

The places are filled in this order:
1. Six facts from the skill that most needs practice.
2. One product by 0 or 1, or three after such a miss.
3. Four missed facts that are due.
4. Up to five from each skill near the child's age that has no verdict yet.
5. Four from the next weak skill, and more missed facts, while 78% should still be right.
6. Other due facts, new ones and known ones.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from cardtable.coach.difficulty import fact_of, usual_age
from cardtable.coach.estimate import Estimate, Verdict
from cardtable.coach.facts import Fact
from cardtable.coach.memory import FactStage, Memory, family_of
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT, Comparison
from cardtable.coach.skills import Skill, skill_of
from cardtable.coach.thresholds import AIM
from cardtable.engine.averages import mean
from cardtable.engine.chance import Dice

# An odd number, so that the game cannot be drawn.
ROUNDS = 11
COUNT = "count"
# The values of the cards in the Oiler deck, and in the standard deck with its jacks and queens.
OILER_VALUES, STANDARD_VALUES = range(11), range(1, 13)


class PlannedRound(NamedTuple):
    """Holds the values of the two sides' cards, which never tie."""

    # An `Operation`, COUNT or `Comparison.LESS`. To subtract or divide, a second card is hidden.
    kind: str
    sides: tuple[tuple[int, ...], ...]


class DeckPlan(NamedTuple):
    rounds: list[PlannedRound]
    # Whether the cards are the standard deck's. If not, they are the Oiler deck's.
    is_standard: bool = False


_PLACES = 2 * ROUNDS
# The age at which schools begin each operation.
_BEGUN_AT = {ADD: 5, SUBTRACT: 6, MULTIPLY: 7, DIVIDE: 8}
_ANSWERS_TO_HAVE_MET = 3
# Chances of being right. School goes on with an operation unless it is hopeless, and so do we.
_HOPELESS, _IN_REACH, _READY_EARLY = 0.25, 0.55, 0.75
_READS_DIGITS_AT, _SCHOOL_AGE = 4, 6
# How many facts a deck takes from the child's weakest skill, and from the next.
_FOR_WEAK_SKILLS = (6, 4)
_UNASKED_IN_A_WEAK_SKILL = 2
_TO_TRY_A_SKILL, _TO_TRY_A_RULE = 5, 3
# The odds of a gap in a skill below which one fact a deck is enough to try it.
_WORTH_TRYING = 0.02
# Missed facts are let in until the deck is expected to be this hard, and these few in any case.
_HARDEST, _ALWAYS_RELEARNT = 0.78, 4


def plan_deck(
    estimate: Estimate, memory: Memory, dice: Dice, only: Collection[Fact] = ()
) -> DeckPlan:
    """Plans the rounds in order. With `only`, they hold those facts, as far as cards can."""
    wanted = {fact_of(*fact) for fact in only} & {
        *facts_on(OILER_VALUES),
        *facts_on(STANDARD_VALUES),
    }
    operations = {fact.operation for fact in wanted} or _operations(estimate, memory)
    if not operations:
        return DeckPlan(_before_adding(estimate, dice))
    return _Planner(estimate, memory, dice, operations, wanted).plan()


def facts_in(skills: Collection[Skill]) -> list[Fact]:
    """Lists the facts of these skills that a deck can hold."""
    every = {*facts_on(OILER_VALUES), *facts_on(STANDARD_VALUES)}
    return sorted(fact for fact in every if skill_of(*fact) in skills)


@cache
def facts_on(values: range) -> tuple[Fact, ...]:
    """Lists the facts that two cards of these values can ask, with one of each pair of twins."""
    facts = set[Fact]()
    for operation, (shown, other) in product((ADD, MULTIPLY), product(values, repeat=2)):
        facts.add(fact_of(operation, (shown, other)))
        if shown:  # a zero is never the card that shows
            facts.add(Fact(operation, (other, shown)).inverse)
    return tuple(sorted(facts))


def cards_for(fact: Fact) -> tuple[int, ...]:
    """The values of the cards that ask a fact. To subtract or divide, the second is hidden."""
    if fact.operation in (SUBTRACT, DIVIDE):
        return fact.operands[1], fact.result
    return fact.operands


def _total(fact: Fact) -> int:
    """What War compares."""
    return family_of(fact).result


def _operations(estimate: Estimate, memory: Memory) -> set[str]:
    """Those that the child has met or is old enough for, unless even the easiest are too hard."""
    answers = Counter[str]()
    for fact, each in memory.facts.items():
        answers[fact.operation] += each.answers
    found = set[str]()
    for operation, begun_at in _BEGUN_AT.items():
        facts = (fact for fact in facts_on(range(1, 6)) if fact.operation == operation)
        chance, years = (
            mean(estimate.chance(*fact) for fact in facts),
            estimate.assumed_age - begun_at,
        )
        has_met = years >= 0 or answers[operation] >= _ANSWERS_TO_HAVE_MET
        is_taught = years >= 0 and estimate.assumed_age >= _SCHOOL_AGE
        least = _HOPELESS if is_taught else _IN_REACH
        if (has_met and chance >= least) or (years == -1 and chance >= _READY_EARLY):
            found.add(operation)
    return found


def _before_adding(estimate: Estimate, dice: Dice) -> list[PlannedRound]:
    """One card each, to compare. A child who can count a card is asked to in every other round."""
    counts = estimate.assumed_age >= _READS_DIGITS_AT and estimate.chance(COUNT, (3,)) >= _IN_REACH
    unused, rounds = list(combinations(OILER_VALUES, 2)), list[PlannedRound]()

    def distance(kind: str, pair: tuple[int, int]) -> float:
        chances = [estimate.chance(COUNT, (each,)) for each in pair if kind == COUNT]
        chance = min(chances, default=estimate.chance(Comparison.LESS, pair))
        too_large = max(0, pair[1] - 2 * (estimate.assumed_age - 1) - 1)
        return abs(chance - AIM) + 0.1 * too_large + 0.15 * dice.fraction()

    for number in range(ROUNDS):
        kind = COUNT if counts and number % 2 else Comparison.LESS
        fewer, more = min(unused, key=lambda pair: distance(kind, pair))
        unused.remove((fewer, more))
        rounds.append(PlannedRound(kind, ((fewer,), (more,))))
    return rounds


class _Planner:
    """Fills one deck's places, in order of need."""

    def __init__(
        self, estimate: Estimate, memory: Memory, dice: Dice, operations: set[str], only: set[Fact]
    ) -> None:
        self._estimate, self._memory, self._dice, self._only = estimate, memory, dice, only
        self._relearn = [fact for fact in memory.to_relearn() if fact.operation in operations]
        self._values = self._choose_values()
        facts = (fact for fact in facts_on(self._values) if fact.operation in operations)
        # Shuffled, so that facts of equal worth take turns.
        self._chance = {fact: estimate.chance(*fact) for fact in dice.shuffled(facts)}
        self._skill = {fact: skill_of(*fact) for fact in self._chance}
        self._by_skill = defaultdict[Skill, list[Fact]](list)
        for fact, skill in self._skill.items():
            if fact in only or not only:
                self._by_skill[skill].append(fact)
        self._rounds: list[list[Fact]] = []
        self._chosen: list[Fact] = []

    def plan(self) -> DeckPlan:
        skills = list(self._by_skill) if self._only else self._skills_in_reach()
        skills = skills or list(self._by_skill)
        weak = [skill for skill in self._estimate.skills_to_practise() if skill in skills]
        quotas = list(zip(weak, _FOR_WEAK_SKILLS, strict=False))
        for skill, count in quotas[:1]:
            self._add_unasked(skill)
            self._add_from(skill, count)
        self._add_rules()
        self._add_missed(most=_ALWAYS_RELEARNT)
        self._try_out(skills)
        for skill, count in quotas[1:]:
            self._add_from(skill, count, if_affordable=True)
        self._add_missed()
        self._fill([fact for skill in skills for fact in self._by_skill[skill]])
        # The easiest round comes first, and the next easiest last.
        first, last, *rest = sorted(
            self._rounds, key=lambda pair: -min(map(self._chance.__getitem__, pair))
        )
        rounds = [self._round(pair) for pair in (first, *self._dice.shuffled(rest), last)]
        return DeckPlan(rounds, self._values == STANDARD_VALUES)

    def _round(self, pair: Sequence[Fact]) -> PlannedRound:
        """Either of two twins may be asked."""
        sides = [cards_for(fact) for fact in pair]
        if pair[0].operation in (ADD, MULTIPLY):
            sides = [tuple(self._dice.shuffled(cards)) for cards in sides]
        return PlannedRound(pair[0].operation, tuple(sides))

    def _choose_values(self) -> range:
        """The deck that holds more of the facts needed, or else the one that the child is up to."""
        needed = self._only or set(self._relearn)
        gain = len(needed.intersection(facts_on(STANDARD_VALUES)))
        gain -= len(needed.intersection(facts_on(OILER_VALUES)))
        is_up_to_twelve = self._estimate.chance(MULTIPLY, (4, 12)) >= _IN_REACH
        return STANDARD_VALUES if gain > 0 or (not gain and is_up_to_twelve) else OILER_VALUES

    def _skills_in_reach(self) -> list[Skill]:
        """Of the skills that school is only now teaching, it takes one hard one at a time."""
        age, skills, has_hard_one = self._estimate.assumed_age, [], False
        for skill in sorted(self._by_skill, key=lambda skill: (usual_age(skill), skill)):
            chance = mean(self._chance[fact] for fact in self._by_skill[skill])
            is_untried = self._estimate.answers(skill) < _TO_TRY_A_SKILL
            is_due = usual_age(skill) <= age + 1 and not has_hard_one
            is_taught = usual_age(skill) < age + (0.6 if is_untried else 0)
            if chance >= _IN_REACH or is_due or is_taught:
                skills.append(skill)
                has_hard_one |= chance < _IN_REACH and not is_untried
        return skills

    def _try_out(self, skills: Iterable[Skill]) -> None:
        """Adds facts from skills that have no verdict yet, and most from the likeliest gaps."""
        estimate = self._estimate
        near = (skill for skill in skills if -4 <= usual_age(skill) - estimate.assumed_age <= 1)
        # Each further fact from one skill is worth less, as if the one before had been right.
        worths = [
            (estimate.odds_of_gap(skill, more_right=count), skill, count + 1)
            for skill in near
            if estimate.skill(skill).verdict is Verdict.TOO_FEW
            for count in range(_TO_TRY_A_SKILL)
        ]
        for odds, skill, count in sorted(worths, reverse=True):
            if odds > _WORTH_TRYING or count == 1:
                self._add_from(skill, count)

    def _add_unasked(self, skill: Skill) -> None:
        """Missed facts would otherwise fill a weak skill's places, and the rest never come."""
        unasked = [f for f in self._by_skill[skill] if f not in self._memory.facts]
        unasked.sort(key=lambda fact: -self._worth(fact, AIM))
        for fact in [each for each in unasked if not is_trivial(each)][:_UNASKED_IN_A_WEAK_SKILL]:
            self._add(fact)

    def _add_rules(self) -> None:
        """Adds one product by 0 or 1, or a few after a miss, since one rule gives them all."""
        offered = self._by_skill.get(Skill.TABLES_1_2_5_10, ())
        by_rule = list(filter(is_trivial, offered))
        by_rule.sort(key=lambda fact: (fact not in self._relearn, self._memory.of(fact).answers))
        is_in_doubt = any(fact in self._relearn for fact in by_rule)
        for fact in by_rule[: _TO_TRY_A_RULE if is_in_doubt else 1]:
            if fact not in self._chosen:
                self._add(fact)

    def _add_missed(self, most: int = _PLACES) -> None:
        missed = (f for f in self._relearn if f in self._by_skill.get(skill_of(*f), ()))
        # Those not asked since the miss come first, and the newest miss before an old one.
        of = self._memory.of
        in_order = sorted(missed, key=lambda f: (of(f).box, -of(f).since))
        for count, fact in enumerate(in_order[:most]):
            if fact not in self._chosen and (count < _ALWAYS_RELEARNT or self._can_afford(fact)):
                self._add(fact)

    def _add_from(self, skill: Skill, count: int, *, if_affordable: bool = False) -> None:
        """Brings the deck's facts of this skill up to `count`, beginning with any missed."""

        def order(fact: Fact) -> tuple[int, float]:
            if fact in self._relearn:
                return self._memory.of(fact).box - 2, 0
            return is_trivial(fact), -self._worth(fact, AIM)

        for fact in sorted(self._by_skill[skill], key=order):
            if sum(self._skill[each] is skill for each in self._chosen) >= count:
                return
            if fact not in self._chosen and (not if_affordable or self._can_afford(fact)):
                self._add(fact)

    def _can_afford(self, fact: Fact) -> bool:
        """Whether easy facts in the other places could make up for this one."""
        taken = [*self._chosen, fact]
        easy = sorted(self._chance.values())[-_PLACES]
        expected = sum(map(self._chance.__getitem__, taken)) + easy * (_PLACES - len(taken))
        return expected >= _HARDEST * _PLACES

    def _fill(self, facts: Sequence[Fact]) -> None:
        while left := _PLACES - len(self._chosen):
            needed = (AIM * _PLACES - sum(map(self._chance.__getitem__, self._chosen))) / left
            skills = Counter(map(self._skill.__getitem__, self._chosen))
            times = Counter(self._chosen)
            # A short list may hold no second total, and then any fact will do beside it.
            fitting = [*filter(self._fits, facts)] or [*filter(self._fits, self._chance)]
            worths = {
                fact: self._worth(fact, min(needed, 1))
                - 0.015 * skills[self._skill[fact]]
                - times[fact]
                for fact in fitting
            }
            self._add(max(worths, key=worths.__getitem__))

    def _worth(self, fact: Fact, wanted_chance: float) -> float:
        remembered = self._memory.facts.get(fact)
        if not remembered:
            need = 0.06
        elif remembered.due_on <= self._memory.today:
            need = 0.06 if remembered.stage is FactStage.KNOWN else 0.1
        else:
            need = -0.02 * min(remembered.answers, 5)  # so that the easy ones take turns
        return need - abs(self._chance[fact] - wanted_chance) - 0.08 * is_trivial(fact)

    def _open_round(self, fact: Fact) -> list[Fact] | None:
        """A round that has one fact so far, and that this one would complete with no tie."""
        halves = (each for each in self._rounds if len(each) == 1)
        same = (each for each in halves if each[0].operation == fact.operation)
        return next((each for each in same if _total(each[0]) != _total(fact)), None)

    def _fits(self, fact: Fact) -> bool:
        return len(self._rounds) < ROUNDS or self._open_round(fact) is not None

    def _add(self, fact: Fact) -> None:
        """Does nothing if no place is left for it."""
        if half := self._open_round(fact):
            half.append(fact)
        elif len(self._rounds) < ROUNDS:
            self._rounds.append([fact])
        else:
            return
        self._chosen.append(fact)


def is_trivial(fact: Fact) -> bool:
    """Adding nothing, or multiplying by 0 or 1, follows from a rule and tells little."""
    smallest = min(cards_for(fact))
    return smallest == 0 or (smallest == 1 and fact.operation in (MULTIPLY, DIVIDE))
