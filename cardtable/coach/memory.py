"""Works out from a child's record how well each number fact is known, and when it is next due.

A missed fact is due at once. Each time that it is right when due, it waits longer, as in
Leitner's boxes. Nothing is stored, so records can be merged in any order.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, DIVIDE, MULTIPLY, SUBTRACT
from cardtable.coach.recency import DAY, newest_first
from cardtable.words import Msg, msg

LARGEST_TABLE, LARGEST_SUM = 12, 20
# The days that a fact waits in each box. A missed fact goes back to the first.
WAITS = (0, 1, 3, 7, 21)
# Where a fact starts that is right when it is first met.
_BOX_IF_SLOW, _BOX_IF_QUICK = 2, 3
DAYS_FOR_ALBUM, _DAYS_TO_KNOW = 3, 2
# An answer is quick if it takes little longer than the child's own quickest fifth.
_QUICKEST_SHARE, _MARGIN_SECONDS, _MARGIN_SHARE = 0.2, 2.0, 0.5
# Without this, a child who counts out every answer would seem to know them all.
_NEVER_QUICK_SECONDS = 10.0

# An answer's day, whether it was right with no help, its seconds, and its question.
_Answer = tuple[int, bool, float, Asked]


class FactStage(Enum):
    """Says how far a child has got with a fact. Only adults are shown the last two apart."""

    NEW = "new"
    BEING_LEARNT = "being-learnt"
    WORKED_OUT = "worked-out"
    KNOWN = "known"

    @property
    def label(self) -> Msg:
        return _LABELS[self]


_LABELS = {
    FactStage.NEW: msg("Not met yet"),
    FactStage.BEING_LEARNT: msg("Being learnt"),
    FactStage.WORKED_OUT: msg("Worked out"),
    FactStage.KNOWN: msg("Known"),
}


class FactMemory(NamedTuple):
    """Sums up a child's answers to one fact and its twin. Days are numbered by `day_of`."""

    stage: FactStage = FactStage.NEW
    # A place in WAITS, and the day on which that wait began.
    box: int = 0
    since: int = 0
    answers: int = 0
    misses: int = 0
    # The separate days on which it was right with no help, at any speed. This never falls.
    days_right: int = 0

    @property
    def due_on(self) -> int:
        return self.since + WAITS[self.box]

    @property
    def in_album(self) -> bool:
        return self.days_right >= DAYS_FOR_ALBUM


