"""Defines the scenes of My deck, Meet the cards and the puzzles, and the landscape behind Home."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.art.avatars import Mood
from cardtable.art.drawing import placed
from cardtable.art.scenes import Land, Prop, Scene, TileItem, paint_land, paint_sky
from cardtable.art.svg import stamp


class MyDeckScene(Scene):
    sky = ("#8fdcf0", "#f2fbe4")
    props = (
        Prop("stickers/balloons", 0, 74, 30),
        Prop("cloud", -96, 46, 66),
        Prop("cloud", 100, 40, 76),
        Prop("tulips", 150, 46, 0, "#f0688c"),
    )
    cloth = "#1f6080"
    cast = (("fox", Mood.PLEASED), ("pip", Mood.PLEASED))
    tile_items = (
        TileItem("back", -30, 79, -16, 37),
        TileItem("back", -11, 76, -6, 37),
        TileItem("3y", 9, 76, 5, 37),
        TileItem("5b", 30, 79, 16, 37),
    )


class MeetScene(Scene):
    sky = ("#ffeaa0", "#fffae0")
    props = (
        Prop("stickers/rainbow", 0, 128, -4),
        Prop("cloud", 140, 44, 70),
        Prop("tree", -190, 84, -2, "#ff9fb4"),
        Prop("stickers/toadstool", -125, 36, -4),
        Prop("stickers/snail", 180, 40, -6),
        Prop("tulips", 115, 50, 0, "#f0688c"),
    )
    cast = (("mouse", Mood.PLEASED), ("rabbit", Mood.CALM))
    tile_items = (
        TileItem("1b", -39, 79, -14, 35),
        TileItem("2y", -13, 76, -5, 35),
        TileItem("3p", 13, 76, 5, 35),
        TileItem("4r", 39, 79, 14, 35),
    )


class PuzzleScene(Scene):
    sky = ("#c9b8f7", "#f3ecff")
    lands = (Land("#b9a4ee", 34), Land("#a189e3", 16, 6, 3))
    props = (
        Prop("stars", -110, 80, 26),
        Prop("stars", 110, 80, 26),
        Prop("stickers/bulb", 0, 62, 42),
        Prop("stickers/jigsaw", -180, 54, -6),
        Prop("stickers/key", 185, 46, 20),
    )
    cloth = "#3c4a8c"
    cast = (("owl", Mood.THINKING), ("tinker", Mood.THINKING))
    tile_items = (
        TileItem("6y", -18, tilt=-6),
        TileItem("back", 18, tilt=6),
        TileItem("?", 18, 76, 6, 19),
    )


# Each drawing's place across the window as a share, its size, and its foot above the bottom.
_COUNTRYSIDE = (
    ("scenery/windmill", 0.06, 130, 108),
    ("stickers/castle", 0.93, 130, 92),
    ("scenery/tree", 0.015, 130, 30),
    ("scenery/tree", 0.2, 80, 84),
    ("scenery/tree", 0.77, 70, 84),
    ("scenery/tree", 0.99, 120, 24),
    ("scenery/bush", 0.5, 70, 70),
    ("scenery/tulips", 0.07, 64, 2),
    ("scenery/tulips", 0.36, 48, -4),
    ("scenery/tulips", 0.66, 48, -4),
    ("stickers/toadstool", 0.93, 44, 6),
)
_CLOUDS = ((0.03, 150, 130), (0.36, 96, -30), (0.58, 70, -2), (0.97, 130, 150), (0.7, 110, 210))


def paint_landscape(painter: QPainter, rect: QRectF) -> None:
    """A pale backdrop for Home and the screens round it. `rect` is in a sheet's units."""
    wide, tall = rect.width(), rect.height()
    with placed(painter, rect.center().x(), rect.top()):
        paint_sky(painter, QRectF(-wide / 2, 0, wide, tall), "#9fdafa", "#fdf8dc")
        stamp(painter, "scenery/sun", -wide * 0.27, -34, 1.2)
        for share, size, y in _CLOUDS:
            stamp(painter, "scenery/cloud", (share - 0.5) * wide - size / 2, y, size / 100)
        for land in (Land("#cdeab0", 128, 12, 1), Land("#a9de8a", 92, 10, 1)):
            paint_land(painter, land, wide / 2, tall, tall)
        paint_land(painter, Land("#8bd075", 44, 9, 1), wide / 2, tall, tall)
        for name, share, size, up in _COUNTRYSIDE:
            left = (share - 0.5) * wide - size / 2
            stamp(painter, name, left, tall - up - size, size / 100, "#ff8fa6")
