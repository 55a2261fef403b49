"""Draws the game's scene: a vineyard in the hills."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class BriscolaScene(Scene):
    sky = ("#ffd98a", "#fff6d9")
    lands = (Land("#d9d97a", 48, 9), Land("#a9c95f", 26, 7, 3))
    props = (
        Prop("sun", 70, 44, 56),
        Prop("cypress", -100, 70, 18),
        Prop("cypress", -120, 56, 16),
        Prop("house", -170, 60, 22, "#fff0cf"),
        Prop("cypress", 190, 76, 10),
        Prop("tree", 135, 70, 8, "#ffe23d"),
        Prop("vine", -180, 70),
        Prop("vine", -110, 70),
        Prop("vine", 110, 70),
        Prop("vine", 180, 70),
        Prop("vine", -35, 70),
        Prop("vine", 35, 70),
        Prop("arbour", 0, 112),
        Prop("stickers/grapes", 0, 64, 30),
    )
    cloth = "#47602a"
    rim = "#8f5a36"
    cast = (("fox", Mood.THINKING), ("koala", Mood.PLEASED))
    tile_items = (
        TileItem("5y", -27, 78, -14, 38),
        TileItem("8b", 0, 76, 0, 38),
        TileItem("7y", 27, 78, 14, 38),
    )
