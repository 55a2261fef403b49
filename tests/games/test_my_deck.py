"""War's mixed rounds, and the deck that is planned and stacked for one child."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.play_through import play_through
from cardtable.coach.deck_plan import ROUNDS, facts_in, plan_deck
from cardtable.coach.difficulty import fact_of
from cardtable.coach.estimate import Estimate
from cardtable.coach.facts import Fact
from cardtable.coach.memory import Memory
from cardtable.coach.questions import AnswerMethod
from cardtable.coach.recency import DAY
from cardtable.coach.skills import Skill, skill_of
from cardtable.engine.averages import mean
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.games import new_game, open_match
from cardtable.games.my_deck import stack_deck
from cardtable.play.commands import CaughtUp
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import host_match
from cardtable.words import Problem
from tests.coach.test_memory import NOON, answer
from tests.strategies import random_play

EVERY_FACT = facts_in(set(Skill))


def deck(age, record=(), day=1, seed=0, only=()):
    now, dice = NOON + day * DAY, Dice(seed)
    return stack_deck(plan_deck(Estimate(record, age, now), Memory(record, now), dice, only), dice)


def played(match):
    return play_through(host_match(match, usual_players(match.game)))


def facts(match):
    return [fact_of(each.operation, each.operands) for each in played(match).questions]


@settings(max_examples=25)
@given(
    st.sampled_from([None, *range(3, 12)]),
    st.lists(st.tuples(st.integers(0, 3), st.booleans(), st.sampled_from(EVERY_FACT)), max_size=60),
    st.integers(0, 999),
)
def test_any_child_gets_eleven_rounds_with_no_tie_and_a_winner(age, rows, seed):
    match = deck(age, [answer(*row) for row in rows], 4, seed)
    sitting, state = played(match), match.state
    assert (state.facts.pots, state.facts.all_wars) == (ROUNDS, 0)
    assert len(match.game.winners(state)) == 1
    assert sum(match.game.scores(state)) == len(match.game.deck)
    if match.game.rule.calculates:
        assert len(sitting.questions) == 2 * ROUNDS
        assert all(each.method is not AnswerMethod.POINT for each in sitting.questions)
    assert open_match(match.record()).state.zones == state.zones


def test_every_fact_of_the_tables_can_be_dealt():
    assert len(EVERY_FACT) > 450
    for fact in Dice(0).shuffled(EVERY_FACT)[:12]:
        assert facts(deck(9, only=[fact])).count(fact) == ROUNDS


@pytest.mark.parametrize(
    ("age", "operations"), [(3, ">"), (5, "+"), (6, "+-"), (8, "+-x/"), (11, "+-x/")]
)
def test_a_first_deck_starts_near_the_age(age, operations):
    asked = played(deck(age)).questions
    assert {each.operation for each in asked} == set(operations)
    estimate = Estimate([], age, NOON)
    assert 0.7 < mean(estimate.chance(q.operation, q.operands, q.choices) for q in asked) < 0.9


def test_a_child_who_cannot_add_yet_counts_and_compares():
    record = [answer(0, False, Fact("+", (1 + n % 3, 2))) for n in range(12)]
    record += [answer(0, True, Fact("count", (n % 6,))) for n in range(12)]
    assert {each.operation for each in played(deck(5, record)).questions} == {"count", ">"}


def test_missed_facts_come_back_in_every_operation_at_once():
    missed = [Fact("+", (7, 8)), Fact("-", (15, 6)), Fact("x", (7, 12)), Fact("/", (56, 8))]
    record = [answer(0, False, fact) for fact in missed]
    assert set(missed) <= set(facts(deck(9, record, day=0)))


def test_a_child_who_was_away_finds_no_backlog():
    record = [answer(0, n % 5 > 0, fact) for n, fact in enumerate(EVERY_FACT)]
    estimate = Estimate(record, 10, NOON + 60 * DAY)
    asked = facts(deck(10, record, day=60))
    assert len(asked) == 2 * ROUNDS and mean(estimate.chance(*fact) for fact in asked) > 0.7


def test_a_weak_skill_gets_six_questions():
    hard = facts_in({Skill.TABLES_6_TO_9})
    record = [answer(0, fact not in hard, fact) for fact in EVERY_FACT]
    assert Counter(skill_of(*f) for f in facts(deck(10, record)))[Skill.TABLES_6_TO_9] >= 6


def test_missed_facts_leave_a_weak_skill_room_for_those_never_asked():
    hard = facts_in({Skill.TABLES_6_TO_9})
    missed, unasked = hard[:-2], hard[-2:]
    record = [answer(0, fact not in missed, fact) for fact in EVERY_FACT if fact not in unasked]
    assert set(unasked) <= set(facts(deck(10, record)))


def test_a_deck_can_be_limited_to_a_skill():
    asked = facts(deck(6, only=facts_in({Skill.TABLES_3_4})))
    assert {skill_of(*fact) for fact in asked} == {Skill.TABLES_3_4}


def test_a_coin_decides_who_wins():
    now = NOON + DAY
    plan, wins = plan_deck(Estimate([], 9, now), Memory([], now), Dice(0)), 0
    for seed in range(400):
        match = stack_deck(plan, Dice(seed))
        list(random_play(match))
        wins += match.game.winners(match.state) == (0,)
    assert 170 < wins < 230


def test_the_cards_turn_by_themselves_and_cannot_be_taken_back():
    match, news = deck(9), []
    host = host_match(match, usual_players(match.game))
    table = host.join([0], news.append)
    while not host.referee.question:
        host.receive(table, CaughtUp(news[-1].serial))
        host.wake()
    assert len(match.moves) == 2
    assert not any(each.status.due or each.status.can_undo for each in news)


def test_a_shuffle_between_rounds_leaves_everybody_as_many_cards():
    plain, shuffled = (Match(new_game("war", 3, {"rounds": each}), 5) for each in ("+x", "+|x"))
    for match in (plain, shuffled):
        while not match.state.facts.pots:
            match.play(match.legal_moves()[0])
    assert plain.game.scores(plain.state) == shuffled.game.scores(shuffled.state)
    assert plain.state.zones != shuffled.state.zones


@pytest.mark.parametrize("rounds", ["|+", "+||x", "+|", "+ x", "*", "+" * 61, 3])
def test_bad_rounds_are_refused(rounds):
    with pytest.raises(Problem, match='"rounds" must be'):
        new_game("war", 2, {"rounds": rounds})


def test_mixed_rounds_are_on_no_step_and_give_way_to_one():
    with pytest.raises(Problem, match='"hidden_card" cannot be used'):
        new_game("war", 2, {"rounds": "+", "hidden_card": True})
    game = deck(9).game
    setup = Setup(game, usual_players(game))
    assert setup.step is None
    assert all(setup.at_step(step).step == step for step in game.ladder)
