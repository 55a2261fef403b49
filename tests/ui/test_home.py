"""From Home to a table and back."""

from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFileDialog

from cardtable.games import GAMES
from cardtable.school.laptop import open_laptop
from cardtable.ui.driver import Driver
from cardtable.ui.home import Home
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.screens.target_picker import DIE_FACES
from cardtable.ui.window import Window
from tests.ui.tables import sit


def press(driver, *ids):
    for id in ids:
        driver.press(id)


@pytest.mark.parametrize(("button", "people"), [("computer", 1), ("friend", 2)])
def test_every_tile_starts_its_game(driver, window, button, people):
    for name in GAMES:
        driver.start(name, button)
        if name in ("addemup", "six-up"):
            driver.press("target:9")
            assert window.top.playback.game.options["target"] == 9
        assert (window.top.playback.game.name, len(window.top.playback.seating.people)) == (
            name,
            people,
        )


def test_the_die_picks_the_target(driver, window):
    driver.start("addemup")
    driver.press("die")
    driver.wait_for(lambda: isinstance(window.top, TableScreen))
    assert window.top.playback.game.options["target"] in DIE_FACES


def test_set_up_is_obeyed_and_remembered(driver, window, qtbot):
    driver.reach("briscola")
    press(driver, "sliders", "step:trumps", "tab:players", "count:3")
    press(driver, "seat:2:level:medium", "seat:0:face", "animal:koala", "seat:0:name")
    qtbot.keyClicks(window.text_boxes.by_id["seat:0:name"], "<i>Zoe")
    press(driver, "done", "play")
    for _ in range(2):
        screen = window.top
        assert screen.playback.seating.names == ["<i>Zoe", "Pip", "Bolt"]
        assert (
            screen.playback.seating.players[0].animal,
            screen.playback.game.options["trumps"],
        ) == ("koala", True)
        driver.start("briscola")


def test_a_seats_levels_name_the_robot_who_will_sit_there(driver, window):
    driver.reach("briscola")
    press(driver, "sliders", "tab:players", "count:3", "seat:1:level:easy", "seat:2:level:easy")
    for id, name in (
        ("1:level:easy", "Pip"),
        ("2:level:easy", "Ziggy"),
        ("2:level:medium", "Bolt"),
    ):
        assert f"{name}, " in window.sheet.targets[f"seat:{id}"].name
    press(driver, "done")
    assert window.top.playback.seating.names[1:] == ["Pip", "Ziggy"]


def test_any_value_can_be_given_any_power(driver):
    driver.reach("dernier")
    press(driver, "sliders", "tab:options", "option:effects")
    press(driver, "value:4", "power:draw2", "close", "done")
    assert driver.screen.playback.game.options["effects"] == {"4": "draw2"}


def test_a_game_that_was_never_closed_is_continued(driver, window, laptop, qtbot):
    screen = sit(window, "briscola")
    for _ in range(3):
        driver.step()
    with closing(open_laptop(laptop.folder)) as again:
        second = Window(again, Home, "en")
        second.show()
        Driver(second).press("continue")
        assert second.top.host.match.moves == screen.host.match.moves
        second.close()


def test_a_game_is_saved_to_a_file_and_opened_again(driver, window, tmp_path, monkeypatch):
    path = tmp_path / "Zoë's game.cardtable"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    screen = sit(window, "scopa")
    driver.step()
    window.unlocked = True
    press(driver, "menu", "menu:save", "reply:0", "menu:home", "menu")
    window.unlocked = True
    driver.press("menu:open")
    assert window.top is not screen
    assert window.top.host.match.moves == screen.host.match.moves
    path.write_text("{")
    driver.press("menu")
    window.unlocked = True
    driver.press("menu:open")
    assert window.sheet.caption.startswith("Zoë's game.cardtable: ")


def test_undo_goes_back_to_the_childs_own_move_and_redo_returns(driver, window):
    screen = sit(window, "briscola")
    driver.step()
    driver.wait_for_turn()
    first = screen.host.match.moves[0]
    driver.press("undo")
    assert screen.host.match.moves == []
    driver.press("redo")
    assert screen.host.match.moves == [first]


def test_play_again_swaps_the_starter_and_keeps_the_tally(driver, window):
    first = sit(window, "briscola")
    first.host.referee.skip_to_end()
    first.host.publish()
    driver.window.release()
    window.refresh()
    driver.press("again")
    second = window.top.playback.seating
    assert second.names == first.playback.seating.names[::-1]
    assert second.tally == tuple(int(seat in first.host.referee.winners) for seat in (1, 0))


def test_the_youngest_must_hold_home_and_have_no_undo(driver, window):
    sit(window, "war")
    driver.step()
    assert "undo" not in window.sheet.pieces
    driver.press("home")
    assert isinstance(window.top, TableScreen)
    driver.mouse(
        QEvent.Type.MouseButtonPress, window.pixels(window.sheet.targets["home"].box).center()
    )
    driver.wait_for(lambda: isinstance(window.top, Home))


@pytest.mark.parametrize("button", [Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton])
def test_every_mouse_button_acts_alike(driver, window, button):
    at = window.pixels(window.sheet.targets["next"].box).center()
    driver.mouse(QEvent.Type.MouseButtonPress, at, button)
    driver.mouse(QEvent.Type.MouseButtonRelease, at, button)
    assert isinstance(window.top, TableScreen)


def test_a_double_tap_does_not_carry_over(driver, window):
    driver.press("games")
    window.guards_double_taps = True
    box = window.sheet.targets["whist"].box.moved(-40, 0)  # over a button of the next page
    for now in (10.0, 10.2):
        window.pointers.press(0, (box.cx, box.cy), now)
        window.pointers.release(0, (box.cx, box.cy), now)
    assert window.pointers.target_at((box.cx, box.cy))
    assert window.top.title == "Whist"


def test_one_key_covers_the_table_and_stops_the_computer(driver, window, qtbot):
    screen = sit(window, "briscola", seats="easy,human")
    driver.key(Qt.Key.Key_F9)
    qtbot.wait(30)
    assert not screen.host.match.moves
    assert not [id for id in window.sheet.pieces if id.startswith("card:")]
    driver.key(Qt.Key.Key_F9)
    driver.wait_for_turn()
    assert len(screen.host.match.moves) == 1


def test_the_strong_player_thinks_in_another_process(driver, window):
    screen = sit(window, "briscola", seats="strong,human")
    driver.wait_for_turn()
    assert window.workers._processes
    move = screen.host.match.moves[0]
    screen.host.match.undo()
    assert screen.host.computers.choice_for(0)() == move
