"""Draws the game's scene: a beach."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class SixUpScene(Scene):
    sky = ("#6fcdf7", "#e3f8ff")
    lands = (Land("#3fc0d9", 42, 1.5, 11), Land("#f0fdff", 24, 3, 5), Land("#fbe3a6", 20, 3, 5))
    props = (
        Prop("sun", 48, 40, 66),
        Prop("cloud", -45, 40, 76),
        Prop("palm", -185, 104),
        Prop("stickers/boat", 50, 30, 36),
        Prop("parasol", 165, 84, 0, "#ee5245"),
        Prop("stickers/sandcastle", 0, 74, 6),
        Prop("stickers/crab", 210, 34, -2),
        Prop("stickers/starfish", -130, 24, 0),
    )
    cloth = "#14657a"
    rim = "#e3b56a"
    cast = (("fox", Mood.PLEASED), ("pip", Mood.CALM))
    tile_items = (
        TileItem("5c", -29, 77, -4, 39),
        TileItem("7d", 0, 76, 0, 39),
        TileItem("3s", 29, 77, 4, 39),
    )
