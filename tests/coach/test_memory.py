"""The memory of each fact: its stage, when it is due, and its card in the album."""

import time
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.answers import Asked, Attempt
from cardtable.coach.facts import Fact
from cardtable.coach.memory import FactStage, Memory, is_number_fact
from cardtable.coach.recency import DAY
from cardtable.coach.skills import skill_of

NOON = 20_000.5 * DAY + time.timezone
SEVEN_EIGHTS = Fact("x", (7, 8))


def answer(day, right=True, fact=SEVEN_EIGHTS, seconds=3.0, help="", choices=0, given=""):
    attempts = (Attempt(given, right, seconds, help),)
    return Asked(f"{day}", NOON + day * DAY, skill_of(*fact), *fact, choices, attempts)


def on(day, record, **how):
    return Memory(record, NOON + day * DAY, **how)


def easy_ones(seconds):
    return [answer(0, fact=Fact("+", (1, n)), seconds=seconds) for n in range(8)]


def test_a_missed_fact_is_due_at_once_and_then_after_1_3_7_and_21_days():
    record, asked_on = [answer(0, right=False)], []
    for day in range(60):
        while on(day + 0.1, record).due():
            asked_on.append(day)
            record.append(answer(day + 0.01))
    assert asked_on == [0, 1, 4, 11, 32, 53]


def test_being_right_early_does_not_lengthen_the_wait():
    record = [answer(0, right=False), *(answer(0.01 * n) for n in range(1, 6))]
    assert on(1, record).to_relearn() == [SEVEN_EIGHTS]


@pytest.mark.parametrize(
    ("record", "stage"),
    [
        ([], FactStage.NEW),
        ([answer(0, choices=2)], FactStage.NEW),
        ([answer(0, right=False, choices=2)], FactStage.BEING_LEARNT),
        ([answer(0, help="picture")], FactStage.BEING_LEARNT),
        ([answer(0, right=False), answer(0.1)], FactStage.BEING_LEARNT),
        ([answer(0), answer(1), answer(2, right=False)], FactStage.BEING_LEARNT),
        ([answer(0), answer(0.1)], FactStage.WORKED_OUT),
        ([answer(0, seconds=9), answer(1, seconds=9)], FactStage.WORKED_OUT),
        ([answer(0), answer(1)], FactStage.KNOWN),
        ([answer(0), answer(1, fact=Fact("x", (8, 7)))], FactStage.KNOWN),
        ([answer(0), answer(1, fact=Fact("/", (56, 7)))], FactStage.KNOWN),
        ([answer(0, fact=Fact("/", (56, 7)))], FactStage.NEW),
    ],
)
def test_stages(record, stage):
    assert on(3, [*easy_ones(2.5), *record]).of(SEVEN_EIGHTS).stage is stage


def test_slow_means_slow_for_this_child_and_is_not_held_against_a_switch():
    def stage(usual, seconds, **how):
        record = [*easy_ones(usual), answer(0, seconds=seconds), answer(1, seconds=seconds)]
        return on(2, record, **how).of(SEVEN_EIGHTS).stage

    assert stage(2, 7) is stage(14, 14) is FactStage.WORKED_OUT
    assert stage(6, 7) is stage(2, 40, timed=False) is stage(2, 0) is FactStage.KNOWN


def test_an_album_card_takes_three_days_at_any_speed_and_is_never_emptied():
    record = [answer(0), answer(0.1), answer(1, seconds=50), answer(2, help="picture")]
    assert not on(3, record).of(SEVEN_EIGHTS).in_album
    record += [answer(3), answer(4, right=False)]
    assert all(on(day, record).of(SEVEN_EIGHTS).in_album for day in (-900, 1, 5, 900))


def test_a_wrong_clock_does_not_put_a_fact_off_for_ever():
    assert SEVEN_EIGHTS in on(0, [answer(4000)]).due()


def test_only_number_facts_are_remembered():
    facts = ["+ 17 3", "+ 12 12", "- 20 3", "x 12 0", "/ 144 12"]
    others = ["+ 17 4", "- 3 9", "+ 1 2 3", "x 13 2", "/ 7 2", "/ 0 0", "+ -1 4", "< 1 2", "count"]
    for text in facts + others:
        operation, *operands = text.split()
        assert is_number_fact(Fact(operation, tuple(map(int, operands)))) == (text in facts)


@given(
    st.lists(st.tuples(st.integers(0, 9), st.booleans(), st.integers(6, 8), st.integers(1, 9))),
    st.integers(),
)
def test_any_order_of_merging_gives_the_same_memory(rows, seed):
    record = [answer(day, right, Fact("x", (7, n)), seconds) for day, right, n, seconds in rows]
    first, other = on(7, record), on(7, Random(seed).sample(record, len(record)))
    assert (first.facts, first.due()) == (other.facts, other.due())
