"""Draws the game's scene: a market."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class AddemupScene(Scene):
    sky = ("#a9e8c9", "#fbfbe0")
    lands = (Land("#e8d5ae", 22, 0),)
    props = (
        Prop("cloud", 70, 40, 76),
        Prop("tree", -75, 84, 6, "#ee5245"),
        Prop("tree", 220, 88, 4, "#ff9838"),
        Prop("stall", -150, 100, 0, "#4f94ea"),
        Prop("stall", 145, 100, 0, "#ff9838"),
        Prop("stall", 0, 126, 0, "#ee5245"),
        Prop("stickers/melon", 82, 34, -6),
    )
    cloth = "#1f6b55"
    rim = "#b5773f"
    cast = (("bear", Mood.PLEASED), ("bolt", Mood.THINKING))
    tile_items = (
        TileItem("9s", -22, 76, -6),
        TileItem("3h", 22, 76, 6),
        TileItem("+", 0, 77, 0, 16),
    )
