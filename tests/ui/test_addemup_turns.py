"""Addemup as a family plays it: typing on, ending a turn, long sums and negatives."""

import re

import pytest

from cardtable.coach.coach import coach_for
from cardtable.coach.count_up import Stacks
from cardtable.coach.puzzles import make_puzzle
from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.moves import cards_of
from cardtable.engine.zones import STOCK
from cardtable.games import GAMES
from cardtable.table.table import Feat
from cardtable.ui.driver import WAYS, Driver
from tests.play import tables as hosted
from tests.ui.tables import attempts, card_id, sit, tap_cards, words_shown

DECK = "6s 6h 2c 1d 10s 9h 7c 5d"
SEVEN = "10s 9h 6s - 7c - 5d - 2c 1d"


@pytest.fixture
def table(driver, window):
    def deal(options=(), deck=DECK, **person):
        screen = sit(window, "addemup", options, "human,human", deck, **person)
        driver.wait_for_turn()
        return screen

    return deal


def type_keys(driver, keys):
    for key in keys:
        driver.key(key)


def build(driver, words):
    for word in words.split():
        driver.press("minus" if word == "-" else card_id(driver, word))
        if driver.playback.quiz:
            driver.answer()


def moves(screen):
    return [str(move) for move in screen.host.match.moves]


@pytest.mark.parametrize(("keys", "grown"), [("12=", ""), ("12", ""), ("12=", "2c")])
def test_end_turn_takes_a_right_set_in_the_line(table, driver, keys, grown):
    screen = table()
    tap_cards(driver, "6s 6h")
    type_keys(driver, keys)
    tap_cards(driver, grown)
    driver.press("end")
    driver.wait_for(lambda: screen.playback.movers == (1,))
    assert moves(screen) == ["0 take 6s+6h", "0 end"]
    assert [each.right for each in attempts(screen)] == [True]
    assert not {"6s", "6h"} & set(map(str, screen.table.turn.missed.cards))


@pytest.mark.parametrize("cards", ["6s 6h", "6s 9h"])
def test_end_turn_does_not_tell_whether_an_unanswered_sum_is_right(table, driver, window, cards):
    screen = table()
    tap_cards(driver, cards)
    driver.press("end")
    assert window.sheet.caption == "Your sum is not finished. Go on with it?"
    assert not moves(screen)


def test_the_target_needs_ok_and_the_set_can_grow(table, driver, window):
    screen = table()
    tap_cards(driver, "7c 5d")
    type_keys(driver, "12")
    assert not attempts(screen) and "take" not in window.sheet.targets
    driver.press("ok")
    assert not moves(screen) and window.sheet.suggested == "take"
    build(driver, "6s - 6h")
    driver.press("take")
    assert moves(screen) == ["0 take 7c+5d+6s-6h"]
    assert [each.choices for each in screen.host.referee.question_log.asked(0)] == [2, 0, 2]


def test_a_sign_key_gives_what_was_typed(table, driver, window):
    screen = table()
    tap_cards(driver, "6s 7c")
    type_keys(driver, "13-")
    tap_cards(driver, "1d")
    type_keys(driver, "12")
    assert (window.sheet.caption, screen.playback.quiz.written) == ("13 minus 1 is…?", "12")


@pytest.mark.parametrize(("typed", "cards"), [("13", 3), ("14", 2)])
def test_a_new_card_gives_what_was_typed_and_waits_if_it_is_wrong(table, driver, typed, cards):
    screen = table()
    tap_cards(driver, "6s 7c")
    type_keys(driver, typed)
    tap_cards(driver, "1d")
    assert [each.given for each in attempts(screen)] == [typed]
    assert len(screen.table.turn.line.cards) == cards


def test_too_few_cards_end_the_turn_with_a_cheer_and_undo_gets_past_it(driver, window):
    screen, said = sit(window, "addemup", (), "human", DECK), []
    driver.wait_for_turn()
    window.composed.connect(lambda: said.append(window.sheet.caption))
    build(driver, SEVEN)
    driver.press("take")
    driver.wait_for(lambda: len(moves(screen)) == 2 and screen.playback.movers)
    assert "Wow! A giant set of 7 cards!" in said
    assert any(words.startswith("Hooray") for words in said)
    driver.press("undo")
    driver.wait_for_turn()
    assert not screen.table.turn.ends_by_itself()
    assert "find cards" not in window.sheet.caption and window.sheet.suggested == "end"


