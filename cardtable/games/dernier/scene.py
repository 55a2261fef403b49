"""Draws the game's scene: rooftops under the night sky."""

from cardtable.art.avatars import Mood
from cardtable.art.scenes import Land, Prop, Scene, TileItem


class DernierScene(Scene):
    sky = ("#1f2160", "#6a55b8")
    lands = (Land("#4a419a", 24, 5),)
    props = (
        Prop("stars", -170, 90, 20),
        Prop("stars", -70, 80, 28),
        Prop("stars", 70, 84, 24),
        Prop("stars", 170, 80, 28),
        Prop("stickers/moon", 0, 58, 46),
        Prop("stickers/planet", 205, 40, 60),
        Prop("stickers/rocket", -205, 44, 54),
        Prop("rooftops", -180, 80),
        Prop("rooftops", -100, 66),
        Prop("rooftops", -30, 58),
        Prop("rooftops", 30, 62),
        Prop("rooftops", 100, 76),
        Prop("rooftops", 180, 70),
    )
    cloth = "#2d3675"
    rim = "#8a6fc9"
    cast = (("owl", Mood.CALM), ("echo", Mood.PLEASED))
    tile_items = (
        TileItem("5y", -36, 78, -15, 35),
        TileItem("5r", -12, 75, -5, 35),
        TileItem("2r", 12, 75, 5, 35),
        TileItem("2p", 36, 78, 15, 35),
    )
