"""Draws the game's scene: tea in the garden."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class WhistScene(Scene):
    sky = ("#f7c4e0", "#fff4ee")
    lands = (Land("#b9e3b0", 34, 5, 5),)
    props = (
        Prop("cloud", -55, 36, 78),
        Prop("tree", 130, 92, 0, "#ffc4d6"),
        Prop("gazebo", -170, 98),
        Prop("fence", 190, 60),
        Prop("fence", -90, 60),
        Prop("fence", 80, 60),
        Prop("bush", 205, 50, 0, "#ff9fb4"),
        Prop("tulips", -105, 50, 0, "#f0688c"),
        Prop("tea-table", 0, 100),
        Prop("stickers/teapot", -12, 68, 33),
        Prop("stickers/cupcake", 33, 26, 39),
    )
    cloth = "#256357"
    rim = "#f0dfc4"
    cast = (("rabbit", Mood.THINKING), ("grown-up", Mood.PLEASED))
    tile_items = (
        TileItem("10p", -22, 77, -9),
        TileItem("9b", 8, 76, 4),
        TileItem("?", 33, 78, 8, 19),
    )
