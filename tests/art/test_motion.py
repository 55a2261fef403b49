"""Weight on a real stage: every motion shows, ends, and leaves nothing behind."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from cardtable.art.box import Box
from cardtable.art.menu_scenes import MeetScene
from cardtable.engine.cards import Card
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import CardLook, Glow, Label, backdrop
from cardtable.stage.poses import AT_REST, Motion, Pulse
from cardtable.stage.sheet import Drop, Piece
from cardtable.stage.sprites import Sprites
from cardtable.stage.stage import Stage
from tests.ui.clock import stopped_clock

HERE, THERE = Box(100, 300, 100, 140), Box(700, 300, 100, 140)
LOOK = CardLook(Card(9, "r"), Glow.CHOSEN)


@pytest.fixture
def stage(qtbot):
    def compose(sheet):
        sheet.backdrop = made.backdrop
        sheet.put("card", HERE, LOOK, travels=0, **made.extras)
        sheet.target("card", HERE, "card", lambda: None, drops=[Drop("far", THERE, lambda: None)])

    made = Stage(compose)
    made.backdrop, made.extras = None, {}
    qtbot.addWidget(made)
    made.resize(1024, 600)
    made.show()
    qtbot.waitExposed(made)
    return made


def pose(stage):
    return stage.sprites.by_id["card"].pose


def test_a_card_lifts_under_the_pointer_and_then_the_stage_idles(stage, qtbot):
    qtbot.mouseMove(stage, QPoint(150, 370))
    qtbot.waitUntil(lambda: pose(stage).dy < 0 and not stage.animating)
    qtbot.mouseMove(stage, QPoint(500, 100))
    qtbot.waitUntil(lambda: pose(stage) == AT_REST and not stage.animating)


@pytest.mark.parametrize("slowness", [0, 1])
def test_a_dragged_card_leans_unless_there_is_less_motion(stage, qtbot, slowness):
    stage.slowness = slowness
    qtbot.mousePress(stage, Qt.MouseButton.LeftButton, pos=QPoint(150, 370))
    qtbot.mouseMove(stage, QPoint(300, 370))
    assert (pose(stage).tilt > 0) == bool(slowness)
    qtbot.waitUntil(lambda: not stage.animating)
    assert pose(stage).tilt == 0
    qtbot.mouseRelease(stage, Qt.MouseButton.LeftButton, pos=QPoint(300, 370))


def test_a_pulse_plays_once_for_each_key_and_never_holds_up_the_game(stage):
    for key, slowness, plays in [(1, 1, True), (1, 1, False), (2, 1, True), (3, 0, False)]:
        stage.slowness, stage.extras = slowness, {"pulse": Pulse(Motion.SHAKE, key)}
        stage.refresh()
        assert (stage.sprites.stirring, stage.sprites.moving) == (plays, False)
        stage.finish_motion()


@pytest.mark.parametrize("move", Motion)
def test_a_flight_arcs_ends_at_its_tilt_and_marks_all_that_it_touches(move):
    sprites = Sprites()
    sprites.aim({"card": Piece("card", HERE, LOOK, travels=0)}, 0, 1)
    sprites.aim({"card": Piece("card", THERE, LOOK, travels=0, tilt=7, pulse=Pulse(move))}, 0, 1)
    card, heights = sprites.by_id["card"], []
    for frame in range(1, 60):
        before, stirred = card.reach, sprites.stirring
        sprites.dirty.clear()
        sprites.tick(frame / 60)
        assert set(sprites.dirty) == ({before, card.reach} if stirred else set())
        heights.append(card.drawn_box.cy)
    assert min(heights) < HERE.cy - 30
    assert not sprites.stirring and (card.box, card.pose) == (THERE, AT_REST._replace(tilt=7))


def test_words_follow_the_cards_together_and_the_picture_ends_as_if_nothing_had_moved(qtbot):
    def compose(sheet):
        sheet.put(f"plate:{turn}", Box(100, 20, 300, 60), Label(f"Plate {turn}"))
        sheet.put("words", Box(500, 20, 300, 60), Label(f"Words {turn}"))
        sheet.put("card", (HERE, THERE.inset(-20))[turn], LOOK, travels=0, tilt=7 * turn)

    def words():
        looks = (each.look for each in stage.sprites.by_id.values())
        return {each.text for each in looks if isinstance(each, Label)}

    turn, stage = 0, Stage(compose)
    qtbot.addWidget(stage)
    stage.resize(1024, 600)
    stage.show()
    stage.grab()
    with stopped_clock(stage) as clock:
        turn = 1
        stage.refresh()
        assert stage.sprites.by_id["card"].box.x > HERE.x
        seen = []
        while stage.animating:
            stage.grab()
            seen.append(words())
            clock.advance(0.015)
    old, new = {"Plate 0", "Words 0"}, {"Plate 1", "Words 1"}
    assert seen[0] == old and seen[4] == new and all(each in (old, new) for each in seen)
    ended = stage.grab().toImage()
    stage.start_afresh()
    stage.repaint_everything()
    assert stage.grab().toImage() == ended


def test_the_backdrop_follows_the_sheet_and_is_plain_in_high_contrast(stage, monkeypatch):
    def sky():
        return stage.grab().toImage().pixelColor(300, 2)

    assert sky().lightness() < 100
    stage.backdrop = backdrop(MeetScene)
    stage.refresh()
    assert sky().lightness() > 180
    monkeypatch.setattr(APPEARANCE, "high_contrast", True)
    stage.repaint_everything()
    assert sky() == QColor("black")


def test_words_do_not_wait_for_a_glide_that_is_over_at_once(qtbot):
    def compose(sheet):
        sheet.put("card", (HERE, THERE)[turn], LOOK, travels=0)
        sheet.label(f"words:{turn}", HERE.moved(0, 200), f"Words {turn}")

    turn, stage = 0, Stage(compose)
    qtbot.addWidget(stage)
    stage.resize(1024, 600)
    stage.show()
    stage.grab()
    turn, stage.slowness = 1, 0.001
    stage.refresh()
    assert "words:1" in stage.sprites.by_id
