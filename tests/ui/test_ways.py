"""A way at the table: opened by a miss or a hint, touched, answered, changed, left and saved."""

import re

import pytest
from PySide6.QtCore import Qt

from cardtable.art.box import Box
from cardtable.coach.answers import Standing
from cardtable.coach.coach import Coach
from cardtable.coach.facts import DIGITS, FRACTIONS, Fact
from cardtable.coach.questions import AnswerMethod, Question
from cardtable.coach.ways.catalogue import ways_for
from cardtable.coach.ways.record import way_used
from cardtable.coach.ways.steps import WayPosition
from cardtable.coach.ways.way import WayName, answer_to, divided, minus, plus, times
from cardtable.engine.events import DEALT
from cardtable.play.deals import Deal
from cardtable.play.starting import resume
from cardtable.school.laptop_statuses import is_stuck
from cardtable.stage.looks import CardLook, avatar
from cardtable.table.diagrams.layout import pieces_of
from cardtable.table.way_view import PICTURE
from cardtable.ui.driver import DRAG, KEYBOARD, TAP
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.screens.whiteboard import Whiteboard
from cardtable.words import languages, msg
from tests.ui.tables import attempts, faces_shown, play_on, sit, words_shown
from tests.ui.test_legibility import illegible  # noqa: F401

# Between them, these have every way.
FACTS = [
    *(plus(*each) for each in ((7, 0), (4, 4), (6, 4), (10, 4), (2, 9), (9, 8), (13, 4), (38, 25))),
    *(minus(*each) for each in ((15, 8), (7, 6), (3, 9), (9, 2, 3))),
    *(times(*each) for each in ((7, 0), (7, 1), (7, 10), (5, 8), (9, 12), (6, 7), (17, -3))),
    plus(3, 8, 7),
    divided(56, 7),
    Fact(DIGITS, (5, 2)),
    *(Fact(FRACTIONS, each) for each in ((3, 8, 5, 8), (2, 3, 2, 5), (3, 4, 5, 6))),
]


@pytest.fixture
def ask(window, driver, monkeypatch):
    def ask(fact, game="six-up", **person):
        class Asking(Coach):
            def after(self, view, event, learners):
                if DEALT.of(event):
                    yield Question(
                        seat=0,
                        prompt=msg("Which is more?"),
                        method=AnswerMethod.PAD,
                        operation=fact.operation,
                        operands=fact.operands,
                        answer=answer_to(fact),
                        working=msg("Which is more?"),
                    )

        monkeypatch.setattr("cardtable.play.narrator.coach_for", Asking)
        screen = sit(window, game, **person)
        driver.wait_for_turn()
        return screen

    return ask


def position(driver):
    driver.wait_for(lambda: not driver.playback.awaiting_host)
    subject = driver.playback.subject
    return subject if isinstance(subject, WayPosition) else None


def asked(screen):
    (only,) = screen.host.referee.question_log.asked(0)
    return only


def picture(window):
    return {id: each for id, each in window.sheet.pieces.items() if id.startswith("way:")}


def test_the_facts_here_have_every_way():
    assert {way.name for fact in FACTS for way in ways_for(fact)} == set(WayName)


@pytest.mark.parametrize("fact", FACTS, ids=repr)
def test_every_way_is_touched_and_answered_to_its_end(ask, driver, window, fact):
    ways = ways_for(fact)
    for count, way in enumerate(ways):
        screen = ask(fact)
        driver.way = (TAP, KEYBOARD)[count % 2]
        driver.press("hint")
        for _ in range(count):
            position(driver)
            driver.press("another-way")
        for at, step in enumerate(way.steps):
            assert position(driver)[1:3] == (way.name, at)
            assert window.sheet.caption == str(step.text)
            paper = window.sheet.pieces["way"].box
            for _ in step.diagrams[1:]:
                before = picture(window)
                driver.key("n")
                assert picture(window) != before
                for id, piece in picture(window).items():
                    assert piece.buried or paper.union(piece.box) == pytest.approx(paper), id
            window.grab()
            driver.answer_once()
        position(driver)
        assert (asked(screen).standing, way_used(asked(screen))) == (
            Standing.RIGHT_WITH_HELP,
            way.name,
        )


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_step_is_legible_in_the_smallest_bubble(ask, driver, window, illegible, language):  # noqa: F811
    window.change_settings(language=language)
    for fact in FACTS:
        ask(fact, "war", seats="human,easy,easy,easy")
        driver.answer(abs(fact.result - 1) if fact.is_calculation else 0)
        for way in ways_for(fact):
            for _ in way.steps[:-1]:
                position(driver)
                window.grab()
                driver.answer_once()
            position(driver)
            window.grab()
            if len(ways_for(fact)) > 1:
                driver.press("another-way")
    assert not illegible


