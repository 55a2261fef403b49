"""Every game is played in the real window with its host in another process, through JSON."""

import json
import subprocess
import sys
from collections import deque
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from cardtable.coach.ways.steps import has_way
from cardtable.games import GAMES, new_game
from cardtable.play.playback import Playback
from cardtable.play.wire import Wire
from cardtable.ui.screens.base_table import BaseTableScreen
from tests.ui.tables import SHORT


@pytest.fixture(scope="module")
def process():
    command = [sys.executable, "-m", "tests.play.remote_host"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as process:
        yield process


_LATER_WARS = [
    ("war", step.options)
    for step in GAMES["war"].ladder
    if step.key in ("products-12-hidden", "digits", "fractions")
]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        *_LATER_WARS,
        ("addemup", {"operations": "divide", "top": 12, "target": 24}),
    ],
)
def test_a_game_is_played_to_its_end(window, driver, process, name, options):
    def exchange(line):
        print(line, file=process.stdin, flush=True)
        return wire.read(process.stdout.readline())

    def deliver():
        while arrived:
            playback.take(arrived.popleft())
            window.refresh()

    def send(command):
        # The news comes later, as it would over a network.
        arrived.extend(exchange(wire.write(command)))
        QTimer.singleShot(0, window, deliver)

    game = new_game(name, None, options | SHORT.get(name, {}))
    wire, arrived, misses = Wire(game), deque(), 2
    seats = ",".join(["human"] + ["easy"] * (game.players - 1))
    seating = exchange(json.dumps({"name": name, "seats": seats, "options": game.options}))
    playback = Playback(seating, (0,), send)
    playback.take(*wire.read(process.stdout.readline()))
    try:
        window.go_home(BaseTableScreen(window, playback))
        while driver.step():
            driver.wait_for_turn()
            if (quiz := playback.quiz) and quiz.has_chosen and has_way(quiz.question) and misses:
                misses -= 1
                driver.answer(int(quiz.question.answer == 0))
                driver.wait_for_turn()
                assert "way" in window.sheet.pieces
        crowned = {seat for seat in game.seats if f"crown:{seat}" in window.sheet.pieces}
        assert playback.view.over
        assert crowned == set(playback.view.winners) != set()
    finally:
        window.go_home()
        print(file=process.stdin, flush=True)


@pytest.mark.parametrize(
    "text",
    [
        '{"Popen":{"args":["true"]}}',
        '{"Match":{"game":null}}',
        '{"Path":"x"}',
        '{"set_language":"de"}',
        '{"Undo":{"seat":"1"}}',
        "{}",
        "[" * 5000,
    ],
    ids=range(7),
)
def test_only_plain_data_is_read(text):
    with pytest.raises(ValueError):
        Wire(new_game("war")).read(text)
