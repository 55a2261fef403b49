"""Sums and figures are written as each language's schools write them."""

from datetime import date

import pytest

from cardtable.art import text as text_module
from cardtable.art.dates import day_name
from cardtable.coach.facts import Fact
from cardtable.games.whist.score_sheet import SeatScore
from cardtable.school.reports.exercises import parse_facts
from cardtable.ui.access.voice import in_words
from cardtable.words import decimal, in_own_signs, percent, set_language
from tests.ui.tables import play_on, sit


@pytest.fixture
def painted(monkeypatch):
    found, paint = [], text_module.paint_fitted

    def watched(painter, box, fitted, *style):
        found.append(fitted.layout.text())
        paint(painter, box, fitted, *style)

    monkeypatch.setattr(text_module, "paint_fitted", watched)
    return found


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "6 × 8; 2.5; 40%"),
        ("de", "6 · 8; 2,5; 40 %"),
        ("es", "6 × 8; 2,5; 40 %"),
        ("fr", "6 × 8; 2,5; 40 %"),
        ("it", "6 × 8; 2,5; 40%"),
    ],
)
def test_each_language_has_its_own_signs(code, written):
    set_language(code)
    shown = f"{Fact('x', (6, 8))}; {decimal(2.5)}; {percent(0.4)}"
    assert shown.split() == written.split()


def test_product_is_painted_with_a_dot_in_german_and_recorded_with_an_x(driver, window, painted):
    driver.reach("product")
    window.grab()
    assert "×" in painted
    painted.clear()
    window.change_settings(language="de")
    window.grab()
    assert "•" in painted  # a dot that stands alone is drawn larger
    screen = sit(window, "product")
    driver.wait_for_turn()
    driver.press("rules")
    window.grab()
    driver.press("close")
    play_on(driver, lambda: screen.playback.quiz)
    question = screen.playback.quiz.question
    driver.answer(question.answer + 1)
    driver.wait_for(lambda: screen.playback.quiz)
    first_step = screen.playback.quiz.question
    for _ in range(2):
        driver.answer(first_step.answer + 1)
    window.grab()
    left, right = first_step.operands
    assert window.sheet.caption == f"Tippe die Antwort ein. {left} · {right} = {left * right}"
    assert "×" not in "".join(painted)
    assert question.operation == "x"


@pytest.mark.parametrize(("code", "written"), [("en", "9 March 2026"), ("de", "9. März 2026")])
def test_a_german_date_has_its_dot(code, written):
    set_language(code)
    assert day_name(date(2026, 3, 9), "d MMMM yyyy") == written


def test_whists_working_has_a_dot_in_german():
    set_language("de")
    assert SeatScore(3, 3, 0).working == "10 + 3 · 5 = 25"


def test_a_sum_made_in_one_language_is_shown_in_the_readers():
    made = in_own_signs("3 × 4")
    set_language("de")
    assert str(made) == "3 · 4"


@pytest.mark.parametrize(
    ("language", "shown", "spoken"),
    [
        ("de", "Gal·la: 3 · 4 = 12", "Gal·la: 3 mal 4 ist 12"),
        ("de", "Du musst · benutzen.", "Du musst mal benutzen."),
        ("de", "Nimm: +, −, · oder :.", "Nimm: plus, minus, mal oder geteilt durch."),
        ("pl", "Znak „·”, 12 : 3", "Znak „ razy ”, 12 podzielić przez 3"),
        ("uk", "Знак «:»", "Знак « поділити на »"),
        ("nl", "Gebruik + of :", "Gebruik plus of gedeeld door"),
        ("fr", "Manche 2 : 3 × 4", "Manche 2 : 3 fois 4"),
    ],
)
def test_a_dot_or_colon_is_spoken_where_it_is_a_sign(language, shown, spoken):
    set_language(language)
    assert in_words(shown) == spoken


def test_a_teacher_may_type_any_sign_for_times():
    set_language("de")
    assert set(parse_facts("6 · 8, 6 × 8, 6x8, 6*8")) == {Fact("x", (6, 8))}
