"""A brother and a sister share a laptop: nothing is lost, and neither is shut out."""

import time
from contextlib import closing

import pytest

from cardtable.games import GAMES
from cardtable.school.laptop import open_laptop
from cardtable.school.results import Result
from cardtable.school.storage.database import FILE
from cardtable.ui.driver import Driver
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.home import Home
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.meet import MeetTheCards
from cardtable.ui.window import Window
from tests.school.asking import asked
from tests.ui.tables import play_on, sit
from tests.ui.test_family import press, sign_in


@pytest.fixture
def leo(laptop):
    return laptop.pupils.add_child("Leo", "penguin", 8)


@pytest.fixture
def mia(laptop):
    return laptop.pupils.add_child("Mia", "rabbit", 4)


def note(laptop, child, facts, tries, game="war", step="to-4", finished=True):
    result = Result(child.id, f"sitting-{game}", 1, game, finished, False, 0, "", step, "easy")
    questions = [asked(f"{n}.0", fact, tries, time.time()) for n, fact in enumerate(facts)]
    laptop.results.note(result, questions)


def offered(window):
    return window.sheet.targets["next"].name, [id for id in window.sheet.targets if id in GAMES]


def leave_unfinished(driver, game):
    driver.start(game)
    play_on(driver, lambda: driver.playback.status.moves)
    return driver.screen.host.key


def test_every_unfinished_game_is_shown_and_can_be_continued(driver, window, leo):
    sign_in(window, leo)
    older, newer, scopa = (leave_unfinished(driver, g) for g in ("product", "product", "scopa"))
    window.go_home()
    driver.press("games")
    marked = {id for id in GAMES if f"{id}:unfinished" in window.sheet.pieces}
    assert marked == {"product", "scopa"}
    for game, taps, key in (
        ("product", ["saved:0"], newer),
        ("product", ["saved:1"], older),
        ("scopa", [], scopa),
    ):
        driver.reach(game)
        assert window.sheet.suggested == "continue"
        press(driver, "continue", *taps)
        assert driver.screen.host.key == key


def test_leaving_a_game_changes_no_suggestion_and_play_goes_on_with_it(driver, window, laptop, leo):
    sign_in(window, leo)
    before = offered(window)
    note(laptop, leo, ["+ 7 8"] * 6, "wrong right", "addemup", "2x4", finished=False)
    driver.press("next")
    play_on(driver, lambda: driver.playback.status.moves)
    window.go_home()
    assert offered(window) == before
    driver.press("next")
    assert driver.playback.status.guidance, "a tutorial that was left comes back"
    driver.press("skip-tutorial")
    assert not driver.playback.status.guidance
    play_on(driver, lambda: driver.playback.status.moves)
    key = driver.screen.host.key
    window.go_home()
    assert offered(window) == before
    driver.press("next")
    assert driver.screen.host.key == key


def test_wrong_answers_do_not_send_a_child_of_8_to_the_youngest_games(window, laptop, leo):
    note(laptop, leo, ["+ 7 8", "+ 10 6", "< 5 7"] * 8, "wrong right", "briscola", "plain")
    sign_in(window, leo)
    assert not {"war", "dernier", "one-two-three"} & {*offered(window)[1]}
    assert not any(name in offered(window)[0] for name in ("War", "Dernier", "One, Two"))


@pytest.mark.parametrize("name", GAMES)
def test_two_children_both_play_the_tutorial(driver, window, leo, mia, name):
    sign_in(window, leo, mia)
    driver.reach(name)
    driver.press("friend")
    assert driver.playback.seating.names[:2] == ["Leo", "Mia"]
    moved = set()
    for _ in range(200):
        driver.wait_for_turn()
        if driver.playback.over:
            break
        assert window.sheet.pieces["tutorial:name"].look.text == "Tutorial"
        if driver.playback.quiz:
            driver.answer()
        else:
            assert "hint" not in window.sheet.targets, "the hand is showing the move already"
            moved.update(driver.playback.movers)
            driver.press(window.sheet.suggested)
    assert (window.sheet.caption, moved) == ("Now you know how to play!", {0, 1})


@pytest.mark.parametrize(
    ("game", "taps"),
    [
        ("war", ["computer"]),
        ("addemup", ["puzzle", "play"]),
    ],
)
def test_a_game_for_one_asks_which_of_two_is_playing(driver, window, laptop, leo, mia, game, taps):
    sign_in(window, leo, mia)
    driver.reach(game)
    press(driver, *taps, "close")
    assert laptop.playing == (leo, mia)
    press(driver, taps[-1], f"pupil:{mia.id}")
    seating = driver.playback.seating
    assert [seating.players[seat].pupil for seat in seating.people] == [mia.id]
    assert laptop.playing == (mia,)


def test_set_up_seats_both_of_a_pair(driver, window, leo, mia):
    sign_in(window, leo, mia)
    driver.reach("war")
    press(driver, "sliders", "done")
    assert driver.playback.seating.names == ["Leo", "Mia"]


def test_meeting_the_cards_is_for_the_one_who_is_tapped(driver, window, laptop, leo, mia):
    sign_in(window, leo, mia)
    press(driver, "meet", f"pupil:{mia.id}")
    assert isinstance(window.top, MeetTheCards) and laptop.owner == mia.id


def test_two_children_see_the_stars_of_both(driver, window, laptop, leo, mia):
    note(laptop, mia, ["< 1 4"] * 3, "right")
    sign_in(window, leo, mia)
    assert window.sheet.targets["stars"].name == "2 stars"
    driver.press("stars")
    assert window.sheet.pieces["stars:count"].look.text == "2"


def test_a_restored_database_is_announced_first_and_shown_whole(qapp, tmp_path):
    with closing(open_laptop(tmp_path)) as laptop:
        mia, _ = (laptop.pupils.add_child(name, "cat", 4) for name in ("Mia", "Leo"))
        note(laptop, mia, ["< 1 4"] * 3, "right")
    (tmp_path / FILE).unlink()
    with closing(open_laptop(tmp_path)) as laptop, closing(Window(laptop, Home, "en")) as window:
        window.instant = True
        window.apply_settings()
        show_first_screen(window)
        window.show()
        assert isinstance(window.top, Prompt)
        press(Driver(window), "reply:0", f"pupil:{mia.id}")
        assert window.sheet.targets["stars"].name == "2 stars"


def test_home_under_a_notice_is_that_of_whoever_is_signed_in(window, laptop, mia):
    note(laptop, mia, ["< 1 4"] * 3, "right")
    window.tell("A notice")
    window.sign_in([mia])
    window.refresh()
    assert window.sheet.pieces["stars:count"].look.text == "2"


def test_blind_slaps_earn_no_star_for_the_maths(window, laptop, mia):
    result = Result(mia.id, "sitting1", 1, "one-two-three", True, True, 0, "", "to-4", "easy")
    tries = ["wrong"] * 30 + ["right"] * 10
    laptop.results.note(result, [asked(f"{n}.0", "slap 2 3", t) for n, t in enumerate(tries)])
    sign_in(window, mia)
    assert window.sheet.targets["stars"].name == "1 star"


def test_at_home_a_tap_ends_a_pause_and_the_hand_is_covered(driver, window):
    screen = sit(window, "scopa", seats="human,human")
    driver.wait_for_turn()
    press(driver, "lift", "pause")
    assert window.sheet.caption == "Time for a break"
    assert not window.sheet.targets["go-on"].hold_seconds
    driver.press("go-on")
    assert window.top is screen and not screen.playback.eyes and "lift" in window.sheet.targets
