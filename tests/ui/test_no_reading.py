"""A four-year-old can play with the sound off, by pictures and one pointing hand."""

import pytest

from cardtable.art.stickers import pointing_at
from cardtable.coach.examples import EXAMPLES
from cardtable.coach.questions import AnswerMethod
from cardtable.games import GAMES
from cardtable.stage.looks import POINTING_HAND
from cardtable.ui.screens.meet_round import MeetTask
from tests.ui.tables import play_on, sit

QUICK = 0.0005


@pytest.fixture
def ada(window, laptop):
    child = laptop.pupils.add_child("Ada", "frog", 4)
    window.sign_in([child])
    window.go_home()
    return child


def pointed_at(window):
    """Returns the target under the hand, if a hand is shown. Fails on a second or a stray one."""
    hands = [each.box for each in window.sheet.pieces.values() if each.look == POINTING_HAND]
    assert len(hands) <= 1, window.sheet.caption
    for hand in hands:
        offset = pointing_at(0, 0, hand.w)
        target = window.pointers.target_at((hand.x - offset.x, hand.y - offset.y))
        assert target, window.sheet.caption
        return target.id
    return None


def idle(window):
    """Lets the child do nothing, and returns all that the hand points at meanwhile."""
    timer, seen = window.top.idle_timer, [pointed_at(window)]
    window.tempo = 1000
    window.refresh()
    while timer._timer.is_set:
        timer._timer.ring()
        window.refresh()
        seen.append(pointed_at(window))
    window.tempo = 0
    return list(filter(None, seen))


def follow_example(driver, example):
    window, said = driver.window, []
    while example.is_showing:
        driver.wait_for(lambda: pointed_at(window) or not example.is_showing)
        if example.is_showing:
            said.append(window.sheet.caption)
            driver.press(pointed_at(window))
    return said


@pytest.mark.parametrize("name", GAMES)
def test_in_a_tutorial_one_hand_points_at_something_that_can_be_pressed(driver, window, name):
    driver.reach(name)
    driver.press("teach")
    playback, pointed = driver.playback, []
    for _ in range(14):
        driver.wait_for_turn()
        if playback.over:
            break
        pointed += idle(window)
        for _ in range(2):
            quiz = playback.quiz
            if quiz and quiz.has_chosen and quiz.question.method is AnswerMethod.POINT:
                right = f"answer:{quiz.question.answer}"
                wrong = [
                    id for id in window.sheet.targets if id.startswith("answer:") and id != right
                ]
                if wrong:
                    driver.press(wrong[0])
                    driver.wait_for_turn()
                    pointed += idle(window)
        driver.step()
    assert pointed
    if "rules" in window.sheet.targets:
        driver.press("rules")
    assert not pointed_at(window)


def test_in_meet_the_cards_the_hand_visits_only_what_can_be_pressed(driver, window, ada):
    driver.press("meet")
    screen = window.top
    assert pointed_at(window) == "unit:0"
    for presses in ("unit:0 unit:1 done", "pattern:2", "find", "add", "add done"):
        assert idle(window)
        ids = [f"card:{c}" for c in screen.round.to_find] if presses == "find" else presses.split()
        for id in ids:
            driver.press(id)
        driver.wait_for(lambda: not screen.round.done)
    assert screen.round.task is MeetTask.MET
    assert set(idle(window)) == {"next"}


def test_a_new_kind_of_question_is_acted_out_once_and_is_not_recorded(driver, window, laptop, ada):
    screen = sit(window, "war", deck="2y 7b", pupil=ada.id)
    window.tempo = QUICK
    play_on(driver, lambda: screen.playback.quiz)
    assert not any(id.startswith("answer:") for id in window.sheet.targets)
    assert follow_example(driver, screen.example) == [str(e.words) for e in EXAMPLES["more"]]
    assert not screen.host.referee.question_log.asked(0)
    driver.press("answer:1")
    screen = sit(window, "war", deck="2y 7b", pupil=ada.id)
    play_on(driver, lambda: screen.playback.quiz)
    assert "answer:1" in window.sheet.targets


@pytest.mark.parametrize("name", ["dernier", "one-two-three", "scopa"])
def test_without_a_tutorial_a_move_that_is_an_answer_is_acted_out(driver, window, ada, name):
    window.tempo = QUICK
    screen = sit(window, name, pupil=ada.id)
    driver.wait_for_turn()
    assert follow_example(driver, screen.example)
    assert screen.playback.movers and not screen.playback.status.moves
    screen = sit(window, name, pupil=ada.id)
    driver.wait_for_turn()
    assert not screen.example.is_showing


@pytest.mark.parametrize("name", ["one-two-three", "dernier"])
def test_a_tutorial_first_acts_out_why_a_move_is_right(driver, window, ada, name):
    window.tempo = QUICK
    driver.press(name)
    driver.wait_for_turn()
    assert driver.playback.status.guidance
    assert follow_example(driver, driver.screen.example)
    assert pointed_at(window)