def day_of(at: float) -> int:
    """Numbers the local days. Summer time is ignored, so that an answer never changes its day."""
    return int((at - time.timezone) // DAY)


@lru_cache(4096)
def is_number_fact(fact: Fact) -> bool:
    """Whether it is a fact to learn by heart: sums within 20, the tables to 12, or an inverse."""
    if len(fact.operands) != 2 or min(fact.operands) < 0 or not fact.is_calculation:
        return False
    if fact.operation in (SUBTRACT, DIVIDE):
        return is_number_fact(fact.inverse)
    in_tables = max(fact.operands) <= LARGEST_TABLE
    return in_tables or (fact.operation == ADD and fact.result <= LARGEST_SUM)


@lru_cache(4096)
def family_of(fact: Fact) -> Fact:
    """The sum or product behind a number fact: 7 × 8, for 8 × 7, 56 ÷ 7 and 56 ÷ 8."""
    return fact_of(*(fact if fact.operation in (ADD, MULTIPLY) else fact.inverse))


class Memory:
    """Holds what one child knows of each number fact. Twins, such as 7 × 8 and 8 × 7, are one.

    An answer that was recorded with no time counts as quick. So does every answer unless `timed`.
    """

    def __init__(self, record: Iterable[Asked], now: float, timed: bool = True) -> None:
        self.today = day_of(now)
        by_fact = defaultdict[Fact, list[_Answer]](list)
        for at, asked in reversed(newest_first(filter(_tells, record), now)):
            _, right, seconds, help = asked.attempts[0]
            answer = day_of(at), right and not help, seconds, asked
            by_fact[fact_of(asked.operation, asked.operands)].append(answer)
        answers = {fact: each for fact, each in by_fact.items() if is_number_fact(fact)}
        times = [seconds for each in answers.values() for _, right, seconds, _ in each if right]
        self._quick_seconds = _quick_seconds(times) if timed else float("inf")
        quick_days = {fact: self._quick_days(each) for fact, each in answers.items()}
        family_days = defaultdict[Fact, set[int]](set)
        for fact, days in quick_days.items():
            family_days[family_of(fact)] |= days
        self.facts: Mapping[Fact, FactMemory] = {
            fact: self._sum_up(answers[fact], quick_days[fact], family_days[family_of(fact)])
            for fact in sorted(answers)
        }

    def of(self, fact: Fact) -> FactMemory:
        return self.facts.get(fact_of(*fact), FactMemory())

    def at_stage(self, *stages: FactStage) -> list[Fact]:
        return [fact for fact, each in self.facts.items() if each.stage in stages]

    def fluent(self) -> frozenset[Fact]:
        """The facts that the child gets right, and so can use as a step towards another."""
        return frozenset(self.at_stage(FactStage.WORKED_OUT, FactStage.KNOWN))

    def due(self) -> list[Fact]:
        """The facts whose wait is over: the lowest box first, and in a box the longest waiting.

        A game takes only as many as suit it, and the rest lose nothing, so there is no backlog.
        """
        # A wait that begins in the future comes from a wrong clock, and must not be for ever.
        due = [f for f, each in self.facts.items() if not each.since <= self.today < each.due_on]
        return sorted(due, key=lambda fact: (self.facts[fact].box, self.facts[fact].since))

    def to_relearn(self) -> list[Fact]:
        """The due facts that were missed, and have not been right on a later day."""
        return [fact for fact in self.due() if self.facts[fact].stage is FactStage.BEING_LEARNT]

    def _quick_days(self, answers: Sequence[_Answer]) -> set[int]:
        """The days on which the fact was right and quick, since it last went wrong."""
        days = set[int]()
        for day, right, seconds, _ in reversed(answers):
            if not right:
                break
            if seconds <= self._quick_seconds:
                days.add(day)
        return days

    def _sum_up(
        self, answers: Sequence[_Answer], quick_days: set[int], family_days: set[int]
    ) -> FactMemory:
        box, since, last_wrong = -1, 0, None
        misses, days_right = 0, set[int]()
        for day, right, seconds, asked in answers:
            if not right:
                box, since, last_wrong = 0, day, day
                misses += not asked.attempts[0].right
                continue
            days_right.add(day_of(asked.at))
            if box < 0:
                box, since = _BOX_IF_QUICK if seconds <= self._quick_seconds else _BOX_IF_SLOW, day
            elif day >= since + WAITS[box]:
                box, since = min(box + 1, len(WAITS) - 1), day
        last_day, _, last_seconds, _ = answers[-1]
        if last_wrong == last_day:
            stage = FactStage.BEING_LEARNT
        else:
            # An inverse can stand for one of the days, but not for the fact's own last answer.
            days = quick_days | family_days if last_wrong is None else quick_days
            is_known = last_seconds <= self._quick_seconds and len(days) >= _DAYS_TO_KNOW
            stage = FactStage.KNOWN if is_known else FactStage.WORKED_OUT
        return FactMemory(stage, box, since, len(answers), misses, len(days_right))


def _tells(asked: Asked) -> bool:
    """A right answer among a few choices may be a guess, so only a wrong one is remembered."""
    return bool(asked.attempts) and not (asked.choices and asked.attempts[0].right)


def _quick_seconds(seconds: Iterable[float]) -> float:
    times = sorted(filter(None, seconds))
    usual = times[int(len(times) * _QUICKEST_SHARE)] if times else 0.0
    return min(usual + max(_MARGIN_SECONDS, usual * _MARGIN_SHARE), _NEVER_QUICK_SECONDS)
