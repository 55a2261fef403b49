"""The strip, the pad and the pictures, whatever game asks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardtable.coach.coach import Coach
from cardtable.coach.count_up import Stacks
from cardtable.coach.pictures import CountOn, NumberLine, Pairing
from cardtable.coach.questions import AnswerMethod, Question
from cardtable.engine.cards import parse_cards
from cardtable.engine.events import DEALT
from cardtable.words import msg
from tests.ui.tables import attempts, sit

PICTURES = [
    NumberLine(7, (8,), goal=12),
    CountOn(parse_cards("7s 5h 3c")),
    Pairing(parse_cards("4r"), parse_cards("6b")),
]


@pytest.fixture
def ask(window, driver, monkeypatch):
    def ask(way, answer=15, **more):
        class Asking(Coach):
            def after(self, view, event, learners):
                words = dict.fromkeys(("prompt", "nudge", "working"), msg("Which is more?"))
                if DEALT.of(event):
                    fact = {"operation": "count", "operands": (answer,), "answer": answer}
                    yield Question(seat=0, method=way, **words, **fact, **more)

        monkeypatch.setattr("cardtable.play.narrator.coach_for", Asking)
        screen = sit(window, "six-up")
        driver.wait_for_turn()
        return screen

    return ask


def said(screen):
    return [(each.given, each.right) for each in attempts(screen)]


def test_the_strip_takes_one_tap_or_digits_and_enter_and_then_goes(ask, driver, window):
    screen = ask(AnswerMethod.STRIP)
    assert {f"answer:{each}" for each in (*range(21), "more")} <= window.sheet.targets.keys()
    driver.press("answer:14")
    for key in ("1", "6", Qt.Key.Key_Backspace, "5", Qt.Key.Key_Return):
        driver.key(key)
    assert said(screen) == [("14", False), ("15", True)]
    assert "strip" not in window.sheet.pieces


@pytest.mark.parametrize(("answer", "right"), [(20, False), (21, True)])
def test_more_than_twenty_is_right_only_beyond_the_strip(ask, driver, answer, right):
    screen = ask(AnswerMethod.STRIP, answer)
    driver.press("answer:more")
    assert said(screen) == [("more", right)]


def test_the_pad_waits_for_ok_and_has_a_minus_only_while_it_is_empty(ask, driver, window):
    screen = ask(AnswerMethod.PAD, -13, may_be_negative=True)
    for key in "13-":
        driver.key(key)
    assert (screen.playback.quiz.written, said(screen)) == ("13", [])
    driver.press("ok")
    driver.answer()
    assert said(screen) == [("13", False), ("-13", True)]
    assert "pad" not in window.sheet.pieces


@pytest.mark.parametrize("picture", PICTURES, ids=lambda each: type(each).__name__)
def test_a_picture_is_touched_and_stops_short_until_it_has_been_missed_twice(
    ask, driver, window, monkeypatch, picture
):
    def showing():
        window.grab()
        return window.sheet.pieces["explanation-picture"].look.args[-2:]

    heard, steps = [], len(picture.stops)
    screen = ask(AnswerMethod.STRIP, picture=picture)
    monkeypatch.setattr(screen, "say", lambda words: heard.append(str(words)))
    assert "explanation" not in window.sheet.pieces
    driver.answer(3)
    for done in range(steps):
        assert showing() == (done, False)
        driver.press("explanation")
    assert (showing(), len(heard)) == ((steps, False), steps)
    assert "15" not in heard
    driver.answer(4)
    assert showing() == (steps, False)
    driver.answer(5)
    assert showing() == (steps, True)


@pytest.mark.parametrize("way", [AnswerMethod.STRIP, AnswerMethod.PAD])
def test_a_child_who_has_been_told_the_answer_is_asked_to_give_it(ask, driver, window, way):
    ask(way)
    driver.answer(3)
    driver.answer(5)
    assert window.sheet.caption == "Which is more?"
    driver.answer(4)
    assert window.sheet.caption == "Tap in the answer. Which is more?"


@pytest.mark.parametrize(
    ("cards", "names"),
    [
        (7, ["1 card"] * 7),
        (16, ["1 stack of ten"] + ["1 card"] * 6),
        (23, ["2 stacks of ten"] + ["1 card"] * 3),
        (40, ["4 stacks of ten"]),
    ],
)
def test_a_screen_reader_meets_the_tens_before_the_single_cards(ask, window, cards, names):
    ask(AnswerMethod.PAD, cards, subject=Stacks(0, cards, ()))
    window.reader.name_everything()
    read = [widget.accessibleName() for widget in window.findChildren(QWidget)]
    assert [name for name in read if name in names] == names


@given(st.integers(-60, 200), st.lists(st.integers(-60, 60), min_size=1, max_size=4))
def test_the_hops_of_a_number_line_end_on_the_answer(start, changes):
    assert [start, *NumberLine(start, tuple(changes)).stops][-1] == start + sum(changes)