def test_a_bigger_set_gets_a_bigger_cheer(table, driver, window):
    def stars_for(words):
        table()
        build(driver, words)
        driver.press("take")
        return sum(id.startswith(("taken:", "big-set:")) for id in window.sheet.pieces)

    assert 0 < stars_for("6s 6h") < stars_for("7c 5d 6s - 6h") < stars_for(SEVEN)
    shown = driver.screen.table
    assert shown.feat_of(shown.event) is Feat.HUGE
    assert (str(shown.praise(0)), shown.praise(1)) == ("You made a set of 7 cards!", None)


@pytest.mark.parametrize("grid", ["2x4", "3x3", "3x4"])
def test_a_seven_card_sum_stays_large(table, driver, window, grid):
    screen = table({"grid": grid})
    build(driver, SEVEN)
    line = screen.table.turn.line.cards
    assert min(window.sheet.pieces[screen.table.id_of(card)].box.w for card in line) > 84


def test_opening_a_group_says_what_it_is_for(table, driver, window):
    table()
    tap_cards(driver, "6s")
    driver.press("group")
    assert window.sheet.caption == "Choose cards for the brackets. They are worked out first."


def test_the_tutorial_never_wants_one_of_two_cards_that_are_worth_the_same():
    tutorial = tutorial_for(GAMES["addemup"])
    match = tutorial.start()
    for _, move in tutorial.lines:
        if move.verb == "take" and not move.seat:
            grid = {card for cell in match.game.cells for card in match.state.zones[cell]}
            wanted = set(cards_of(move))
            assert {card.value for card in wanted}.isdisjoint(card.value for card in grid - wanted)
        match.play(move)


def test_a_puzzle_says_what_it_wanted_of_a_true_sum():
    puzzles = (make_puzzle(GAMES["addemup"], 2, seed) for seed in range(20))
    puzzle, pair = next(
        (puzzle, move)
        for puzzle in puzzles
        for move in puzzle.start().legal_moves()
        if len(cards_of(move)) == 2
    )
    assert str(puzzle.objection(puzzle.start(), pair)).endswith("this puzzle wants 3 cards.")


@pytest.mark.parametrize("laid", ["(", "6s-(", "6s+9h-(2c+1d"])
def test_an_open_group_waits_after_home(laid):
    host = hosted.host_for("addemup", DECK, help="shown")
    table = hosted.join(host)
    table.build(0, move := coach_for(table.game).read_building(f"0 take {laid}"))
    assert hosted.join(hosted.reopened(host)).building == move
    assert str(move) == f"0 take {laid}"


@pytest.mark.parametrize("way", WAYS)
def test_nothing_gives_an_answer_away_in_a_whole_game(window, way):
    screen, driver = sit(window, "addemup", seats="human,medium"), Driver(window, way)
    asked = []

    def check():
        quiz, sheet = screen.playback.quiz, window.sheet
        if not quiz or quiz.written:
            return
        question, step = quiz.question, quiz.question.subject
        if isinstance(step, Stacks):
            words = [each for each in words_shown(window) if not each.isdigit()]
            words += [sheet.caption, sheet.spoken]
            assert str(question.answer) not in re.findall(r"\d+", " ".join(words))
        else:
            steps = screen.table.turn.line.steps
            shown = [
                p.look.text for id, p in sheet.pieces.items() if re.fullmatch(r"result:\w+:\d+", id)
            ]
            assert shown[steps.index(step) :] == ["?"]
            assert "take" not in sheet.targets
            assert (sheet.spoken or sheet.caption) == str(question.prompt)
        asked.append(question.operation)

    window.composed.connect(check)
    assert not all(driver.step() for _ in range(200))
    assert {"+", "-"} < set(asked)


def test_the_last_turn_is_announced(table, driver, window):
    screen, said = table(deck=""), set()
    while not screen.playback.over:
        if "find cards" in window.sheet.caption:
            is_last = not screen.table.view.zones[STOCK]
            said.add((is_last, window.sheet.caption.startswith("Last turn!")))
        driver.step()
        driver.wait_for_turn()
    assert said == {(False, False), (True, True)}
