"""What War, One, Two, Three! and Dernier ask and record, and how long their first steps take."""

import pytest

from cardtable.coach.answers import Standing
from cardtable.coach.count_up import Stacks
from cardtable.coach.skills import Skill
from cardtable.coach.tutorial import stack
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.games import GAMES
from cardtable.games.war.coach import PilesInRows
from cardtable.play.host import EXPLAINING_SECONDS
from cardtable.play.setup import Setup
from tests.play.tables import answer, host_for, join, play


def record(host, seat=0):
    return [(a.operation, a.operands, a.standing) for a in host.referee.question_log.asked(seat)]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", ["war", "one-two-three", "dernier"])
def test_nine_in_ten_first_games_end_within_ten_minutes(name, players):
    """At six seconds for each of the child's moves and answers, and two for a computer's move."""
    kind, within = GAMES[name], 0
    for seed in range(200):
        match, dice = Match(kind(players, kind.first_step().options), seed), Dice(seed, "pace")
        while not match.state.over:
            match.play(dice.choice(match.legal_moves()))
        own = sum(move.seat == 0 for move in match.moves)
        answers = own + 1 if name == "war" else 0
        within += 6 * (own + answers) + 2 * (len(match.moves) - own) <= 600
    assert within >= 180


@pytest.mark.parametrize(
    ("name", "options", "key"),
    [
        ("war", {"top": 4, "face_down": 2, "turn_limit": 5000}, "to-4"),
        ("war", {"top": 7, "face_down": 2, "turn_limit": 15}, "to-7"),
        ("war", {"turn_limit": 15}, "all"),
        ("dernier", {"match": "colour", "turn_limit": 1000}, "colour"),
    ],
)
def test_a_stored_set_up_is_still_its_step_whatever_its_length(name, options, key):
    setup = Setup.from_json(GAMES[name], {"options": options, "seats": []})
    assert setup.step.key == key
    assert setup.game.options["turn_limit"] == options["turn_limit"]


def test_every_step_of_war_is_short_unless_a_long_game_was_asked_for():
    war = GAMES["war"]
    first = Setup.first(war)
    long = first.with_options(war.long_game)
    for step in war.ladder:
        assert first.at_step(step).game.options["turn_limit"] <= 20
        assert long.at_step(step).game.options["turn_limit"] == 5000


def test_war_with_sums_as_an_earlier_release_stored_it_is_now_short():
    options = {"top": 10, "face_down": 4, "cards_per_turn": 2, "turn_limit": 1000}
    setup = Setup.from_json(GAMES["war"], {"options": options, "seats": []})
    assert (setup.step.key, setup.game.options["turn_limit"]) == ("sums", 15)


def _war_to_its_count_up(top, **changes):
    table = join(host_for("war", options={"top": top, "turn_limit": 5, "face_down": 0}, **changes))
    for _ in range(60):
        if table.over or table.subject:
            return table
        if table.quiz:
            answer(table, table.quiz.question.answer)
        else:
            play(table, f"{table.movers[0]} flip")
    raise AssertionError("it never ended")


def test_the_youngest_end_war_by_pointing_at_the_longer_row():
    table = _war_to_its_count_up(4)
    assert table.subject == PilesInRows((0, 1))
    scores = table.view.scores
    answer(table, scores.index(min(scores)))
    assert not table.over
    answer(table, scores.index(max(scores)))
    assert table.over


def test_older_children_count_their_pile_in_tens_and_grown_ups_are_not_asked():
    assert isinstance(_war_to_its_count_up(10).subject, Stacks)
    assert _war_to_its_count_up(4, help="never").over


def test_false_slaps_and_overlooked_pairs_are_recorded():
    host = host_for("one-two-three", "3r 5b 5y 2p 2r")
    table = join(host)
    table.attend(True, 0)
    play(table, "0 flip", "0 slap", "1 flip", "0 slap", "0 flip", "1 flip", "1 slap")
    play(table, "1 flip", "0 flip", "0 slap")
    assert record(host, 0) == [
        ("slap", (3, 5), Standing.MISSED),
        ("slap", (2, 2), Standing.RIGHT_FIRST_TIME),
    ]
    assert record(host, 1) == [("slap", (5, 5), Standing.MISSED)]


def test_the_computer_waits_while_a_false_slap_is_explained_but_hammering_gains_nothing():
    host, now = host_for("one-two-three", "3r 5b 7y", "human,easy"), [0.0]
    host.now = lambda: now[0]
    for move in ("0 flip", "1 flip", "0 flip"):
        host.referee.play(host.match.game.parse(move))
    table = join(host)
    table.report_caught_up()
    for now[0] in (0, 3):
        play(table, "0 slap")
        assert host.computers.due_at == EXPLAINING_SECONDS


def test_in_dernier_a_match_and_a_draw_are_answers_but_a_card_on_a_zero_is_not():
    deck = stack("3r 5b 0p 9r", "1y 2y 3y 4y 6y 7y 8y", size=7, then="5y")
    host = host_for("dernier", deck, open_hand=True)
    play(join(host), "0 draw", "0 play 3r", "0 play 5b", "1 draw", "0 play 0p", "0 play 9r")
    assert record(host) == [
        ("match", (5,), Standing.MISSED),
        ("match", (5,), Standing.RIGHT_FIRST_TIME),
    ]
    assert [each.given for each in host.referee.question_log.asked(0)[0].attempts] == [
        "draw",
        "3r",
        "5b",
    ]
    assert record(host, 1) == [("match", (5,), Standing.RIGHT_FIRST_TIME)]


def test_matching_by_colour_earns_no_credit_for_quantities():
    deck = stack("2y", "", size=7, then="5y")
    host = host_for("dernier", deck, options={"match": "colour"}, open_hand=True)
    play(join(host), "0 play 2y")
    assert host.referee.question_log.asked(0)[0].skill == Skill.OTHER
