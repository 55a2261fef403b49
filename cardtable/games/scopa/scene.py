"""Draws the game's scene: an Italian piazza."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class ScopaScene(Scene):
    sky = ("#8fd0fa", "#fff0d6")
    lands = (Land("#f3d9b0", 20, 0),)
    props = (
        Prop("cloud", -60, 36, 80),
        Prop("house", -215, 84, 0, "#ffb9a0"),
        Prop("house", -110, 76, 0, "#ffd77a"),
        Prop("house", -160, 92, 0, "#f7a9b8"),
        Prop("house", 120, 82, 0, "#a9dcc4"),
        Prop("house", 172, 72, 0, "#ffc98a"),
        Prop("belfry", 62, 104),
        Prop("dome", -8, 106),
        Prop("stickers/scooter", 205, 42, -4),
    )
    cloth = "#23684c"
    rim = "#c9713f"
    cast = (("cat", Mood.PLEASED), ("mouse", Mood.CALM))
    tile_items = (
        TileItem("7y", -33, 77, -8, 38),
        TileItem("3b", 8, 77, 0, 38),
        TileItem("4r", 35, 77, 5, 38),
        TileItem("=", -12, 77, 0, 14),
    )
