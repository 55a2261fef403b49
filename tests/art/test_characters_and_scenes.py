"""Characters, scenes and stickers."""

from itertools import combinations, product

import pytest
from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardtable.art import theme
from cardtable.art.avatars import AVATARS, Mood, paint_avatar, paint_character
from cardtable.art.menu_scenes import MeetScene, PuzzleScene, paint_landscape
from cardtable.art.scenes import BAND, RIM, Scene, scene_of
from cardtable.art.stickers import paint_sticker
from cardtable.art.svg import svg_names
from cardtable.bots import STRENGTHS
from cardtable.games import GAMES
from cardtable.games.stickers import all_stickers, stickers_of
from cardtable.play.players import ANIMALS, Player, face_of, names_of

pytestmark = pytest.mark.usefixtures("qapp")

SCENES = [Scene, MeetScene, PuzzleScene, *map(scene_of, GAMES.values())]


def render(paint, *args, size=(64, 64), margin=0):
    width, height = (side + 2 * margin for side in size)
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(margin, margin, *size), *args)
    return Image.frombytes("RGBA", (width, height), bytes(image.constBits()))


def keeps_to_its_square(paint, *args):
    left, top, right, bottom = render(paint, *args, margin=10).getbbox()
    return min(left, top) >= 9 and max(right, bottom) <= 75


def luminance(rgb):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("paint", [paint_avatar, paint_character])
def test_everybody_shows_every_mood_and_keeps_to_their_square(paint):
    assert set(ANIMALS) < set(AVATARS) == set(svg_names("avatars"))
    every = [(name, 0, mood) for name, mood in product(AVATARS, Mood)]
    assert len({render(paint, *args).tobytes() for args in every}) == len(every)
    assert [args for args in every if not keeps_to_its_square(paint, *args)] == []


@pytest.mark.parametrize("paint", [paint_avatar, paint_character])
def test_strength_and_twins_show(paint):
    assert len({render(paint, f"ziggy:{stars}").tobytes() for stars in range(4)}) == 4
    assert len({render(paint, "fox", twin).tobytes() for twin in range(6)}) == 6


def test_every_robot_at_a_table_is_somebody_different_and_wears_its_strength():
    for kinds in product(STRENGTHS, repeat=6):
        players = [Player(kind=kind) for kind in kinds]
        faces = [face_of(players, at)[0].split(":") for at in range(6)]
        assert len({who for who, _ in faces} & set(AVATARS)) == 6
        assert [STRENGTHS[int(stars)] for _, stars in faces] == list(kinds)


def test_the_first_robot_of_each_strength_keeps_its_name():
    kinds = ("human", "easy", "easy", "strong", "medium", "strong")
    names = names_of([Player(kind=kind) for kind in kinds])
    assert names == ["Fox", "Pip", "Ziggy", "Nova", "Bolt", "Mimo"]


@pytest.mark.parametrize("size", [(60, 60), (120, 60)])
def test_every_game_has_a_tile_of_its_own_that_fills_its_place(size):
    tiles = [render(scene.paint_tile, 0, size=size, margin=5) for scene in SCENES]
    assert {tile.getbbox() for tile in tiles} == {(5, 5, size[0] + 5, size[1] + 5)}
    for one, other in combinations(tiles, 2):
        pairs = zip(one.tobytes(), other.tobytes(), strict=True)
        assert sum(abs(a - b) > 24 for a, b in pairs) > size[0] * size[1] / 2


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_a_backdrop_has_no_holes_and_its_cloth_bears_pale_text(scene):
    picture = render(scene.paint_backdrop, size=(1024, 600))
    assert picture.getchannel("A").getextrema()[0] > 250
    spots = product(range(64, 1000, 64), range(BAND + RIM + 8, 600, 32))
    lightest = max(luminance(picture.getpixel(spot)) for spot in spots)
    assert (luminance(bytes.fromhex(theme.CHALK[1:])) + 0.05) / (lightest + 0.05) > 4.5


def test_the_landscape_has_no_holes():
    assert render(paint_landscape, size=(1400, 600)).getchannel("A").getextrema()[0] > 250


def test_every_game_has_three_stickers_each_with_a_silhouette_of_its_own():
    assert set(all_stickers()) == set(svg_names("stickers"))
    assert all(len(stickers_of(name)) == 3 for name in (*GAMES, "meet", "puzzles", "feats"))
    every = list(product(all_stickers(), (True, False)))
    assert len({render(paint_sticker, *args).tobytes() for args in every}) == len(every)
    assert [args for args in every if not keeps_to_its_square(paint_sticker, *args)] == []
