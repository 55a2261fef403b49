"""Hints and puzzles at the table."""

import pytest

from cardtable.coach.puzzles import make_puzzle
from cardtable.games import GAMES
from cardtable.games.six_up.rules import cell_of
from cardtable.school.child.prepared_games import guided
from cardtable.stage.looks import Glow
from cardtable.ui.screens.table import TableScreen
from tests.strategies import WITH_PUZZLES
from tests.ui.tables import play_on, sit


def _lit(window):
    looks = (piece.look for piece in window.sheet.pieces.values())
    return [look for look in looks if getattr(look, "glow", None) is Glow.ASKED]


@pytest.mark.parametrize("name", ["addemup", "six-up", "scopa", "briscola", "product"])
def test_a_hint_comes_in_three_steps(driver, window, name):
    sit(window, name)
    driver.wait_for_turn()
    steps = []
    for _ in range(3):
        driver.press("hint")
        steps.append((bool(_lit(window)), "pointer" in window.sheet.pieces))
    assert steps == [(False, False), (True, False), (True, True)]


@pytest.mark.parametrize("name", GAMES)
def test_following_a_hint_makes_its_move(driver, window, name):
    screen = sit(window, name)
    driver.wait_for_turn()
    for _ in range(3):
        driver.key("h")
    advised, before = screen.playback.hint.move, len(screen.host.match.moves)
    for _ in range(40):
        if len(screen.host.match.moves) == before:
            driver.answer() if screen.playback.quiz else driver.press(window.sheet.suggested)
    assert screen.host.match.moves[before].verb == advised.verb


@pytest.mark.parametrize("name", WITH_PUZZLES)
def test_puzzles_get_harder_with_success_and_easier_after_being_shown(driver, window, name):
    driver.reach(name)
    driver.press("puzzle")
    driver.press("play")
    levels = []
    for hints in (0, 0, 3, 0):
        screen = driver.screen
        levels.append(screen.host.guide.level)
        driver.wait_for_turn()
        for _ in range(hints):
            driver.press("hint")
        while driver.step():
            pass
        assert window.sheet.caption == "You solved it!"
        driver.press("again")
    assert levels == [1, 2, 3, 2]


def _puzzle(driver, window, name, level):
    window.go_home(TableScreen(window, guided(window.laptop, make_puzzle(GAMES[name], level, 1))))
    driver.wait_for_turn()
    return driver.screen.host


@pytest.mark.parametrize("name", WITH_PUZZLES)
def test_a_puzzles_first_hint_marks_cards_and_keeps_the_task(driver, window, name):
    _puzzle(driver, window, name, 2)
    task = window.sheet.caption
    driver.press("hint")
    assert _lit(window) and task in window.sheet.caption


def test_six_ups_puzzle_asks_the_total_of_a_wrong_card_and_gives_it_back(driver, window):
    host = _puzzle(driver, window, "six-up", 3)
    game, before = host.match.game, host.match.state
    for move in host.match.legal_moves():
        runs = game.runs(game.tops(before.zones), move.card, cell_of(move))
        if runs and not any(run.scores for run in runs):
            break
    for _ in range(2):
        driver.press(driver.screen.table.gesture_for(move).id)
    driver.wait_for_turn()
    assert driver.playback.quiz.question.answer == runs[0].total != game.target
    assert not any(map(str.isdigit, window.sheet.caption))
    driver.answer()
    driver.wait_for_turn()
    assert window.sheet.caption.startswith("Not that way.")
    assert host.match.state is before and not driver.playback.over
    while driver.step():
        pass
    assert window.sheet.caption == "You solved it!"


def test_count_on_counts_the_pips_a_touch_at_a_time(driver, window):
    sit(window, "six-up")
    play_on(driver, lambda: driver.playback.quiz)
    if not driver.playback.quiz.has_chosen:
        driver.press("choose:0")
    steps, pictures = len(driver.playback.quiz.question.picture.stops), []
    for id in ("count-on", *["explanation"] * steps):
        driver.press(id)
        pictures.append(window.sheet.pieces["explanation-picture"].look)
    assert len(set(pictures)) == 1 + steps and "way" not in window.sheet.pieces
