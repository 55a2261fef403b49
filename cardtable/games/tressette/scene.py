"""Draws the game's scene: a harbour at sunset."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class TressetteScene(Scene):
    sky = ("#b48ae0", "#ffc48f")
    lands = (Land("#5f8fd9", 36, 1.5, 11), Land("#4677c4", 16, 2.5, 8))
    props = (
        Prop("gulls", -70, 50, 52),
        Prop("gulls", 130, 44, 60),
        Prop("stickers/boat", -170, 70, 4),
        Prop("stickers/whale", 175, 56, -6),
        Prop("stickers/boat", 70, 36, 26),
        Prop("stickers/lighthouse", 0, 104, 4),
    )
    cloth = "#24527f"
    rim = "#c99a62"
    cast = (("penguin", Mood.PLEASED), ("cat", Mood.THINKING))
    tile_items = (
        TileItem("8r", -28, 78, -10, 38),
        TileItem("5r", 0, 76, 0, 38),
        TileItem("10r", 28, 78, 10, 38),
    )
