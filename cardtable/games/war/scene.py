"""Draws War's scene, which is a castle at sunrise."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class WarScene(Scene):
    sky = ("#ffb9b0", "#ffecd6")
    lands = (Land("#b9dc96", 36),)
    props = (
        Prop("cloud", -150, 46, 72),
        Prop("cloud", 120, 40, 76),
        Prop("wall", -160, 80),
        Prop("wall", -80, 80),
        Prop("wall", 80, 80),
        Prop("wall", 160, 80),
        Prop("wall", 220, 80),
        Prop("turret", -190, 100, 0, "#4f94ea"),
        Prop("turret", 180, 92, 0, "#ee5245"),
        Prop("stickers/castle", 0, 114, -8),
    )
    cloth = "#22664f"
    rim = "#a9683a"
    cast = (("lion", Mood.CHEERING), ("bear", Mood.PLEASED))
    tile_items = (
        TileItem("4r", -21, 76, -8),
        TileItem("2b", 21, 76, 8),
        TileItem(">", 0, 77, 0, 15),
    )
