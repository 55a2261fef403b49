"""The rules to invent with: files, subclasses, matches, hints and questions."""

import json

import pytest

from cardtable.bots import advise, choose_move
from cardtable.coach.coach import coach_for
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.options import Flag
from cardtable.engine.zones import HAND, STOCK
from cardtable.games import GAMES, new_game, open_match
from cardtable.games.briscola.points import with_points
from cardtable.games.briscola.rules import Briscola
from cardtable.games.scopa.rules import DEAL_ENDED
from cardtable.lab.option_ranges import ranges_of, with_value
from cardtable.words import Problem, msg
from tests.bots.exact import EVERY_POINT
from tests.play.tables import answer, host_for, join, play, reopened
from tests.strategies import random_play


def written_options(game):
    return json.loads(Match(game).record().to_json())["options"]


def test_a_record_names_the_invented_rules_that_are_used():
    game = new_game("product", 2, {"top": 6, "lowest_wins": False})
    assert written_options(game) == game.options and game.options["top"] == 6
    assert open_match(Match(game).record()).game.options == game.options


@pytest.mark.parametrize(
    ("name", "options", "key"),
    [
        ("one-two-three", {"top": 4, "slap_sum": 9}, "slap_sum"),
        ("scopa", {"make": 9}, "make"),
        ("scopa", {"pairs": True}, "pairs"),
        ("briscola", {"card_points": {"11": 1}}, "card_points"),
        ("briscola", {"card_points": {"1": 21}}, "card_points"),
        ("briscola", {"card_points": {"1": True}}, "card_points"),
        ("briscola", {"card_points": [1]}, "card_points"),
    ],
)
def test_a_value_out_of_range_is_refused_by_name(name, options, key):
    with pytest.raises(Problem, match=key):
        new_game(name, 2, options)


def test_a_subclass_keeps_its_own_attributes_and_options():
    class Five(Briscola):
        hand_size = 5
        must_follow = True

    class Few(Briscola):
        declared = Briscola.declared[:3]

    class Own(Briscola):
        declared = (*Briscola.declared, Flag(key="lowest_wins", label=msg("Yes"), help=msg("No")))

    five = Five(2, {})
    assert len(Match(five).state.zones[HAND[0]]) == 5
    assert five.must_follow
    assert not {"hand_size", "must_follow"} & five.options.keys()
    assert len(Match(Few(2, {})).state.zones[HAND[0]]) == 3
    assert [each.key for each in Own.declared].count("lowest_wins") == 1
    assert written_options(Own(2, {}))["lowest_wins"] is False
    assert not Own(2, {"lowest_wins": True}).lowest_wins


def test_changing_one_cards_points_leaves_the_others():
    assert with_points({}, 5, 0) == {str(value): value for value in range(6, 11)}
    assert with_points(with_points({}, 1, 11), 1, 0) == {}
    nothing = new_game("briscola", 2, {"points": True, "card_points": with_points({"1": 3}, 1, 0)})
    assert not any(map(nothing.worth, nothing.deck))


def test_the_lab_turns_the_worth_of_a_ten_only_where_points_count():
    assert "card_points" not in ranges_of(new_game("briscola"))
    game = new_game("briscola", 2, {"points": True})
    games = [
        with_value(game, "card_points", n.value) for n in ranges_of(game)["card_points"].settings
    ]
    assert [sum(map(each.worth, each.deck)) for each in games] == [140, 160, 180, 200, 220]


@pytest.mark.parametrize(("players", "pairs"), [(2, False), (3, False), (4, True)])
def test_a_match_adds_up_its_deals_until_one_side_leads_at_the_target(players, pairs):
    options = {**EVERY_POINT, "pairs": pairs}
    game = new_game("scopa", players, {**options, "match_to": 11})
    match, ends, leaders = Match(game, 4), [], [0]
    for beats in random_play(match):
        if ended := [state for event, state in beats if DEAL_ENDED.of(event)]:
            ends += ended
            leaders.append(match.state.turn)
    single, totals = new_game("scopa", players, options), [0] * players
    for end in ends:
        best = sorted(totals[: len(game.sides)])
        assert best[-1] < 11 or best[-1] == best[-2]
        awards = single.awards(end.zones, end.facts)
        for seat in game.seats:
            totals[seat] += sum(award.points[game.side_of(seat)] for award in awards)
    assert list(game.scores(match.state)) == totals
    assert max(totals) >= 11
    assert len(game.winners(match.state)) == 1 + pairs
    assert leaders[:-1] == [deal % players for deal in range(len(ends))]