def test_a_child_who_reads_gets_no_example(driver, window, laptop):
    window.sign_in([laptop.pupils.add_child("Ben", "lion", 8)])
    screen = sit(window, "war")
    window.tempo = QUICK
    play_on(driver, lambda: screen.playback.quiz)
    assert not screen.example.is_showing


def test_whist_explains_its_words_before_it_uses_them(driver, window):
    driver.reach("whist")
    window.tempo = QUICK
    driver.press("teach")
    trick, trump, bid = follow_example(driver, driver.screen.example)
    assert "That is a trick" in trick and "is trumps" in trump and "Your bid says" in bid
    assert "trump" not in trick and "bid" not in trick + trump
    driver.wait_for_turn()
    assert pointed_at(window) == "bid:1"


def test_the_ending_is_in_pictures(driver, window, ada):
    screen = sit(window, "war", {"top": 4, "turn_limit": 8}, pupil=ada.id)
    while driver.step():
        pass
    pieces, playback = window.sheet.pieces, screen.playback
    cups = tuple(seat for seat in (0, 1) if f"cup:{seat}" in pieces)
    assert cups == playback.status.winners
    for seat, score in enumerate(playback.view.scores):
        assert sum(id.startswith(f"outcome:{seat}:") for id in pieces) == score
    assert f"tick:{len(playback.status.asked[0]) - 1}" in pieces
    assert not any(id.startswith(("praise", "tip")) for id in pieces)
    assert all(not pieces[id].look.text for id in ("leave", "again"))


@pytest.mark.parametrize("name", ["war", "dernier", "whist"])
def test_a_tutorial_that_is_left_goes_on_where_it_was(driver, window, name):
    driver.reach(name)
    driver.press("computer")
    play_on(driver, lambda: driver.playback.movers and driver.playback.status.moves > 2)
    moves, words = driver.screen.host.match.moves, window.sheet.caption
    driver.reach(name)
    driver.press("computer")
    driver.wait_for_turn()
    assert (driver.screen.host.match.moves, window.sheet.caption) == (moves, words)
    while driver.step():
        pass
    driver.reach(name)
    driver.press("teach")
    assert not any(move.seat == 0 for move in driver.screen.host.match.moves)


def test_a_tutorial_starts_over_if_its_stored_moves_are_not_its_own(driver, laptop):
    laptop.change_settings(tutorials_left={"dernier": ["0 play 8r", 7]})
    driver.reach("dernier")
    driver.press("computer")
    assert not driver.screen.host.match.moves


@pytest.mark.parametrize("age", [3, 4])
def test_the_youngest_have_a_home_of_a_few_pictures_that_start_play(driver, window, laptop, age):
    window.sign_in([laptop.pupils.add_child("Bo", "owl", age)])
    window.go_home()
    pictures = set(window.sheet.targets) - {"who", "stars", "more", "meet"}
    assert 2 <= len(pictures) <= 4
    assert pointed_at(window) == "next"
    for id in sorted(pictures, key=lambda each: each != "next"):
        window.go_home()
        driver.press(id)
        assert driver.playback.game.about.from_age <= 4
    window.go_home()
    driver.press("more")
    assert {"games", "together", "menu", "desk", "parents"} <= set(window.sheet.targets)


def test_the_large_picture_goes_on_with_the_game_that_was_left(driver, window, ada):
    screen = sit(window, "war", pupil=ada.id)
    driver.step()
    window.go_home()
    driver.press("next")
    assert driver.screen.host.key == screen.host.key


@pytest.mark.parametrize("name", ["six-up", "product", "addemup"])
def test_the_idle_hand_points_at_no_number_key(driver, window, name):
    screen = sit(window, name)
    play_on(driver, lambda: (quiz := screen.playback.quiz) and quiz.has_chosen)
    assert not idle(window)
    assert "pointer-ring" in window.sheet.pieces


def test_the_idle_hand_keeps_off_an_answer_that_was_wrong(driver, window):
    screen = sit(window, "war", deck="2y 7b")
    play_on(driver, lambda: screen.playback.quiz)
    assert "answer:0" in idle(window)
    driver.answer(0)
    screen.playback.quiz.picture_wanted = False
    window.refresh()
    visited = idle(window)
    assert "answer:1" in visited and "answer:0" not in visited


def test_the_small_pictures_of_the_youngests_home_keep_their_places(driver, window, ada):
    def places():
        window.go_home()
        return {id: each.box for id, each in window.sheet.targets.items() if id in (*GAMES, "meet")}

    before = places()
    sit(window, "dernier", pupil=ada.id)
    driver.step()
    assert places() == before and len(before) == 4
