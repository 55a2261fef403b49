"""What Briscola, Tressette, Triumph and Whist ask, with no window."""

from collections import Counter

import pytest

from cardtable.coach.coach import coach_for
from cardtable.coach.tutorial import stack
from cardtable.coach.ways.steps import has_way
from cardtable.engine.cards import OILER_DECK
from cardtable.engine.chance import Dice
from cardtable.games import new_game
from cardtable.games.briscola.heaps import heaps_of
from cardtable.school.autosave import GameAutosave
from tests.play.tables import answer, host_for, join, play, reopened


def questions(host, wrong=(), most=1000):
    """Plays at random, and yields each question before it is answered."""
    referee, dice, count = host.referee, Dice(0, "moves"), 0
    for _ in range(most):
        if question := referee.question:
            yield question
            if count in wrong:
                referee.answer(question.id, 99, 1)
            referee.answer(question.id, question.answer, 1)
            count += 1
        elif referee.over:
            return
        else:
            referee.play(dice.choice(host.match.legal_moves()))
        host.publish()
    raise AssertionError("the game did not end")


def tricks_asked(host, **how):
    return sum(each.operation == "trick" for each in questions(host, **how))


def kept(laptop, host):
    host.on_change.append(GameAutosave(laptop, host).save_now)
    return host


def briscola(options=(), **person):
    return host_for("briscola", seats="human,easy", options=options, **person)


@pytest.mark.parametrize(
    ("help", "wrong", "asked"), [("", (), 5), ("", (3,), 9), ("every", (), 22), ("never", (), 0)]
)
def test_tricks_are_asked_until_five_are_right_running(help, wrong, asked):
    assert tricks_asked(briscola(help=help), wrong=wrong) == asked


def test_the_run_goes_on_in_the_next_game_but_not_under_a_new_rule(laptop):
    first = questions(kept(laptop, briscola()))
    for _ in range(4):  # the fourth is left unanswered
        next(first)
    assert tricks_asked(kept(laptop, briscola())) == 2
    assert tricks_asked(kept(laptop, briscola({"points": True}))) == 0
    assert tricks_asked(kept(laptop, briscola({"trumps": True}))) == 5
    assert tricks_asked(kept(laptop, host_for("triumph", seats="human,easy,easy,easy"))) == 0
    assert tricks_asked(kept(laptop, host_for("tressette", seats="human,easy"))) == 5


def test_each_child_has_a_run_of_their_own(laptop):
    assert tricks_asked(kept(laptop, briscola(pupil="ada"))) == 5
    assert tricks_asked(kept(laptop, briscola(pupil="ben"))) == 5
    assert tricks_asked(kept(laptop, briscola())) == 5
    assert tricks_asked(kept(laptop, briscola(pupil="ada"))) == 0


def test_a_resumed_game_asks_the_same_whatever_was_learnt_since(laptop):
    first = questions(kept(laptop, briscola()))
    for _ in range(3):
        next(first)
    left = kept(laptop, briscola())
    waiting = next(questions(left))
    assert tricks_asked(kept(laptop, briscola())) == 3
    resumed = kept(laptop, reopened(left))
    assert resumed.referee.question == waiting
    assert tricks_asked(resumed) == 3


@pytest.mark.parametrize(
    ("name", "options", "cards", "taker", "why"),
    [
        ("briscola", {}, ("2y", "9b"), 0, "colour led"),
        ("briscola", {"trumps": True}, ("9y", "2p"), 1, "is a trump"),
        ("tressette", {}, ("0y", "1y"), 1, "colour led"),
    ],
)
def test_the_trick_waits_and_a_second_miss_says_why(name, options, cards, taker, why):
    deck = stack(*cards, size=3, then="4p") if name == "briscola" else stack(*cards, size=11)
    table = join(host_for(name, deck, options=options, open_hand=True))
    play(table, f"0 play {cards[0]}", f"1 play {cards[1]}")
    answer(table, 1 - taker, 1 - taker)
    assert table.view.facts.tricks == (0, 0)
    assert why in str(table.quiz.words)
    answer(table, taker)
    assert table.view.facts.tricks[taker] == 1


SCORINGS = [{"scoring": each} for each in ("cards", "eights", "last_trick", "thirds")]


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("briscola", 3, {}),
        ("briscola", 2, {"points": True}),
        ("briscola", 4, {"points": True, "pairs": True}),
        *(("tressette", 2, each) for each in SCORINGS),
        *(("triumph", 4, each) for each in SCORINGS),
        ("whist", 3, {"last_round": 4}),
    ],
)
def test_the_last_answer_is_the_score_and_comes_in_fifteen_presses(name, players, options):
    for seed in range(6):
        seats = ",".join(["human", *["easy"] * (players - 1)])
        host = host_for(name, seats=seats, options=options, seed=seed)
        asked = [each for each in questions(host) if each.operation != "trick"]
        if score := host.match.game.scores(host.match.state)[0]:
            assert asked[-1].answer == score
        assert len({each.method for each in asked}) <= 1
        if name != "whist":
            assert sum(len(str(each.answer)) + 1 for each in asked) <= 15


@pytest.mark.parametrize("count", range(45))
def test_briscolas_scoring_cards_make_at_most_three_even_heaps(count):
    game, won = new_game("briscola", 2, {"points": True}), OILER_DECK[:count]
    heaps = heaps_of(game, won)
    assert sorted(card for heap in heaps for card in heap.cards) == sorted(filter(game.worth, won))
    sizes = [len(heap.cards) for heap in heaps] or [0]
    assert len(heaps) <= 3
    assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("name", "options"),
    [("briscola", {"points": True, "pairs": True}), *(("triumph", each) for each in SCORINGS)],
)
def test_partners_share_the_work(name, options):
    host = host_for(name, seats="human,easy,human,easy", options=options, seed=2)
    done = Counter((each.operation == "trick", each.seat) for each in questions(host))
    assert done[True, 0] == done[True, 2] == 5
    assert min(done[False, 0], done[False, 2]) >= max(1, done[False, 0] - 1, done[False, 2] - 1)


def test_whist_asks_each_child_for_their_own_row():
    host = host_for("whist", seats="human,human,easy", options={"last_round": 4})
    asked = [each for each in questions(host) if each.operation != "trick"]
    for seat in (0, 1):
        first, *later = (row.entries[seat] for row in host.match.state.facts.sheet)
        expected = [first.points, *(n for each in later for n in (each.points, each.total))]
        assert [each.answer for each in asked if each.seat == seat] == expected
    assert min(each.answer for each in asked) < 0
    assert all(each.may_be_negative for each in asked)


def test_a_game_in_which_the_lowest_card_wins_starts_a_new_run(monkeypatch):
    game = new_game("briscola", 2, {})
    usual = coach_for(game).carried_runs()
    monkeypatch.setattr(game, "beats", lambda card, best, trumps: card.value < best.value)
    assert coach_for(game).carried_runs() != usual


def test_a_heap_is_added_up_by_a_way_with_its_cards_in_view():
    heap = next(each for each in questions(briscola({"points": True})) if each.operation == "+")
    assert has_way(heap) and len(heap.cards) == len(heap.operands) > 2
