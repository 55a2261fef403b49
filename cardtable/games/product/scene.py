"""Draws Product's scene, which is a farm planted in rows."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class ProductScene(Scene):
    sky = ("#9fd8ff", "#fff9d0")
    lands = (Land("#f2d76b", 40, 6, 1), Land("#8fcf62", 20, 4))
    props = (
        Prop("cloud", 100, 44, 72),
        Prop("windmill", -170, 100, 6),
        Prop("barn", 0, 116, 4),
        Prop("fence", -90, 56),
        Prop("fence", 85, 56),
        Prop("stickers/sunflower", 130, 56, -4),
        Prop("stickers/sunflower", 168, 56, -4),
        Prop("stickers/sunflower", 206, 56, -4),
        Prop("stickers/bee", 70, 26, 62),
    )
    cloth = "#35652b"
    rim = "#c98f4a"
    cast = (("frog", Mood.CALM), ("pig", Mood.PLEASED))
    tile_items = (
        TileItem("3p", -22, 76, -6),
        TileItem("4y", 22, 76, 6),
        TileItem("×", 0, 77, 0, 16),
    )
