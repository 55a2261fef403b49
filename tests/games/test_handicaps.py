"""A handicap holds for its own seat, travels in the record, and never makes the maths easier."""

import pytest

from cardtable.bots import advise
from cardtable.coach.operations import Operation
from cardtable.commands.replay import transcript
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.record import parse_record
from cardtable.games import new_game, open_match
from cardtable.games.addemup.calculation import calculation_of
from cardtable.play.fairness import offered_handicaps
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, has_return_game, rematch, return_game
from cardtable.words import Problem


def handicapped(name, *handicaps, **options):
    return new_game(name, len(handicaps), {**options, "handicaps": list(handicaps)})


def play_out(match):
    dice = Dice(1)
    while not match.state.over:
        match.play(dice.choice(match.legal_moves()))
    return match


@pytest.mark.parametrize("name", ["addemup", "six-up", "scopa", "product", "briscola"])
def test_a_head_start_decides_the_winner_and_is_said_in_the_record(name):
    plain = play_out(Match(new_game(name, 2), 3))
    scores = plain.game.scores(plain.state)
    behind, gap = scores.index(min(scores)), max(scores) - min(scores)
    for head_start, winners in ((gap, (0, 1)), (gap + 1, (behind,))):
        handicaps = [{"head_start": head_start} if seat == behind else {} for seat in (0, 1)]
        match = play_out(Match(handicapped(name, *handicaps), 3))
        again = open_match(parse_record(match.record().to_json().encode()))
        assert again.game.winners(again.state) == winners
    assert f"has a head start of {gap + 1}." in "".join(transcript(again))


def test_a_game_without_handicaps_does_not_name_them():
    assert "handicaps" not in Match(handicapped("scopa", {}, {})).record().options


def test_partners_share_a_head_start():
    game = handicapped("briscola", {}, {"head_start": 5}, {}, {}, pairs=True)
    assert game.with_added((20, 24, 20, 24)) == (20, 29, 20, 29)


def test_a_head_start_counts_towards_the_counters_that_win():
    match = play_out(Match(handicapped("six-up", {"head_start": 2}, {}, point_limit=3, target=10)))
    assert max(match.game.with_added(match.game.scores(match.state))) in (3, 4)


@pytest.mark.parametrize(
    ("name", "handicap"),
    [
        ("addemup", {"target": 11}),
        ("addemup", {"target": 24}),
        ("addemup", {"max_set": 3}),
        ("addemup", {"sign": "+"}),
        ("addemup", {"sign": ["x"]}),
        ("six-up", {"target": 15}),
        ("scopa", {"target": 20}),
        ("scopa", {"head_start": -1}),
        ("scopa", {"head_start": True}),
    ],
)
def test_an_easier_or_unknown_handicap_is_refused_by_name(name, handicap):
    with pytest.raises(Problem, match=next(iter(handicap))):
        handicapped(name, {}, handicap)


@pytest.mark.parametrize("given", [3, [{}], [{}, 4], "ab"])
def test_handicaps_need_an_object_for_each_seat(given):
    with pytest.raises(Problem, match="one object for each seat"):
        new_game("scopa", 2, {"handicaps": given})


@pytest.mark.parametrize("own", [{"sign": "-", "target": 11}, {"sign": "x", "target": 24}])
def test_each_addemup_seat_takes_sets_by_its_own_rules(own):
    game = handicapped("addemup", {}, own | {"min_set": 3}, operations="add", target=10, top=7)
    match, taken = Match(game, 2), {0: [], 1: []}
    while not match.state.over:
        seat = match.state.turn
        move = advise(match.view(seat), seat, match.legal_moves()).move
        taken[seat] += [calculation_of(move)] if move.verb == "take" else []
        match.play(move)
    assert {each.steps(game.worth)[-1].result for each in taken[0]} == {10}
    assert {sign for each in taken[0] for sign in each.operations} == {Operation.ADD}
    assert {each.steps(game.worth)[-1].result for each in taken[1]} == {own["target"]}
    assert all(own["sign"] in each.operations and len(each.cards) > 2 for each in taken[1])


def test_each_six_up_seat_scores_its_own_target():
    match = play_out(Match(handicapped("six-up", {}, {"target": 12}, target=10), 1))
    scored = {(e.seat, e.details["total"]) for e in match.events if e.kind.name == "scored"}
    assert scored == {(0, 10), (1, 12)}


def test_the_return_game_adds_the_first_and_a_handicap_follows_its_player():
    game = handicapped("addemup", {"head_start": 4}, {"min_set": 3})
    first = begin(Setup(game, usual_players(game)), 1)
    ours, theirs = game.scores(play_out(first.match).state)
    assert has_return_game(first)
    second = return_game(first, 2)
    back = second.match.game
    assert back.with_added((0, 0)) == (theirs, ours + 8)
    assert [rule.min_set for rule in back.set_rules] == [3, 2]
    play_out(second.match)
    assert not has_return_game(second)
    third = rematch(second)
    assert third.match.game.options == game.options
    assert sum(third.seating.tally) == len(second.referee.winners)


@pytest.mark.parametrize(
    ("ages", "head_starts"),
    [
        ((7, 4, 10, 13), [0, 0, 0, 0]),
        ((7, 10, 4, 13), [0, 0, 26, 0]),
        ((13, 4, 13, 13), [0, 20, 0, 0]),
    ],
)
def test_only_the_weaker_team_is_offered_a_head_start(ages, head_starts):
    game = new_game("briscola", 4, {"trumps": True, "points": True, "pairs": True})
    offered = offered_handicaps(Setup(game, usual_players(game)), dict(enumerate(ages)))
    assert [each.head_start for each in offered] == head_starts
    assert not any(each.open_cards for each in offered)