def test_a_child_who_misses_a_step_after_the_question_is_stuck(ask, driver, window):
    def is_stuck_now():
        position(driver)
        return is_stuck([asked(screen)], driver.playback.quiz.misses)

    screen = ask(plus(8, 5))
    driver.answer(11)
    assert not is_stuck_now()
    driver.answer(4)
    assert is_stuck_now()


@pytest.mark.parametrize(
    ("name", "options"), [("six-up", {"target": 13}), ("scopa", {"sums": True})]
)
def test_the_computer_says_a_way_now_and_then(driver, window, name, options):
    said = []
    for seed in range(8):
        screen = sit(window, name, options, seed=seed)
        composed = screen.composed
        screen.composed = lambda go=composed: (said.append(window.sheet.caption), go())
        while driver.step():
            if any(re.match(r"\d+ \+ [\d +]+\? .*\d", words) for words in said):
                return
    raise AssertionError("it never did")


def test_a_miss_is_read_and_opens_a_way_whose_steps_are_not_recorded(ask, driver, window):
    screen = ask(times(3, 7))
    driver.answer(10)
    assert position(driver).name == "a-group-more"
    assert window.sheet.caption.startswith("That is 3 plus 7. This is 3 groups of 7. How many")
    driver.answer(13)
    driver.answer()
    assert [(each.given, each.help) for each in attempts(screen)] == [
        ("10", ""),
        ("21", "way:a-group-more"),
    ]


@pytest.mark.parametrize("fact", [times(6, 4), times(4, 6)], ids=repr)
def test_the_remark_lies_over_the_picture_and_speaks_of_its_rows(ask, driver, window, fact):
    ask(fact)
    driver.answer(10)
    way, pieces = position(driver).way, window.sheet.pieces
    assert way.end.each == 6
    assert pieces["way-remark:said"].look.text == "10"
    assert pieces["way-remark:words"].look.text.endswith("This is 4 groups of 6.")
    assert pieces["caption"].look.text == str(way.steps[0].text)


@pytest.mark.parametrize("fact", [times(7, 7), divided(80, 5), minus(3, 9)], ids=repr)
def test_the_questions_own_answer_is_right_at_any_step(ask, driver, window, fact):
    screen = ask(fact)
    driver.answer(1)
    assert position(driver).way.steps[0].answer != fact.result
    driver.answer(fact.result)
    position(driver)
    assert [each.right for each in asked(screen).attempts] == [False, True]
    assert way_used(asked(screen))


def test_every_picture_fits_between_the_remark_and_the_steps(ask, driver, window):
    ask(plus(8, 5), "war", seats="human,easy,easy,easy")
    driver.answer(3)
    position(driver)
    above, below = (window.sheet.pieces[id].box for id in ("way-remark", "way-step:0"))
    room = Box(above.x, above.bottom, above.w, below.y - above.bottom)
    outside = {
        (way.name, piece.id)
        for fact in FACTS
        for way in ways_for(fact)
        for diagram in (each for step in way.steps for each in step.diagrams)
        for piece in pieces_of(diagram, room.inset(0, 7), avatar("fox"))
        if not piece.buried and (piece.box.y < room.y or piece.box.bottom > room.bottom)
    }
    assert not outside


def test_the_dish_stands_clear_of_the_remark(ask, driver, window):
    ask(plus(1, 9), "war")
    driver.answer(3)
    position(driver)
    remark, dish = (window.sheet.pieces[id].box for id in ("way-remark", "way:dish"))
    assert dish.y - remark.bottom >= 16


def test_each_block_of_a_large_division_says_its_rows_unless_they_are_asked(ask, driver, window):
    def blocks():
        position(driver)
        shown = [each for id, each in picture(window).items() if id.startswith("way:block:")]
        return [each.look.args[-1] for each in shown if not each.buried]

    ask(divided(80, 5))
    driver.press("hint")
    for answer in (50, 30):
        position(driver)
        driver.answer(answer)
    assert blocks() == ["10 × 5"]
    for rows in "12345?":
        position(driver)
        driver.key("n")
        assert blocks() == ["10 × 5", f"{rows} × 5"]
    driver.answer(6)
    assert blocks() == ["10 × 5", "6 × 5"]


def test_the_hand_points_where_an_array_is_cut(ask, driver, window):
    screen = ask(times(7, 7))
    driver.press("hint")
    assert position(driver).name == "split-it"
    assert screen.table.way_view.invitation == window.sheet.pieces["way:row:5"].box


def test_a_step_that_is_missed_twice_is_shown_and_the_facts_answer_is_not(ask, driver, window):
    ask(plus(8, 5))
    for wrong in (11, 4):
        driver.answer(wrong)
        position(driver)
        assert "8 + 2 = 10" not in words_shown(window)
    driver.answer(5)
    position(driver)
    assert window.sheet.caption == "Tap in the answer. 8 + 2 = 10"
    assert not any("13" in words for words in words_shown(window))


