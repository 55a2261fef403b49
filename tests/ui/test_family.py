"""A family's laptop: the first start, each child's own things, and the parents' page."""

import gettext
import re
import time
from itertools import chain

import pytest
from attrs import evolve
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible

from cardtable import words
from cardtable.games import GAMES, new_game
from cardtable.school.child.history import history_of
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import USUAL, Name
from cardtable.school.results import Result
from cardtable.stage.looks import Button, Label
from cardtable.ui.desk.screen import DeskScreen
from cardtable.ui.first_screen import show_first_screen
from cardtable.ui.home import Home
from cardtable.ui.screens.gate import _WORDS, CodePad
from cardtable.ui.screens.sign_in import WhoIsPlaying
from cardtable.ui.screens.table import TableScreen
from tests.school.asking import asked
from tests.school.folders import list_pupils
from tests.ui import tour
from tests.ui.tables import play_on, words_shown


def press(driver, *ids):
    for id in ids:
        driver.press(id)


def sign_in(window, *children):
    window.sign_in(children)
    window.go_home()


def finish(driver):
    play_on(driver, lambda: driver.playback.over)


def skip_to_end(driver):
    driver.screen.host.referee.skip_to_end()
    driver.screen.host.publish()
    driver.window.refresh()
    driver.wait_for(lambda: driver.playback.over)


@pytest.fixture
def ada(laptop):
    return laptop.pupils.add_child("Ada", "koala", 5)


@pytest.fixture
def ben(laptop):
    return laptop.pupils.add_child("Ben", "lion", 8)


class Blank(gettext.NullTranslations):
    def gettext(self, *message):
        return ""

    ngettext = pgettext = gettext


@pytest.mark.parametrize("age", [3, 4, 5, 6])
def test_a_first_start_with_every_word_blanked(driver, window, laptop, monkeypatch, age):
    monkeypatch.setattr("cardtable.ui.window.set_language", lambda code: None)
    monkeypatch.setattr(words, "_catalogue", Blank())

    def pictures_on(target):
        pieces = window.sheet.pieces.values()
        looks = (each.look for each in pieces if target.box.contains(each.box.cx, each.box.cy))
        return frozenset(look for look in looks if not isinstance(look, Label))

    def tap(id):
        sheet = window.sheet
        looks = (piece.look for piece in sheet.pieces.values())
        written = "".join(look.text for look in looks if isinstance(look, Label | Button))
        assert not any(map(str.isalpha, written))
        pictures = [
            pictures_on(each) for each in sheet.targets.values() if each.id not in sheet.fields
        ]
        assert len(set(pictures)) == len(pictures), "two buttons differ only in their words"
        driver.press(id)

    show_first_screen(window)
    tap("animal:frog")
    tap(f"age:{age}")
    hand = window.sheet.pieces["idle-hand"].box
    tap(window.pointers.target_at((hand.x + hand.w * 0.42, hand.y + 3)).id)
    assert driver.playback.game.about.from_age <= age + 1
    assert driver.playback.status.guidance, "its first playing teaches it"
    finish(driver)
    driver.press(window.sheet.suggested)
    assert not driver.playback.status.guidance
    (child,) = laptop.pupils.all()
    seat = driver.playback.seating.players[0]
    assert (seat.pupil, seat.animal, child.age) == (child.id, "frog", age)


def test_a_name_is_kept_as_typed_and_the_next_start_knows_the_child(driver, window, laptop, qtbot):
    show_first_screen(window)
    press(driver, "animal:owl", "name")
    qtbot.keyClicks(window.text_boxes.by_id["name"], " <b>Zoe {x} ")
    driver.press("age:7")
    sign_in(window)
    show_first_screen(window)
    assert isinstance(window.top, Home) and laptop.playing[0].given == "<b>Zoe {x}"
    press(driver, "who", "new")
    assert "animal:owl" not in window.sheet.targets, "brothers and sisters are told apart by animal"
    press(driver, "animal:pig", "age:4")
    assert [each.given for each in laptop.playing] == ["Pig"]
    sign_in(window)
    show_first_screen(window)
    assert isinstance(window.top, WhoIsPlaying)


