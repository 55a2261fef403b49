"""On a class's laptop, work goes only under a name that was tapped for this sitting."""

import time
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest

from cardtable.school.child.home_data import HomeData
from cardtable.school.laptop import open_laptop
from cardtable.ui import idle_sign_out
from cardtable.ui.driver import wait_for_tasks
from cardtable.ui.home import Home
from cardtable.ui.screens.sign_in import WhoIsPlaying
from cardtable.ui.screens.table import TableScreen
from tests.school import folders
from tests.school.folders import lesson, look, new_class, play, sync_folder

MINUTE = 60


@pytest.fixture
def school(window, driver, laptop, tmp_path):
    """The window's laptop has not yet joined the class, whose folder is the share."""
    with closing(open_laptop(tmp_path / "desk")) as desk:
        teacher, id, (ann, ben, cy) = new_class(desk, tmp_path / "share")

        def sync():
            window.classroom.send()
            wait_for_tasks(window)
            window.classroom.announce()
            wait_for_tasks(window)

        def join(who=laptop):
            folders.join(who, desk, tmp_path / "share")
            sync() if who is laptop else look(who)

        def give(*arguments, only=(), **more):
            teacher.hand_out(id, lesson(*arguments, **more), only=only)
            sync()

        yield SimpleNamespace(**locals())


