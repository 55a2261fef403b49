"""Draws the game's scene: a circus."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class OneTwoThreeScene(Scene):
    sky = ("#7fd8e0", "#fff3cf")
    lands = (Land("#ffd98a", 22, 4),)
    props = (
        Prop("wheel", -175, 104),
        Prop("bunting", -110, 110, 0),
        Prop("bunting", 110, 110, 0),
        Prop("bunting", 220, 110, 0),
        Prop("stickers/tent", 0, 116, -10),
        Prop("stickers/balloons", 160, 70, 8),
        Prop("stickers/drum", 212, 40, -4),
    )
    cloth = "#1c6170"
    rim = "#d9503f"
    cast = (("pig", Mood.CHEERING), ("frog", Mood.CHEERING))
    tile_items = (
        TileItem("1b", -30, 78, -10, 38),
        TileItem("2y", 0, 76, 0, 38),
        TileItem("3r", 30, 78, 10, 38),
    )