def test_the_first_start_leads_through_the_gate_to_the_desk(driver, window, laptop):
    show_first_screen(window)
    driver.press("desk")
    assert isinstance(window.top, CodePad)
    digits = {str(word): digit for digit, word in _WORDS.items()}
    said = re.findall(r"\w+", str(window.top.words))
    press(driver, *(f"digit:{digits[each]}" for each in said if each in digits))
    assert isinstance(window.top, DeskScreen) and window.unlocked
    window.pop()
    assert isinstance(window.top, Home) and not window.unlocked and not laptop.pupils.all()


def test_a_guest_can_always_play(driver, window, laptop):
    show_first_screen(window)
    press(driver, "guest", "next")
    assert isinstance(window.top, TableScreen) and not laptop.pupils.all()


@pytest.mark.parametrize("place", ["kiosk", "lesson", "class"])
def test_a_school_goes_straight_in(driver, window, laptop, place):
    if place == "kiosk":
        laptop.admin = evolve(laptop.admin, kiosk=True)
    elif place == "lesson":
        laptop.set_lesson(Lesson(activities=(Activity({USUAL: Version(new_game("war"))}),)))
    else:
        list_pupils(laptop, [Name("Ann", "Hart", "2B")])
    window.go_home()
    show_first_screen(window)
    assert isinstance(window.top, Home)
    if place == "lesson":
        driver.press("war:0:computer")
        assert not driver.playback.status.guidance
    elif place == "class":
        driver.press("who")
        assert "new" not in window.sheet.targets
    window.unlocked = True


def test_each_child_keeps_their_settings_games_and_animal(driver, window, laptop, ada, ben):
    sign_in(window, ada)
    press(driver, "menu", "menu:sliders", "large_text")
    driver.start("war")
    driver.step()
    window.go_home()
    press(driver, "who", f"pupil:{ben.id}")
    assert "continue" not in window.sheet.targets and not laptop.settings.large_text
    press(driver, "together", f"pupil:{ada.id}", "go", "dernier", "friend")
    finish(driver)
    driver.press("play")
    people = [each for each in driver.playback.seating.players if each.is_person]
    assert [(each.name, each.animal) for each in people] == [("Ben", "lion"), ("Ada", "koala")]
    window.go_home()
    press(driver, "who", f"pupil:{ada.id}", "continue")
    assert laptop.settings.large_text and driver.playback.game.name == "war"


def test_the_age_chooses_the_first_step_and_the_voice(driver, window, ada, ben):
    for children, step, speaks in (
        ([ada], "2x2", True),
        ([ben], "2x3", False),
        ([ben, ada], "2x2", True),
    ):
        sign_in(window, *children)
        driver.reach("six-up")
        assert window.sheet.pieces[f"step:{step}"].look.chosen
        window.instant = False
        assert window.voice_is_on(youngest=True) == window.voice_is_on(youngest=False) == speaks
        window.instant = True


def test_an_ending_shows_what_was_earned_and_home_keeps_it(driver, window, ben):
    sign_in(window, ben)
    driver.start("product")
    finish(driver)
    assert {"3 stars", "New sticker: Ladybird"} <= set(words_shown(window))
    driver.press("again")
    skip_to_end(driver)
    assert not [text for text in words_shown(window) if "New sticker" in text]
    window.go_home()
    assert window.sheet.targets["stars"].name == "3 stars"
    press(driver, "stars", "sticker:ladybird")
    assert window.sheet.caption == "Ladybird"
    driver.press("sticker:sunflower")
    assert "Answer 40 questions with care" in window.sheet.caption


def test_an_ending_offers_the_next_step_only_to_a_child_who_is_ready(driver, window, laptop):
    for tries, ready in (("wrong right", False), ("right", True)):
        child = laptop.pupils.add_child(tries, "cat", 4)
        result = Result(child.id, "sitting1", 1, "war", True, False, 0, "", "to-4", "easy")
        questions = [asked(f"{n}.0", f"< {n % 3} 4", tries, time.time()) for n in range(40)]
        laptop.results.note(result, questions)
        sign_in(window, child)
        driver.start("war")
        skip_to_end(driver)
        assert ("onward" in window.sheet.targets) == ready
    press(driver, "onward", "play")
    assert driver.playback.game.options["top"] == 7