def test_no_number_of_misses_at_the_question_gives_its_answer_away(ask, driver, window):
    screen = ask(times(7, 8))
    for wrong in (50, 51, 52, 53):
        driver.answer(wrong)
        position(driver)
        driver.press("leave-way")
        assert not position(driver)
        assert not any("56" in words for words in words_shown(window))
    driver.answer()
    assert asked(screen).attempts[-1].right


def test_a_counter_can_be_dragged_and_a_switch_can_reach_the_picture(ask, driver, window):
    ask(plus(8, 5))
    driver.press("hint")
    position(driver)
    driver.way = DRAG
    driver.press("way:counter:12", PICTURE)
    assert window.sheet.for_reader == "Counters in ten-frames: 9 and 4."
    window.scanner.seconds = 1000
    window.scanner.follow()
    while window.scanner.lit != [PICTURE]:
        if PICTURE in window.scanner.lit:
            window.scanner.press()
        else:
            window.scanner.step()
    driver.key(Qt.Key.Key_Space)
    window.scanner.seconds = 0
    assert window.sheet.for_reader == "Counters in ten-frames: 10 and 3."


def test_quick_taps_on_one_spot_each_move_a_counter(ask, driver, window, monkeypatch):
    ask(plus(7, 5))
    driver.press("hint")
    position(driver)
    monkeypatch.setattr("cardtable.stage.stage.monotonic", lambda: 0)
    window.guards_double_taps = True
    spot = window.pixels(window.sheet.targets["way:counter:11"].box).center()
    for _ in range(3):
        driver.stroke(spot, spot)
    assert window.sheet.for_reader == "Counters in ten-frames: 10 and 2."


def test_a_saved_game_opens_at_the_same_step_of_the_same_way(ask, driver, window):
    screen = ask(plus(8, 7))
    driver.answer(14)
    position(driver)
    driver.press("another-way")
    position(driver)
    driver.answer_once()
    position(driver)
    driver.answer(9)
    before = position(driver), driver.playback.quiz.posed.misses
    window.go_home(TableScreen(window, resume(screen.host.match, screen.host.record().extras)))
    driver.wait_for_turn()
    assert (position(driver), driver.playback.quiz.posed.misses) == before
    assert before == (WayPosition(plus(8, 7), WayName.MAKE_TEN, 1), ("9",))


@pytest.mark.parametrize(("age", "name"), [(4, "count-on"), (10, "near-double")])
def test_the_way_suits_the_child_who_is_playing(ask, driver, window, age, name):
    pupil = window.laptop.pupils.add_child("Ada", "fox", age)
    ask(plus(8, 7), pupil=pupil.id)
    driver.answer(3)
    assert position(driver).name == name


def is_calculation(driver):
    quiz = driver.playback.quiz
    return (
        quiz and quiz.has_chosen and ways_for(Fact(quiz.question.operation, quiz.question.operands))
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("six-up", {}),
        ("war", {"cards_per_turn": 2}),
        ("war", {"cards_per_turn": 2, "operation": "product", "hidden_card": True}),
        ("product", {}),
    ],
)
def test_the_picture_is_the_largest_thing_and_covers_no_card(driver, window, name, options):
    sit(window, name, options)
    play_on(driver, lambda: is_calculation(driver))
    question = driver.playback.quiz.question
    driver.answer(int(question.answer == 0))
    assert position(driver)
    window.finish_motion()
    pieces = window.sheet.pieces
    assert max(pieces, key=lambda id: pieces[id].box.w * pieces[id].box.h) == "way"
    assert set(filter(None, question.cards)) <= faces_shown(window) != set()
    cards = [each.box for each in pieces.values() if isinstance(each.look, CardLook)]
    assert not any(box.meets(pieces["way"].box) for box in cards)


@pytest.mark.parametrize(
    ("operation", "both"),
    [("sum", {"7 + ? = 15", "15 − 7 = ?"}), ("product", {"7 × ? = 56", "56 ÷ 7 = ?"})],
)
def test_a_hidden_cards_question_stays_beside_its_way(driver, window, operation, both):
    options = {"cards_per_turn": 2, "operation": operation, "hidden_card": True}
    sit(window, "war", options, deck="7b 5y 8b 9y")
    play_on(driver, lambda: is_calculation(driver))
    driver.answer(7)
    assert position(driver)
    assert both <= {words.replace("\xa0", " ") for words in words_shown(window)}


def test_at_the_whiteboard_the_teacher_opens_and_closes_the_way(driver, window):
    game = sit(window, "war", {"cards_per_turn": 2}).host.match.game
    window.go_home(Whiteboard(window, Deal.of(game, seed=1)))
    play_on(driver, lambda: is_calculation(driver))
    driver.answer(driver.playback.quiz.question.answer + 1)
    assert not position(driver)
    driver.press("picture")
    assert position(driver).step == 0
    driver.answer()
    play_on(driver, lambda: driver.playback.quiz)
    assert position(driver).step == 0
    driver.press("picture")
    assert not position(driver)