@pytest.fixture
def joined(school):
    school.join()
    return school


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=datetime.now().replace(hour=9).timestamp())
    monkeypatch.setattr(idle_sign_out, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


def tap_names(driver, *pupils):
    assert isinstance(driver.window.top, WhoIsPlaying)
    for id in (*(f"pupil:{each.id}" for each in pupils), "go"):
        driver.press(id)


def begin(driver, *pupils):
    """Plays the first moves of the lesson's War."""
    driver.press("war:0:friend" if len(pupils) > 1 else "war:0:computer")
    tap_names(driver, *pupils)
    while not isinstance(driver.window.top, TableScreen):
        driver.press(driver.window.sheet.suggested)
    for _ in range(3):
        driver.step()
    return driver.screen.host


def seated(driver):
    return [each.pupil for each in driver.playback.seating.players if each.is_person]


def test_a_player_made_before_joining_reaches_the_desk_and_is_asked_their_name(
    school, driver, window, laptop
):
    fox = laptop.pupils.add_child("Fox", "fox", 7)
    window.sign_in([fox])
    play(laptop, fox, "before00")
    school.join()
    school.give("Monday")
    driver.press("war:0:computer")
    assert isinstance(window.top, WhoIsPlaying) and f"pupil:{fox.id}" not in window.sheet.targets
    sync_folder(school.desk)
    (stranger,) = school.teacher.roster_editor.strangers(school.id)
    assert stranger.pupil.given == "Fox"
    school.teacher.roster_editor.merge_pupils(school.ann.id, fox.id)
    sync_folder(school.desk)
    school.sync()
    for each in (school.desk, laptop):
        assert [result.key for result in each.results.of(school.ann.id)] == ["before00"]


def test_with_no_lesson_every_way_to_a_game_asks_for_a_name(joined, driver, window):
    stays_off_the_record = {"desk", "menu", "pause", "invent"}
    ways = window.sheet.targets.keys() - stays_off_the_record
    assert {"next", "games", "puzzles", "stickers"} < ways
    for id in ways:
        window.go_home()
        driver.press(id)
        assert isinstance(window.top, WhoIsPlaying), id


def test_a_guest_is_a_choice_that_is_made_twice(joined, driver, window, laptop):
    joined.give()
    for id in ("war:0:computer", "guest", "reply:0"):
        driver.press(id)
    assert laptop.needs_name
    driver.press("guest")
    driver.press("reply:1")
    assert seated(driver) == [""]


def test_a_double_click_on_a_name_chooses_it(joined, driver, window, monkeypatch):
    monkeypatch.setattr("cardtable.stage.stage.monotonic", lambda: 0)
    driver.press("who")
    window.guards_double_taps = True
    for _ in range(2):
        driver.press(f"pupil:{joined.ann.id}")
    assert "go" in window.sheet.targets


def test_a_friend_is_asked_their_name_too(joined, driver, window, laptop):
    joined.give()
    window.sign_in([joined.ann])
    driver.press("war:0:friend")
    assert "go" not in window.sheet.targets
    tap_names(driver, joined.ben)
    assert seated(driver) == [joined.ann.id, joined.ben.id]


def test_the_start_and_the_end_of_a_lesson_sign_everybody_out(joined, window, laptop):
    def end():
        joined.teacher.end_lesson(joined.id)
        joined.sync()

    for change in (joined.give, joined.give, end):
        window.sign_in([joined.ann])
        change()
        assert laptop.needs_name


def test_a_lesson_for_others_signs_nobody_out(joined, window, laptop):
    joined.give()
    window.sign_in([joined.ann])
    joined.give(only=[joined.ben.id])
    assert [each.id for each in laptop.playing] == [joined.ann.id]


def test_a_new_lesson_waits_for_the_game_and_then_stops_play_again(joined, driver, window, laptop):
    joined.give("Monday")
    host = begin(driver, joined.ann)
    joined.give("Tuesday")
    assert driver.screen.host is host and laptop.playing
    host.referee.call_time()
    host.publish()
    window.release()
    while driver.step():
        pass
    driver.wait_for(lambda: "again" in window.sheet.targets)
    driver.press("again")
    assert isinstance(window.top, Home) and laptop.lesson.title == "Tuesday" and laptop.needs_name


@pytest.mark.parametrize("game", ["war", "product"])
def test_a_child_who_taps_a_game_first_gets_their_own_lesson(joined, driver, window, game):
    joined.give("Class")
    joined.give("Ann's", game, only=[joined.ann.id], hints=False)
    driver.press("war:0:computer")
    tap_names(driver, joined.ann)
    if game == "war":
        assert driver.screen.lesson.title == "Ann's" and not driver.screen.allows_hints
    else:
        assert isinstance(window.top, Home) and "product:0:computer" in window.sheet.targets


def test_after_idleness_the_game_waits_under_its_childs_name(clock, joined, driver, window, laptop):
    joined.give()
    host = begin(driver, joined.ann)
    clock.now += 14 * MINUTE
    driver.step()
    clock.now += 14 * MINUTE
    driver.step()
    assert laptop.playing
    driver.wait_for_turn()
    moves = len(host.match.moves)
    clock.now += 16 * MINUTE  # as when the lid was shut: no timer has rung
    driver.press("home")
    tap_names(driver, joined.ben)
    assert "continue" not in window.sheet.targets
    driver.press("who")
    tap_names(driver, joined.ann)
    driver.press("continue")
    assert (driver.screen.host.key, len(driver.screen.host.match.moves)) == (host.key, moves)


def test_an_idle_laptop_signs_out_with_no_press(joined, driver, window, laptop, monkeypatch):
    monkeypatch.setattr(idle_sign_out, "IDLE_SECONDS", 0.05)
    window.sign_in([joined.ann])
    driver.wait_for(lambda: laptop.needs_name)


@pytest.mark.parametrize(("hours", "stays"), [(1, True), (24, False)])
def test_a_pause_is_not_idleness_until_the_next_day(
    clock, joined, driver, window, laptop, hours, stays
):
    window.sign_in([joined.ann])
    window.set_paused(True)
    clock.now += hours * 60 * MINUTE
    window.set_paused(False)
    driver.key("x")
    assert bool(laptop.playing) == stays


def test_a_family_is_never_signed_out(clock, driver, window, laptop):
    window.sign_in([laptop.pupils.add_child("Mia", "fox", 6)])
    clock.now += 600 * MINUTE
    driver.key("x")
    assert laptop.playing


def test_a_pairs_game_goes_on_only_once_both_have_signed_in(joined, driver, window, laptop):
    joined.give()
    host = begin(driver, joined.ann, joined.ben)
    window.sign_in([joined.ann])
    window.go_home()
    driver.press("continue")
    tap_names(driver, joined.cy)
    assert window.sheet.caption == "This game is waiting for Ben."
    window.sign_in([joined.ann])
    window.go_home()
    driver.press("continue")
    tap_names(driver, joined.ben)
    assert driver.screen.host.key == host.key


def test_a_pupil_finds_their_stars_and_settings_at_another_laptop(
    joined, driver, window, laptop, tmp_path
):
    with closing(open_laptop(tmp_path / "other")) as other:
        joined.join(other)
        other.sign_in([joined.ann])
        other.change_settings(large_text=True)
        for n in range(3):
            play(other, joined.ann, f"sitting{n}", at=time.time() - 60 + n)
        sync_folder(other)
        there = HomeData(other)
        stars, stickers, next_step = there.rewards.total, there.rewards.stickers(), there.next[:2]
    joined.sync()
    driver.press("who")
    tap_names(driver, joined.ann)
    here = HomeData(laptop)
    assert stickers and laptop.settings.large_text
    assert (here.rewards.total, here.rewards.stickers(), here.next[:2]) == (
        stars,
        stickers,
        next_step,
    )
