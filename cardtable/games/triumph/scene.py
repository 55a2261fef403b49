"""Draws the game's scene: snowy peaks."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class TriumphScene(Scene):
    sky = ("#6fb4f0", "#dff1ff")
    lands = (Land("#eef6ff", 16, 4, 3),)
    props = (
        Prop("peak", -110, 92),
        Prop("peak", 120, 100),
        Prop("peak", 210, 76),
        Prop("summit", 0, 108),
        Prop("pine", -165, 66),
        Prop("pine", -205, 50),
        Prop("pine", 75, 50),
        Prop("stickers/snowman", 170, 60, -6),
        Prop("snow", -150, 100, 8),
        Prop("snow", -40, 100, 8),
        Prop("snow", 80, 100, 8),
        Prop("snow", 180, 100, 8),
    )
    cloth = "#2b5480"
    rim = "#d5e4f5"
    cast = (("panda", Mood.CHEERING), ("koala", Mood.CALM))
    tile_items = (
        TileItem("10r", 17, 78, 10, 36),
        TileItem("0b", -13, 75, -6, 42),
        TileItem("stickers/crown", -16, 53, -10, 20),
    )
