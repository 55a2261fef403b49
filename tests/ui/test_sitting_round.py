"""Checks where three or more players sit, and the big moments at their table."""

from itertools import combinations
from math import atan2, hypot, tau

import pytest

from cardtable.games import GAMES
from cardtable.games.common import ON_TABLE
from cardtable.stage.looks import CardLook
from cardtable.stage.poses import Motion
from cardtable.stage.sprites import Sprites
from tests.ui.tables import play_on, sit

CROWDS = [(name, count) for name in GAMES for count in GAMES[name].player_counts if count > 2]


def seats(count, people=1):
    return ",".join(["human"] * people + ["easy"] * (count - people))


def faces(window, count):
    return [window.sheet.pieces[f"face:{seat}"].box for seat in range(count)]


def distance(one, other):
    return hypot(one.cx - other.cx, one.cy - other.cy)


@pytest.mark.parametrize(("name", "count"), CROWDS)
def test_players_sit_clockwise_round_the_cloth_and_cover_nothing(driver, window, name, count):
    screen = sit(window, name, seats=seats(count, 2), open_hand=True)
    driver.wait_for_turn()
    cloth, before = screen.table.places.cloth, faces(window, count)
    assert before[0].cy > cloth.cy > min(face.cy for face in before)
    angles = [atan2(face.cy - cloth.cy, face.cx - cloth.cx) for face in before]
    turns = [(angle - angles[0]) % tau for angle in angles]
    assert turns == sorted(turns)
    for _ in range(5):
        driver.step()
        driver.wait_for_turn()
        if screen.table.is_counting_up:
            break
        sheet = window.sheet
        assert faces(window, count) == before
        players = [
            each for each in sheet.pieces.values() if each.id.startswith(("face:", "plate:"))
        ]
        cards = [e for e in sheet.pieces.values() if isinstance(e.look, CardLook) and not e.buried]
        for other in [*cards, *sheet.targets.values()]:
            assert not [each.id for each in players if each.box.overlap(other.box)], other.id
        shown = [each for each in cards if each.look.card and not each.tilt]
        assert not [(a.id, b.id) for a, b in combinations(shown, 2) if a.box.overlap(b.box)]


@pytest.mark.parametrize("name", ["tressette", "triumph"])
def test_partners_sit_opposite(driver, window, name):
    screen = sit(window, name, seats=seats(4))
    driver.wait_for_turn()
    cloth, (near, left, far, right) = screen.table.places.cloth, faces(window, 4)
    assert list(map(tuple, screen.playback.game.sides)) == [(0, 2), (1, 3)]
    assert far.bottom < left.y == right.y < near.y
    assert left.cx < cloth.cx == far.cx < right.cx


@pytest.mark.parametrize("count", [3, 4])
def test_a_trick_lies_in_front_of_its_players(driver, window, count):
    screen = sit(window, "briscola", seats=seats(count))
    play_on(driver, lambda: screen.playback.quiz)
    tokens = [screen.table.view.tokens[ON_TABLE[seat]][0] for seat in range(count)]
    cards = [window.sheet.pieces[f"card:{token}"].box for token in tokens]
    assert max(cards, key=lambda card: card.cy) == cards[0]
    for face, own in list(zip(faces(window, count), cards, strict=True))[1:]:
        assert min(cards, key=lambda card: distance(card, face)) == own


@pytest.mark.parametrize(
    ("name", "options", "mark"),
    [("war", {"top": 4}, "shout"), ("one-two-three", {}, "slap-hand")],
)
def test_a_big_moment_holds_nothing_up_and_is_still_with_less_motion(
    driver, window, name, options, mark
):
    sit(window, name, options)
    seen = []
    window.composed.connect(lambda: seen.extend(filter(None, [window.sheet.pieces.get(mark)])))
    play_on(driver, lambda: seen)
    for slowness in (0, 1):
        sprites = Sprites()
        sprites.aim({mark: seen[0]}, 0, slowness)
        assert (sprites.moving, sprites.stirring) == (False, bool(slowness))
        sprites.tick(Motion.SLAM.value)
        assert not sprites.stirring


def test_six_ups_grid_is_laid_with_large_face_down_cards(driver, window):
    screen = sit(window, "six-up")
    driver.wait_for_turn()
    cells = [each for id, each in window.sheet.pieces.items() if id.startswith("marker:")]
    assert [each.look for each in cells] == [CardLook(None)] * 6
    assert cells[0].box.h > 0.45 * screen.table.places.cloth.h
