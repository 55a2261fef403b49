"""What every table shares: the players behind it, their moods, the hand and the ending."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.coach.coach import NOT_ASKED
from cardtable.table.seat_layout import places_in
from cardtable.table.table import Feat
from tests.ui.tables import play_on, sit, words_shown


@pytest.fixture
def sounds(window, monkeypatch):
    played = []
    monkeypatch.setattr(window, "play_sound", played.append)
    return played


def mood(window, seat):
    return window.sheet.pieces[f"face:{seat}"].look.args[-1]


def finish(window, screen):
    screen.host.referee.skip_to_end()
    screen.host.publish()
    window.release()
    window.refresh()


def question_in_war(driver):
    screen = sit(driver.window, "war")
    play_on(driver, lambda: screen.playback.quiz)
    return screen


@pytest.mark.parametrize("players", range(1, 7))
def test_nothing_in_the_band_covers_anything_else(players):
    places = places_in(Box(0, 0, 1024, 600), range(players))
    buttons = [*places.left_buttons, *places.right_buttons]
    for part in ("character", "plate"):
        own = [getattr(place, part) for place in places.seats.values()]
        boxes = [*own, *buttons, places.bubble, places.cloth]
        assert not any(one.overlap(other) > 0 for one, other in combinations(boxes, 2))


def test_seats_stay_put_as_the_turn_goes_round(driver, window):
    sit(window, "briscola", seats="human,human")
    seen = set()
    for _ in range(8):
        driver.step()
        seen.add(tuple(window.sheet.pieces[f"face:{seat}"].box for seat in (0, 1)))
    assert len(seen) == 1


def test_a_child_thinks_says_oops_and_is_pleased(driver, window, sounds):
    screen = question_in_war(driver)
    assert (mood(window, 0), mood(window, 1)) == (Mood.THINKING, Mood.CALM)
    driver.answer(int(screen.playback.quiz.question.answer == 0))
    window.refresh()
    assert (mood(window, 0), mood(window, 1)) == (Mood.OOPS, Mood.CALM)
    driver.answer()
    assert mood(window, 0) is Mood.PLEASED
    assert (sounds.count("oops"), sounds.count("right")) == (1, 1)


def test_only_a_childs_feat_gets_the_big_cheer(driver, window, sounds, monkeypatch):
    for seat in (1, 0):
        screen = sit(window, "war")
        monkeypatch.setattr(
            screen.table, "feat_of", lambda event, seat=seat: Feat(3 * (event.seat == seat))
        )
        for _ in range(4):
            driver.step()
        assert ("big-cheer" in sounds) == (seat == 0)


def test_an_idle_child_is_shown_every_choice_and_then_no_timer_runs(driver, window):
    screen = question_in_war(driver)
    assert "pointer" not in window.sheet.pieces
    window.tempo = 0.002
    window.refresh()
    driver.wait_for(lambda: not screen.idle_timer._timer.is_set)
    ring = window.sheet.pieces["pointer-ring"].box
    answers = [each.box for id, each in window.sheet.targets.items() if id.startswith("answer:")]
    assert len(answers) == 3
    assert all(ring.contains(box.cx, box.cy) for box in answers)
    driver.answer()
    assert "pointer-ring" not in window.sheet.pieces


def test_a_loser_is_praised_first_and_sees_no_confetti(driver, window, sounds):
    outcomes = set()
    for seed in range(8):
        screen = sit(window, "war", seed=seed)
        play_on(driver, lambda screen=screen: screen.playback.quiz)
        driver.answer()
        finish(window, screen)
        won = 0 in screen.playback.status.winners
        outcomes.add(won)
        assert window.sheet.spoken.startswith("You ")
        assert "You worked out 1 answer all by yourself." in window.sheet.spoken
        assert ("confetti:0" in window.sheet.pieces) == won == (sounds[-1] == "win")
        assert mood(window, 1) is not Mood.CHEERING
    assert outcomes == {True, False}


def test_a_tutorial_ends_with_no_winners_and_leads_into_its_game(driver, window):
    driver.reach("war")
    driver.press("teach")
    assert not all(driver.step() for _ in range(60))
    assert "winners" not in " ".join([*words_shown(window), window.sheet.spoken])
    driver.press("play")
    assert driver.playback.game.name == "war" and not driver.screen.host.guide


def test_a_new_question_is_said_even_in_the_same_words(driver, window, monkeypatch):
    screen = question_in_war(driver)
    said = []
    monkeypatch.setattr(screen, "_current_words", lambda: "The same words")
    monkeypatch.setattr(window.reader, "announce", said.append)
    window.refresh()
    window.refresh()
    assert said == ["The same words"]
    driver.answer(int(screen.playback.quiz.question.answer == 0))
    assert said == ["The same words"] * 2


@pytest.mark.parametrize(("help", "is_shown"), [("", False), (NOT_ASKED.key, True)])
def test_no_score_shows_before_a_count_up(driver, window, monkeypatch, help, is_shown):
    coach = SimpleNamespace(counts_up=True)
    monkeypatch.setattr("cardtable.table.table.coach_for", lambda game: coach)
    screen = sit(window, "war", help=help)
    driver.wait_for_turn()
    assert ("score:0" in window.sheet.pieces) == ("score:1" in window.sheet.pieces) == is_shown
    finish(window, screen)
    assert "score:0" in window.sheet.pieces