def test_an_ending_offers_a_stronger_opponent_after_wins(driver, window, laptop, ben, monkeypatch):
    for at in range(3):
        then = time.time() - 60
        won = Result(ben.id, f"sitting{at}", then, "product", True, True, 0, "", "product", "easy")
        laptop.results.note(won, ())
    sign_in(window, ben)
    monkeypatch.setattr("cardtable.play.starting.fresh_seed", lambda: 2)
    driver.reach("product")
    press(driver, "step:product", "computer")
    skip_to_end(driver)
    assert driver.playback.status.winners == (0,)
    driver.press("onward")
    assert driver.playback.seating.names == ["Ben", "Bolt"]


def test_a_solved_puzzle_puts_a_star_on_its_path(driver, window):
    press(driver, "puzzles", "game:scopa", "level:2", "play")
    finish(driver)
    window.go_home()
    press(driver, "puzzles", "game:scopa")
    assert window.sheet.targets["level:2"].name == "Level 2: 1 star"
    assert window.sheet.pieces["level:3"].look.chosen


def test_the_parents_page(driver, window, laptop, qtbot, ada, ben):
    driver.start("product")
    skip_to_end(driver)
    sign_in(window, ben)
    driver.press("parents")
    assert isinstance(window.top, CodePad)
    driver.press("close")
    window.unlocked = True
    press(driver, "parents", "details", "give", "reply:1", "age:next", "name")
    qtbot.keyClicks(window.text_boxes.by_id["name"], "Ben Jo")  # over the selected name
    assert "give" not in window.sheet.targets
    driver.press("close")
    assert "1 game finished." in window.sheet.pieces["report:clock"].look.text
    assert laptop.playing == (ben._replace(given="Ben Jo", age=9),)
    press(driver, "remove", "reply:0")
    assert history_of(laptop, ben).played
    press(driver, "remove", "reply:1")
    assert (laptop.pupils.all(), laptop.playing) == ([ada], ())
    assert not history_of(laptop, ben).played
    press(driver, "remove", "reply:1")
    assert isinstance(window.top, Home) and not laptop.pupils.all()


def test_the_hand_comes_after_a_wait_and_then_home_runs_no_timer(window, qtbot, ada, monkeypatch):
    monkeypatch.setattr("cardtable.ui.landscape_page._IDLE_SECONDS", 0.05)
    window.instant = False
    window.change_settings(voice="off", reduced_motion=True)
    sign_in(window, ada)
    assert "idle-hand" not in window.sheet.pieces
    qtbot.waitUntil(lambda: "idle-hand" in window.sheet.pieces and not window.animating)
    qtbot.waitUntil(lambda: not any(map(QTimer.isActive, window._reader_checks)), timeout=30_000)
    assert not [timer for timer in window.findChildren(QTimer) if timer.isActive()]
    with qtbot.assertNotEmitted(window.composed, wait=200):
        pass


def test_home_offers_only_the_administrators_games(driver, window, laptop, ben):
    laptop.admin = evolve(laptop.admin, games=("war",))
    sign_in(window, ben)
    assert not {*GAMES, "puzzles"} & window.sheet.targets.keys()
    driver.press("next")
    assert driver.playback.game.name == "war"


def test_scanning_and_a_screen_reader_reach_every_new_screen(driver, window):
    window.change_settings(scanning=True, reduced_motion=True)
    driver.start("war")
    driver.step()  # so that the guest has something to give
    pages = ("games", "war", "puzzles", "stickers")
    for stop in chain((tour._visit(driver, id) for id in pages), tour._a_family(driver)):
        assert window.scanner.lit, stop
        window.reader.name_everything()
        root = QAccessible.queryAccessibleInterface(window)
        told = {root.child(at).text(QAccessible.Text.Name) for at in range(root.childCount())}
        assert {each.name for each in window.sheet.targets.values()} <= told - {""}, stop