def test_each_deal_of_a_match_is_counted_before_its_points_show_even_after_a_restart():
    host = host_for("scopa", options={**EVERY_POINT, "match_to": 11})
    table, topics = join(host), []
    for _ in range(1000):
        if table.over:
            break
        if not table.quiz:
            play(table, str(host.match.legal_moves()[0]))
            continue
        question, deals = table.quiz.question, len(table.view.facts.deals)
        assert deals == len(host.match.state.facts.deals) - 1
        if question.topic == "match":
            assert question.operands[0] == table.view.scores[question.seat]
            assert question.answer == host.match.game.scores(host.match.state)[question.seat]
            assert join(reopened(host)).quiz.question == question
        topics.append(question.topic)
        answer(table, question.answer)
    assert table.over
    assert topics.count("score") == 2 * len(host.match.state.facts.deals)
    assert "match" in topics


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ({"operation": "sum"}, [("+", (2, 9), 11), ("+", (3, 4), 7)]),
        (
            {"operation": "difference", "lowest_wins": True},
            [("-", (9, 2), 7), ("-", (4, 3), 1)],
        ),
    ],
)
def test_product_asks_its_own_operation(options, facts):
    table = join(host_for("product", "2b 3b 9b 4b", options=options, open_hand=True))
    play(table, "0 play 2b 9b", "1 play 3b 4b")
    for fact in facts:
        question = table.quiz.question
        assert (question.operation, question.operands, question.answer) == fact
        answer(table, question.answer)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("briscola", {"points": True}),
        ("briscola", {"trumps": True, "hand_size": 7}),
        ("tressette", {}),
        ("triumph", {"trumps": "yellow_one"}),
        ("whist", {"last_round": 6}),
    ],
)
def test_no_hint_or_tip_praises_high_cards_when_the_lowest_wins(name, options):
    game = new_game(name, max(GAMES[name].player_counts), {**options, "lowest_wins": True})
    said = {str(coach_for(game).tip()), *(str(rule.text) for rule in game.rules())}
    for seed in range(2):
        match = Match(game, seed)
        while not match.state.over:
            seat = match.state.turn
            advice = advise(match.view(seat), seat, match.legal_moves(seat))
            said |= {str(advice.reason), str(advice.nudge)}
            match.play(advice.move)
    words = " ".join(said).replace("highest card that is low", "").replace("beat high", "")
    assert not [each for each in ("high", "top ", "small trump") if each in words]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("briscola", {"lowest_wins": True, "hand_size": 5}),
        ("briscola", {"points": True, "trumps": True, "card_points": {"0": 20, "2": 10}}),
        ("tressette", {"lowest_wins": True}),
        ("whist", {"lowest_wins": True, "last_round": 5}),
        ("scopa", {"make": 15}),
    ],
)
def test_medium_beats_chance_under_invented_rules(name, options):
    game, lead = new_game(name, None, options), 0
    for seed in range(75):
        match, dice, own = Match(game, seed), Dice(seed), seed % game.players
        while not match.state.over:
            seat = match.state.turn
            level = "medium" if seat == own else "random"
            match.play(choose_move(level, match.view(seat), seat, match.legal_moves(seat), dice))
        scores = game.scores(match.state)
        lead += scores[own] * game.players > sum(scores)
    assert lead >= 0.6 * 75


def test_a_player_who_has_drawn_may_hold_a_colour_that_they_lacked():
    match = Match(new_game("briscola", 2, {"must_follow": True, "hand_size": 2}), 1)
    for _ in random_play(match):
        state = match.state
        for seat, lacks in enumerate(state.facts.lacks):
            assert not state.zones[STOCK] or not lacks & {c.suit for c in state.zones[HAND[seat]]}
