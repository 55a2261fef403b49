"""One question counts once, whatever Undo, Redo, Home or a copy of the game does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.coach.answers import Standing
from cardtable.coach.tutorial import stack
from cardtable.engine.record import parse_record
from cardtable.games import GAMES
from cardtable.school.autosave import GameAutosave
from cardtable.school.child.prepared_games import take_up
from cardtable.school.progress import hard_pairs
from tests.play.tables import answer, host_for, join, play, reopened, watch

SIX_UP = "7s 8h 5s 7h 3s 1h 2s 4h 9s 6h"
ADDEMUP = "6s 9h 2c 1d 10s 4h 7c 5d"


def kept(laptop, host):
    host.on_change.append(GameAutosave(laptop, host).save_now)
    return join(host)


def stored(laptop, host):
    return laptop.results.questions("", host.key)


def asked_15(laptop, **changes):
    """The one person has just made 7 + 8."""
    host = host_for("six-up", SIX_UP, "easy,human", **changes)
    host.referee.play(host.match.game.parse("0 place 7s a1"))
    table = kept(laptop, host)
    play(table, "1 place 8h b1")
    return host, table


def test_a_lucky_placement_is_no_answer(laptop):
    host, table = asked_15(laptop, help="never")
    assert (table.view.scores, stored(laptop, host)) == ((0, 1), [])


def test_a_corrected_answer_is_one_missed_question_that_keeps_what_was_said(laptop):
    host, table = asked_15(laptop)
    answer(table, 14, 15)
    (asked,) = stored(laptop, host)
    assert asked.standing is Standing.MISSED
    assert [(each.given, each.help) for each in asked.attempts] == [
        ("14", ""),
        ("15", "way:near-double"),
    ]
    assert [sorted(pair) for pair in hard_pairs(laptop.database, laptop.owner)] == [[7, 8]]


def test_undo_and_redo_neither_wash_off_misses_nor_count_again(laptop):
    host, table = asked_15(laptop)
    answer(table, 13, 14)
    for finish in (True, False, False):
        table.undo()
        table.redo()
        watch(table)
        assert bool(table.quiz) == finish
        if finish:
            assert table.quiz.question.subject.said == 14
            answer(table, 15)
    (asked,) = stored(laptop, host)
    assert (asked.standing, len(asked.attempts)) == (Standing.MISSED, 3)


def test_home_keeps_the_waiting_question_and_its_help(laptop):
    host, table = asked_15(laptop)
    table.ask_for_help()
    (saved,) = laptop.games.unfinished()
    host = take_up(saved.record)
    table = kept(laptop, host)
    assert table.view.scores == (0, 0)
    answer(table, 15)
    assert [each.standing for each in stored(laptop, host)] == [Standing.RIGHT_WITH_HELP]
    assert not join(reopened(host)).quiz


def test_a_restored_copy_earns_no_second_credit(laptop):
    host, table = asked_15(laptop)
    copy = reopened(host)
    answer(table, 14, 15)
    answer(kept(laptop, copy), 15)
    assert [each.standing for each in stored(laptop, host)] == [Standing.MISSED]
    assert len(laptop.results.of("")) == 1


def test_hints_are_counted_across_home_and_undo(laptop):
    host = host_for("briscola", "2y 9y", "human,easy")
    kept(laptop, host).ask_for_help()
    host = reopened(host)
    table = kept(laptop, host)
    play(table, "0 play 2y")
    table.undo()
    table.ask_for_help()
    assert [result.hints for result in laptop.results.of("")] == [1]


def test_a_game_is_not_finished_until_its_last_question_is_answered(laptop):
    host = host_for("war", options={"turn_limit": 5})
    table = kept(laptop, host)
    while not host.match.state.over:
        answer(table, table.quiz.question.answer) if table.quiz else None
        play(table, f"{table.movers[0]} flip")
    (saved,) = laptop.games.unfinished()
    table = kept(laptop, take_up(saved.record))
    assert table.quiz and not table.over
    while table.quiz:
        answer(table, table.quiz.question.answer)
    assert table.over and not laptop.games.unfinished()


def test_a_sum_cannot_be_taken_round_its_steps_and_waits_after_home():
    host = host_for("addemup", ADDEMUP)
    play(join(host), "0 take 7c+5d")
    assert not host.match.moves
    table = join(host := reopened(host))
    assert table.quiz.question.operands == (7, 5)
    answer(table, 12)
    play(table, "0 take 7c+5d")
    assert len(host.match.moves) == 1


@pytest.mark.parametrize(
    ("cards", "lowest", "fact"),
    [
        (("9y", "2b"), False, (">", (9, 2))),
        (("9y", "2b"), True, ("<", (2, 9))),
        (("5y", "5b"), False, ("=", (5, 5))),
    ],
)
def test_a_comparison_is_stored_as_what_is_true(laptop, cards, lowest, fact):
    host = host_for("war", stack(*cards), options={"lowest_wins": lowest})
    table = kept(laptop, host)
    play(table, "0 flip", "1 flip")
    answer(table, table.quiz.question.answer)
    assert [(each.operation, each.operands) for each in stored(laptop, host)] == [fact]


def test_a_record_with_no_questions_asks_nothing_again(laptop):
    host, _ = asked_15(laptop)
    assert not join(take_up(host.match.record())).quiz


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=8,
)


@given(at=st.integers(0, 7), value=JSON)
def test_a_damaged_question_never_stops_a_game_opening(at, value):
    host = host_for("six-up", SIX_UP)
    table = join(host)
    play(table, "0 place 7s a1", "1 place 8h b1")
    answer(table, 14)
    fields = json.loads(host.record().to_json())
    line = json.loads(fields["questions"][0])
    line[at] = value
    fields["questions"] = [json.dumps(line), value]
    line = json.loads(fields["ways"][0])
    line[at % len(line)] = value
    fields["ways"] = [json.dumps(line), value]
    table = join(take_up(parse_record(json.dumps(fields).encode())))
    answer(table, 15)
    assert table.view.scores == (0, 1)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=6)
@given(random=st.randoms(use_true_random=True))
def test_no_mixture_of_undo_redo_and_home_improves_the_record(name, random):
    host = host_for(name, seats=",".join(["human"] + ["easy"] * (GAMES[name].usual_players - 1)))
    table, seen = join(host), {}
    for _ in range(40):
        action = random.choice(["undo", "redo", "home", "help", *["go"] * 8])
        if action == "home":
            waiting = host.referee.question
            table = join(host := reopened(host))
            assert host.referee.question == waiting
        elif action != "go":
            {"undo": table.undo, "redo": table.redo, "help": table.ask_for_help}[action]()
        elif table.quiz:
            table.quiz.answer(random.choice([table.quiz.question.answer, 99]))
        elif table.movers:
            table.play(random.choice(table.legal_moves(0)))
        elif host.referee.due:
            host.referee.play(random.choice(host.match.legal_moves()))
            host.publish()
        watch(table)
        now = {each.id: each.attempts for each in host.referee.question_log.asked(0)}
        assert all(now[id][: len(attempts)] == attempts for id, attempts in seen.items())
        assert all(sum(each.right for each in attempts) <= 1 for attempts in now.values())
        seen = now
