"""My deck and a chosen deal, in the window."""

import json
import time

import pytest

from cardtable.coach.facts import Fact
from cardtable.coach.recency import DAY
from cardtable.games import GAMES
from cardtable.school.child.history import history_of
from cardtable.school.results import Result
from tests.coach.test_memory import answer
from tests.ui.tables import play_on, sit

HARD = [Fact("x", (a, b)) for a in range(6, 10) for b in range(a, 10)]


def shaky_on_the_tables(window, laptop):
    child, then = laptop.pupils.add_child("Ada", "fox", 10), time.time() - 60
    missed = [answer(0, False, fact)._replace(id=str(n), at=then) for n, fact in enumerate(HARD)]
    laptop.results.note(Result(child.id, "sitting1", then, "addemup", True, False, 0, ""), missed)
    window.sign_in([child])
    window.go_home()
    return child


def test_my_deck_comes_first_and_then_home_points_at_next_for_you(driver, window, laptop):
    shaky_on_the_tables(window, laptop)
    assert window.sheet.suggested == "my-deck"
    driver.press("my-deck")
    first = driver.screen.host
    play_on(driver, lambda: driver.playback.quiz)
    assert "chosen-deal" in window.sheet.described
    play_on(driver, lambda: driver.playback.over)
    memory = history_of(laptop).memory
    assert sum(memory.of(fact).days_right for fact in HARD) >= 6
    driver.press("again")
    again = driver.screen.host
    assert again.chosen_deal == "my-deck" and again.match.record().decks != first.record().decks
    window.go_home()
    assert window.sheet.suggested in ("next", "continue")
    assert "war" not in laptop.settings.setups


def test_a_deck_that_was_left_goes_on(driver, window, laptop):
    shaky_on_the_tables(window, laptop)
    driver.press("my-deck")
    play_on(driver, lambda: len(driver.screen.host.match.moves) > 4)
    key = driver.screen.host.key
    window.go_home()
    driver.press("my-deck")
    assert (driver.screen.host.key, driver.screen.host.chosen_deal) == (key, "my-deck")


def test_a_deck_left_on_an_earlier_day_gives_way_to_todays(driver, window, laptop, monkeypatch):
    shaky_on_the_tables(window, laptop)
    driver.press("my-deck")
    play_on(driver, lambda: len(driver.screen.host.match.moves) > 4)
    key, now = driver.screen.host.key, time.time
    monkeypatch.setattr(time, "time", lambda: now() + DAY)
    window.go_home()
    assert "continue" in window.sheet.targets
    driver.press("my-deck")
    assert driver.screen.host.key != key


@pytest.mark.parametrize(
    ("rounds", "line", "words"), [("+x", "7 + 8 = ?", "7 and 8"), ("+#", "?", "two cards make")]
)
def test_a_sum_shows_its_sign_among_other_operations(driver, window, rounds, line, words):
    sit(window, "war", {"rounds": rounds}, deck="7b 5y 8b 9y")
    play_on(driver, lambda: driver.playback.quiz)
    assert window.sheet.pieces["result:0"].look.text == line
    assert words in window.sheet.caption


@pytest.mark.parametrize("seats", ["human,easy", "human,easy,easy,easy"])
def test_a_card_that_was_miscounted_is_counted_by_touch(driver, window, seats):
    sit(window, "war", {"rounds": "#"}, deck="8p 5y 2b 3r", seats=seats)
    play_on(driver, lambda: driver.playback.quiz)
    driver.answer(6)
    driver.wait_for_turn()
    pieces = window.sheet.pieces
    assert not pieces["explanation"].box.meets(pieces["strip"].box)
    for _ in range(8):
        before = window.sheet.pieces["explanation-picture"].look
        driver.press("explanation")
        assert window.sheet.pieces["explanation-picture"].look != before


def test_a_chosen_deal_says_so_and_is_never_dealt_between_people(driver, window, laptop):
    child = shaky_on_the_tables(window, laptop)
    for playing, chosen in (
        ([child], True),
        ([child, laptop.pupils.add_child("B", "owl", 11)], False),
    ):
        window.sign_in(playing)
        laptop.change_settings(
            steps_met={name: [s.key for s in GAMES[name].ladder] for name in GAMES}
        )
        window.go_home()
        assert ("my-deck" in window.sheet.targets) == chosen
        driver.press("next")
        if "as-usual" in window.sheet.targets:
            driver.press("as-usual")
        assert ("chosen-deal" in window.sheet.described) == chosen
        assert ("chosen_deal" in json.loads(driver.screen.host.record().to_json())) == chosen


def test_answers_by_switch_are_not_timed(driver, window, laptop):
    shaky_on_the_tables(window, laptop)
    laptop.change_settings(scanning=True)
    driver.press("my-deck")
    play_on(driver, lambda: driver.playback.quiz)
    quiz = driver.playback.quiz
    quiz._since -= 30
    quiz.answer(quiz.question.answer)
    window.go_home()
    assert history_of(laptop).whole_record[0].attempts[0].seconds == 0
