import re

import pytest

from cardtable.coach.count_up import Stacks
from cardtable.coach.questions import AnswerMethod
from cardtable.coach.tutorial import stack
from cardtable.engine.zones import HAND
from cardtable.games.product.rules import TURNED
from cardtable.stage.looks import Glow
from cardtable.ui.driver import KEYBOARD, TAP, Driver
from tests.play.tables import answer, host_for, join, play
from tests.ui.tables import faces_shown, play_on, sit, words_shown


def showdown(mine, theirs, **person):
    table = join(host_for("product", stack(mine, theirs, size=6), open_hand=True, **person))
    play(table, f"0 play {mine}", f"1 play {theirs}")
    return table


@pytest.mark.parametrize(
    ("theirs", "product", "scores"), [("4b 1r", 4, (4, 0)), ("6b 1r", 6, (2, 2))]
)
def test_each_says_a_product_and_a_plain_winner_is_not_asked(theirs, product, scores):
    table = showdown("2y 3y", theirs)
    answer(table, 6, product)
    assert (table.quiz, table.view.scores) == (None, scores)


@pytest.mark.parametrize(
    ("mine", "theirs", "products"), [("6y 8y", "7b 7r", (48, 49)), ("4y 9y", "7b 9r", (36, 63))]
)
def test_the_winner_is_asked_where_the_products_are_easy_to_mix_up(mine, theirs, products):
    table = showdown(mine, theirs)
    answer(table, *products)
    question = table.quiz.question
    assert (question.operation, question.operands, table.view.scores) == ("<", products, (0, 0))
    answer(table, 1)
    assert table.view.scores == (0, 4)


def test_a_level_asks_nothing():
    assert showdown("2y 3y", "4b 1r", help="never").view.scores == (4, 0)


@pytest.mark.parametrize(("seats", "way"), [("human,easy", TAP), ("human,human", KEYBOARD)])
def test_nothing_gives_an_answer_away_in_a_whole_game(window, seats, way):
    screen, driver = sit(window, "product", seats=seats), Driver(window, way)
    asked = set()

    def check():
        quiz, sheet = screen.playback.quiz, window.sheet
        if not quiz or quiz.written:
            return
        question = quiz.question
        assert (sheet.spoken or sheet.caption) == question.prompt.render(screen.table.names)
        assert not any(id.startswith(("array:", "winner:")) for id in sheet.pieces)
        if isinstance(question.subject, Stacks):
            words = " ".join(each for each in words_shown(window) if not each.isdigit())
            is_a_draw = question.answer in dict(question.subject.counted).values()
            assert is_a_draw or str(question.answer) not in re.findall(r"\d+", words)
        elif question.method is AnswerMethod.PAD:
            asked.add((question.seat, question.subject.working))
            written = {seat for seat in (0, 1) if f"product:{seat}" in sheet.pieces}
            assert written == set(range(question.subject.working))
        else:
            assert {sheet.pieces[f"pair:{seat}"].look.glow for seat in (0, 1)} == {Glow.READY}
            assert not sheet.suggested and sheet.pieces["relation"].look.text == "?"

    window.composed.connect(check)
    assert not all(driver.step() for _ in range(120))
    assert asked == {(0, 0), (seats.count("human") - 1, 1)}


@pytest.mark.parametrize("level", ["says", "never"])
def test_hands_are_covered_from_the_moment_the_pairs_are_turned(driver, window, level):
    screen, seen = sit(window, "product", seats="human,human", help=level), []

    def check():
        if screen.playback.quiz or screen.table.happening(TURNED):
            zones = screen.host.match.state.zones
            seen.append(faces_shown(window) & {*zones[HAND[0]], *zones[HAND[1]]})

    window.composed.connect(check)
    play_on(driver, lambda: screen.playback.status.moves == 4 and screen.playback.curtain == 0)
    assert seen and not any(seen)


def test_the_ring_for_an_idle_child_cuts_through_nothing(window, driver):
    screen = sit(window, "product", seats="human,easy")
    driver.wait_for_turn()
    first, second, *rest = map(screen.table.id_of, screen.playback.view.zones[HAND[0]])
    driver.press(first)
    ring, targets = screen.table.idle_pointer(), window.sheet.targets
    assert all(ring.union(targets[id].box) == pytest.approx(ring) for id in (second, *rest))
    assert not ring.meets(targets[first].box)
    driver.press(second)
    driver.press("lay")
    driver.wait_for_turn()
    ring = screen.table.idle_pointer()
    assert ring.union(window.sheet.pieces["pad-entry"].box) == pytest.approx(ring)
