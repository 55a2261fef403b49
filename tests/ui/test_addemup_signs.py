"""Addemup's table with each set of signs."""

import pytest

from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.ui.driver import DRAG, WAYS, Driver
from tests.games.test_addemup_arithmetic import is_true
from tests.ui.tables import attempts, card_id, sit, tap_cards, words_shown

DECK = "9s 3h 2c 6d 10s 4h 4s 8c"
SIGNS = {"plus", "minus", "times", "divide"}
ALL_FOUR = {"operations": "divide", "target": 24}


@pytest.fixture
def table(driver, window):
    def deal(options=ALL_FOUR, **person):
        screen = sit(window, "addemup", options, "human,human", DECK, **person)
        driver.wait_for_turn()
        return screen

    return deal


def build(driver, words):
    for word in words.split():
        while driver.playback.quiz:
            driver.answer()
        driver.press(card_id(driver, word) if word[0].isdigit() else word)


def laid(screen):
    return str(screen.table.turn.line.as_laid())


def test_24_is_made_by_dragging_and_the_line_puts_in_the_brackets(table, window):
    screen, driver = table(), Driver(window, DRAG)
    driver.press(card_id(driver, "9s"), "tray")
    driver.press(card_id(driver, "3h"), "plus")
    driver.answer(12)
    assert "open bracket" not in words_shown(window)
    driver.press(card_id(driver, "2c"), "times")
    assert window.sheet.caption == "12 times 2 is…?"
    assert {"open bracket", "close bracket"} < set(words_shown(window))
    driver.answer(24)
    driver.press("take")
    assert "(9 + 3) × 2 = 24" in words_shown(window)
    assert list(map(str, screen.host.match.moves)) == ["0 take (9s+3h)*2c"]
    asked = screen.host.referee.question_log.asked(0)
    assert [(each.operation, each.operands) for each in asked] == [("+", (9, 3)), ("x", (12, 2))]


def test_a_sign_s_key_gives_the_answer_and_goes_on(table, driver):
    screen = table()
    tap_cards(driver, "9s 3h")
    for key in "12*":
        driver.key(key)
    tap_cards(driver, "2c")
    assert laid(screen) == "(9s+3h)*2c"


@pytest.mark.parametrize(
    ("signs", "shown"),
    [
        ("add", set()),
        ("add_subtract", {"plus", "minus"}),
        ("multiply", SIGNS - {"divide"}),
        ("divide", SIGNS),
    ],
)
def test_only_the_step_s_signs_are_there_and_none_during_a_question(
    table, driver, window, signs, shown
):
    table({"operations": signs})
    tap_cards(driver, "9s")
    assert SIGNS & set(window.sheet.targets) == shown
    assert ("group" in window.sheet.targets) == bool(shown)
    tap_cards(driver, "3h")
    assert not {*SIGNS, "group", "negative"} & set(window.sheet.targets)


def test_a_division_with_something_over_is_shown_with_counters_and_costs_nothing(
    table, driver, window
):
    screen = table()
    build(driver, "9s divide 2c")
    assert window.sheet.caption == "9 does not divide exactly by 2: 1 is left over."
    assert sum(id.startswith("group:") for id in window.sheet.pieces) == 4
    driver.press("again")
    assert laid(screen) == "9s" and not attempts(screen)
    tap_cards(driver, "3h")
    assert window.sheet.caption == "9 divided by 3 is…?"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("6d divide group 4h minus 4s group", "divided by 0"),
        ("10s times 9s times 8c times 6d", "go past 999"),
    ],
)
def test_a_step_with_no_answer_on_the_pad_is_refused_with_its_reason(
    table, driver, window, words, said
):
    screen = table()
    build(driver, words)
    assert said in window.sheet.caption and not screen.table.turn.line.impossible_step


def test_changing_the_line_never_leaves_an_uneven_division(table, driver):
    screen = table(help="shown")
    build(driver, "9s times 2c sign:9s")
    assert laid(screen) == "9s+2c"
    build(driver, "clear 9s 3h divide 4h 3h")
    assert laid(screen) == "9s"


def test_a_group_can_hold_a_group(table, driver):
    screen = table({"operations": "divide", "target": 4})
    build(driver, "8c divide group 10s minus group 4h times 2c take")
    assert list(map(str, screen.host.match.moves)) == ["0 take 8c/(10s-(4h*2c))"]


@pytest.mark.parametrize(
    ("choice", "line", "answer"), [("reverse", "9s-3h", 6), ("go-on", "3h-9s", -6)]
)
def test_3_minus_9_said_as_6_offers_the_other_calculation(
    table, driver, window, choice, line, answer
):
    screen = table({})
    build(driver, "3h minus 9s")
    driver.answer(6)
    driver.wait_for(lambda: choice in window.sheet.targets)
    assert {"3 − 9 = ?", "9 − 3 = 6"} < set(words_shown(window))
    driver.press(choice)
    while driver.playback.quiz:
        driver.answer()
    assert window.top is screen and laid(screen) == line
    assert attempts(screen)[-1].given == str(answer) and attempts(screen)[-1].right


@pytest.mark.parametrize(("step", "way"), [*zip(("add", "times", "twelve"), WAYS, strict=True)])
def test_a_whole_game_says_only_true_equations(window, step, way):
    options = next(each.options for each in GAMES["addemup"].ladder if each.key == step)
    sit(window, "addemup", options, "human,medium")
    driver, said = Driver(window, way), set()
    window.composed.connect(lambda: said.add(window.sheet.caption))
    assert not all(driver.step() for _ in range(200))
    equations = [each.rpartition(": ")[2].rstrip(".") for each in said if " = " in each]
    assert len(equations) > 8 and all(map(is_true, equations))


@pytest.mark.parametrize("seed", range(3))
def test_the_hint_s_hand_leads_to_a_set_from_any_muddle(driver, window, seed):
    options = {**ALL_FOUR, "grid": "3x4", "red_negative": seed % 2 == 1, "max_set": 3 + seed % 3}
    screen, dice = sit(window, "addemup", options, "human", seed=seed, help="shown"), Dice(seed)
    driver.wait_for_turn()
    for _ in range(3):
        driver.press("hint")
    for _ in range(25):
        ids = ("card:", "sign:", "group", "again", *SIGNS)
        driver.press(dice.choice([id for id in window.sheet.targets if id.startswith(ids)]))
        hint = screen.playback.hint
        assert not screen.table.turn.line.impossible_step
        assert not screen.playback.game.objection(screen.host.match.state, hint.move)
    if "again" in window.sheet.targets:
        driver.press("again")
    for _ in range(12):
        if not screen.host.match.moves:
            driver.press(window.sheet.suggested)
    assert [move.verb for move in screen.host.match.moves] == ["take"]
