"""War's later steps, played in the real window."""

import re

import pytest

from cardtable.engine.cards import parse_cards
from cardtable.games import GAMES, new_game
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.ui.access.voice import in_words
from cardtable.ui.driver import KEYBOARD, TAP, Driver
from cardtable.words import set_language
from tests.equations import truths
from tests.ui.tables import faces_shown, play_on, sit, words_shown

STEPS = {step.key: dict(step.options) for step in GAMES["war"].ladder}


def test_a_hidden_card_is_neither_shown_nor_read_out_until_it_is_found(driver, window):
    screen, leaks = sit(window, "war", STEPS["products-hidden"], deck="7b 5y 8b 9y"), []
    hidden = {"blue 8", "yellow 9"}

    def watch():
        said = " ".join([*words_shown(window), window.sheet.for_reader, window.sheet.caption])
        leaks.extend(name for name in hidden if name in said)

    window.composed.connect(watch)
    play_on(driver, lambda: screen.playback.quiz)
    assert faces_shown(window) == set(parse_cards("7b 5y"))
    assert {"7 × ? = 56", "5 × ? = 45"} <= set(words_shown(window))
    hidden.remove("blue 8")
    driver.answer(8)
    driver.wait_for_turn()
    assert faces_shown(window) == set(parse_cards("7b 5y 8b"))
    assert "7 × 8 = 56" in words_shown(window)
    assert not leaks


@pytest.mark.parametrize(
    ("seats", "word"), [("human,easy", "bigger"), ("human,easy,easy", "biggest")]
)
def test_of_three_fractions_the_biggest_is_asked_for(driver, window, seats, word):
    screen = sit(window, "war", STEPS["fractions"], seats=seats)
    play_on(driver, lambda: screen.playback.quiz)
    assert str(screen.playback.quiz.question.prompt) == f"Which fraction is {word}?"


def test_fractions_are_stacked_and_their_bars_wait_for_the_answer(driver, window):
    screen, bars = sit(window, "war", STEPS["fractions"], deck="4s 2h 3s 5h"), set()
    play_on(driver, lambda: screen.playback.quiz)
    upper, lower = (window.sheet.pieces[screen.table.id_of(c)].box for c in parse_cards("3s 4s"))
    assert upper.bottom < lower.y
    assert "bar:0" not in window.sheet.pieces
    window.composed.connect(lambda: bars.update(id for id in window.sheet.pieces if "bar:" in id))
    driver.press("answer:0")
    driver.wait_for_turn()
    assert [sum(id.startswith(f"bar:{seat}:") for id in bars) for seat in (0, 1)] == [4, 5]


@pytest.mark.parametrize(
    ("step", "seats", "way"),
    [
        ("sums-hidden", "human,human", TAP),
        ("differences", "human,easy,easy", KEYBOARD),
        ("table", "human,easy", KEYBOARD),
        ("products-12-hidden", "human,human,easy,easy", TAP),
        ("digits", "human,easy", TAP),
        ("fractions", "human,easy,human", KEYBOARD),
    ],
)
def test_a_whole_game_shows_nothing_false_and_gives_no_result_away(window, step, seats, way):
    screen = sit(window, "war", STEPS[step] | {"turn_limit": 5}, seats=seats)
    driver, checked = Driver(window, way), []

    def check():
        checked.extend(truth for words in words_shown(window) for truth in truths(words))
        quiz = screen.playback.quiz
        if (working := getattr(quiz and quiz.question.subject, "working", None)) is not None:
            line = window.sheet.pieces[f"result:{working}"].look.text
            assert "?" in line or re.fullmatch(r"\d tens? and \d ones?", line)

    window.composed.connect(check)
    assert not all(driver.step() for _ in range(200))
    assert all(checked) and (checked or step == "fractions")


def test_a_child_picks_their_times_table_and_it_is_offered_next_time(driver, window):
    def choose_the_step():
        driver.reach("war")
        driver.press("step:table-hidden")
        driver.press("computer")

    choose_the_step()
    driver.press("skip-tutorial")
    driver.press("table:7")
    assert driver.playback.game.rule == ("product", 1, 7, True)
    choose_the_step()
    assert window.sheet.suggested == "table:7"


def test_set_up_offers_a_long_game(driver, window):
    driver.reach("war")
    for id in ("sliders", "step:fractions", "long"):
        driver.press(id)
    assert window.top.setup.step.key == "fractions"
    assert window.top.setup.game.pot_limit == 5000
    driver.press("long")
    assert window.top.setup.game.pot_limit == 20


@pytest.mark.parametrize(
    ("code", "text", "spoken"),
    [
        ("en", "56 ÷ 7 = 8", "56 divided by 7 is 8"),
        ("de", "Pip: 56 : 7 = 8", "Pip: 56 geteilt durch 7 ist 8"),
        ("en", "3/4 is more than 7/10.", "3 over 4 is more than 7 over 10."),
    ],
)
def test_the_voice_says_divisions_and_fractions(code, text, spoken):
    set_language(code)
    assert in_words(text) == spoken


def test_a_lesson_of_one_round_has_a_tutorial_that_ends(driver, window):
    game = new_game("war", 2, {"rounds": "+"})
    window.laptop.set_lesson(
        Lesson(title="Short", activities=(Activity({"usual": Version(game)}),))
    )
    window.go_home()
    driver.press("war:0")
    driver.press("teach")
    assert driver.playback.status.guidance
    while driver.step():
        pass
    assert "play" in window.sheet.targets
