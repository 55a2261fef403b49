"""War and Product ask true questions, and between them the ladders ask every fact."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.facts import Fact
from cardtable.coach.ladder import whats_new
from cardtable.coach.skills import Skill
from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.cards import Card
from cardtable.games import GAMES, new_game
from cardtable.games.war.table_results import equation
from cardtable.play.setup import Setup, usual_players
from cardtable.school.reports.exercises import exercises, has_exercises, parse_facts
from cardtable.school.reports.follow_ups import deal_for
from cardtable.words import Problem, set_language
from tests.equations import truths
from tests.play.tables import answer, host_for, join, play, reopened
from tests.strategies import rule_sets

WAR = GAMES["war"]
STEPS = {step.key: dict(step.options) for step in WAR.ladder}


def round_of(options, deck, seats="human,easy"):
    """The questions of the first round, each answered rightly, and the game after it."""
    host = host_for("war", deck, seats, options)
    referee, asked = host.referee, []
    for seat in host.match.game.seats:
        referee.play(host.match.game.parse(f"{seat} flip"))
    while question := referee.question:
        asked.append(question)
        referee.answer(question.id, question.answer, 0)
    return asked, host.match


def facts_in(asked):
    return [(each.operation, each.operands, each.answer) for each in asked]


@pytest.mark.parametrize(
    ("step", "deck", "facts"),
    [
        ("sums", "8b 1y 7b 2y", [("+", (8, 7), 15), ("+", (1, 2), 3)]),
        ("sums-hidden", "7b 0y 8b 4y", [("-", (15, 7), 8), ("-", (4, 4), 0)]),
        ("differences", "2b 9y 7b 1y", [("-", (7, 2), 5), ("-", (9, 1), 8)]),
        ("table", "6b 9y", [("x", (2, 6), 12), ("x", (2, 9), 18)]),
        ("table-hidden", "6b 0y", [("/", (12, 2), 6), ("/", (0, 2), 0)]),
        ("products", "4b 0y 7b 9y", [("x", (4, 7), 28), ("x", (0, 9), 0)]),
        ("products", "4b 7y 7b 4y", [("x", (4, 7), 28)]),
        ("products-hidden", "7b 0y 8b 5y", [("/", (56, 7), 8), ("/", (0, 5), 0)]),
        ("products-hidden", "0b 3y 0r 5y", [("x", (0, 0), 0), ("/", (15, 3), 5)]),
        ("products-12-hidden", "12s 2h 11s 3h", [("/", (132, 12), 11), ("/", (6, 2), 3)]),
        (
            "digits",
            "5b 3y 2b 8y",
            [
                ("digits", (5, 2), 52),
                ("digits", (3, 8), 38),
                (">", (52, 38), 0),
                ("-", (52, 38), 14),
            ],
        ),
        (
            "digits",
            "1b 9y 2b 5y",
            [("digits", (1, 2), 12), ("digits", (9, 5), 95), ("-", (95, 12), 83)],
        ),
        ("fractions", "4s 7h 3s 10h", [("fractions", (3, 4, 7, 10), 0)]),
        ("fractions", "2s 1h 6s 3h", [("fractions", (2, 6, 1, 3), "same")]),
    ],
)
def test_against_the_computer_the_child_works_out_both_sides(step, deck, facts):
    asked, _ = round_of(STEPS[step], deck)
    assert facts_in(asked) == facts
    assert {each.seat for each in asked} == {0}


def test_two_children_each_work_out_their_own_side():
    asked, _ = round_of(STEPS["products"], "4b 7y 7b 4y", "human,human")
    assert [(each.seat, each.operands) for each in asked] == [(0, (4, 7)), (1, (7, 4))]


def test_a_child_works_out_only_one_of_several_computer_players():
    asked, _ = round_of(STEPS["table"], "3b 4y 5r 6p", "human,easy,easy,easy")
    assert [each.answer for each in asked] == [6, 8]


def test_a_saved_game_waits_at_the_computers_side():
    host = host_for("war", "4b 3y 7b 9y", "human,easy", STEPS["products"])
    table = join(host)
    play(table, "0 flip")
    host.referee.play(host.match.game.parse("1 flip"))
    table = join(host)
    answer(table, 28)
    assert join(reopened(host)).quiz.question.operands == (3, 9)


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("war", {"top": 11}, "top"),
        ("war", {"top": 13, "deck": "standard"}, "top"),
        ("war", {"operation": "digits", "cards_per_turn": 2}, "top"),
        ("war", {"operation": "product"}, "operation"),
        ("war", {"operation": "fraction", "cards_per_turn": 2}, "deck"),
        ("war", {"fixed": 3, "cards_per_turn": 2}, "fixed"),
        ("war", {"fixed": 3, "operation": "difference"}, "fixed"),
        ("war", {"hidden_card": True}, "hidden_card"),
        ("war", {**STEPS["differences"], "hidden_card": True}, "hidden_card"),
        ("product", {"top": 12}, "top"),
        ("product", {"deck": "standard", "tables": "3-4"}, "tables"),
    ],
)
def test_options_that_do_not_go_together_are_refused_by_name(name, options, named):
    with pytest.raises(Problem, match=f'"{named}"'):
        new_game(name, 2, options)


@given(st.sampled_from(["war", "product"]).flatmap(rule_sets), st.data())
def test_in_set_up_any_option_can_be_chosen_whatever_the_others(game, data):
    option = data.draw(st.sampled_from([each for each in game.declared if each.key != "call"]))
    value, _ = data.draw(st.sampled_from(option.lab_values(game.options)))
    changed = Setup(game, usual_players(game)).with_options({option.key: value})
    assert changed.game.options[option.key] == value


def test_any_times_table_is_the_same_step_and_is_kept_for_dividing():
    table, dividing = (next(s for s in WAR.ladder if s.key == k) for k in ("table", "table-hidden"))
    sevens = Setup.first(WAR).at_step(table).with_options({"fixed": 7})
    assert sevens.step == table
    assert sevens.at_step(dividing).game.rule.fixed == 7


def test_released_steps_keep_their_ids_and_rules():
    released = {
        "all": ("war", {}),
        "sums": ("war", {"cards_per_turn": 2}),
        "product": ("product", {}),
    }
    for key, (name, options) in released.items():
        assert Setup.from_json(GAMES[name], {"options": options, "seats": []}).step.key == key


@cache
def _every_round():
    """Each step of War with each pair of values, and each table, with what it asks."""
    rounds = []
    for key, options in STEPS.items():
        for fixed in range(1, 13) if "fixed" in options else (0,):
            game = new_game("war", 2, options | {"fixed": fixed})
            suits = sorted({card.suit for card in game.deck})
            values = sorted({card.value for card in game.deck})
            for own in product(values, repeat=game.rule.cards) if game.rule.calculates else ():
                # Against 20, tens and ones ask for every difference from 20.
                other = (2, 0) if key == "digits" else (2, 3)
                numbers = [value for pair in zip(own, other, strict=False) for value in pair]
                deck = " ".join(map(str, map(Card, numbers, suits)))
                rounds.append(round_of(game.options, deck))
    return rounds


def test_every_fact_of_the_four_tables_is_asked_on_some_step():
    asked = {Fact(each.operation, each.operands) for round, _ in _every_round() for each in round}
    for a, b in product(range(11), repeat=2):
        assert Fact("+", (a, b)) in asked
        assert Fact("-", (a + b, b)) in asked
    for a, b in product(range(13), repeat=2):
        assert Fact("x", (a, b)) in asked or (not a and Fact("x", (b, a)) in asked)
        assert not b or Fact("/", (a * b, b)) in asked


def test_tens_and_ones_ask_every_other_subtraction_within_20():
    for high in range(11, 21):
        for low in range(high):
            values = (high // 10, low // 10, high % 10, low % 10)
            asked, _ = round_of(STEPS["digits"], " ".join(map(str, map(Card, values, "bypr"))))
            assert facts_in(asked)[-1] == ("-", (high, low), high - low)


def test_addemup_asks_every_other_addition_within_20():
    for total in range(11, 20):
        for more in range(1, 21 - total):
            cards = "10s", f"{total - 10}h", f"{more}c"
            referee = host_for("addemup", " ".join(cards), "human,easy").referee
            referee.build(0, referee.game.parse(f"0 take {'+'.join(cards)}"))
            referee.answer(referee.question.id, total, 0)
            assert facts_in([referee.question]) == [("+", (total, more), total + more)]


@pytest.mark.parametrize("code", ["en", "de"])
def test_nothing_that_war_writes_is_false(code):
    set_language(code)
    checked = []
    for asked, match in _every_round():
        rule = match.game.rule
        for question in asked:
            checked += truths(question.working)
            if (fact := Fact(question.operation, question.operands)).is_calculation:
                checked += truths(f"{fact} = {question.answer}")
        cards = match.history[1].state.facts.shown[0]
        if rule.operation == "fraction":
            ours = Fraction(*sorted(card.value for card in cards))
            assert asked[0].answer == ("same" if ours == Fraction(2, 3) else int(ours < 2 / 3))
            continue
        checked += truths(equation(rule, cards, is_said=True))
        if rule.hidden(cards) is not None:
            blank = equation(rule, cards, is_said=False)
            assert truths(blank.replace("?", str(asked[0].answer))) == [True] and "?" in blank
    assert len(checked) > 3000 and all(checked)


def test_the_check_of_equations_can_fail():
    assert truths("7 × 8 = 54, 3/4 < 1/2, 3r + 2y → 6 and 56 : 7 = 8") == [False] * 3 + [True]


@given(st.sampled_from(["war", "product"]).flatmap(rule_sets))
def test_the_rules_and_the_tutorial_suit_any_options(game):
    for rule in game.rules():
        # A row of two cards with no sign between them, and a range of cards, are no equation.
        if any(f" {sign} " in rule.picture for sign in "+−×"):
            assert all(truths(rule.picture))
    tutorial = tutorial_for(type(game), game)
    assert tutorial.script
    if game.name == "product" or game.rule.calculates:
        assert tutorial.game.options == game.options or not game.invented


@pytest.mark.parametrize("skill", list(filter(has_exercises, Skill)))
def test_each_skills_page_of_exercises_has_true_answers(skill):
    page = exercises(skill, (), 1)
    assert len(page) == 12
    assert all(truth for each in page for truth in truths(each.answer))


def test_a_teacher_may_type_a_division_that_comes_out_whole():
    assert set(parse_facts("56 ÷ 7, 56:7, 56/7")) == {Fact("/", (56, 7))}
    for text in ("7/2", "7/0"):
        with pytest.raises(Problem, match="whole number"):
            parse_facts(text)


def test_a_new_step_is_introduced_with_the_table_that_was_picked():
    step = next(each for each in WAR.ladder if each.key == "table")
    first, *_ = whats_new(new_game("war", 2, STEPS["table"] | {"fixed": 7}), step)
    assert (first.picture, str(first.text)[-5:]) == ("7 × 3r → 21", "by 7.")


@pytest.mark.parametrize(
    "fact",
    [
        Fact("/", (56, 7)),
        Fact("/", (132, 11)),
        Fact("fractions", (3, 4, 7, 12)),
        Fact("digits", (5, 2)),
    ],
)
def test_the_whiteboard_has_a_deal_that_asks_a_missed_fact(fact):
    deal = deal_for(fact)
    asked, _ = round_of(deal.game.options, deal.decks[0])
    assert (asked[0].operation, asked[0].operands) == fact
