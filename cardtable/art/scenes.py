"""Paints each game's scene: the picture on its tile, and the scenery round its table.

A game's folder describes its scene in `scene.py`, as a subclass of `Scene`.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QRadialGradient

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table, paint_character
from cardtable.art.box import Box
from cardtable.art.cards import CORNER, paint_back, paint_face
from cardtable.art.drawing import canvas, circle, draw, mix, placed, polygon, rounded
from cardtable.art.geometry import CARD_ASPECT
from cardtable.art.svg import stamp
from cardtable.art.text import draw_text
from cardtable.art.tile_cache import FORMAT, TILE_CACHE
from cardtable.engine.cards import parse_card
from cardtable.engine.game_parts import part_of
from cardtable.words import in_own_signs

# The height of the scenery above a table, which is where its rim begins.
BAND = 110
RIM = 13
# The scenery repeats after this many units.
_STRIP = 440
# A tile is 100 units high, and this is where its table begins.
_TILE_EDGE = 63
_SMALLEST_SIGN = 14


class Prop(NamedTuple):
    """A drawing in `assets/scenery`, or "stickers/NAME", with its foot `up` above the table."""

    name: str
    # From -220 to 220. A square tile shows from -85 to 85.
    x: float
    size: float
    up: float = 0
    colour: str = theme.GOLD


class Land(NamedTuple):
    """Hills, or with many low `waves` the sea."""

    colour: str
    height: float
    swell: float = 8
    waves: int = 2


class TileItem(NamedTuple):
    """An item on a tile: a card such as "7r", "back", "stickers/NAME", or a sign such as "+"."""

    what: str
    # From the middle of a tile that is 100 high, and from its top.
    x: float
    y: float = 76
    tilt: float = 0
    height: float = 40


class Scene:
    """A game's scenery, which is a meadow by default. The class is used with no instance."""

    sky = ("#a9defa", "#eaf8f4")
    lands: tuple[Land, ...] = (Land("#bfe69a", 38), Land("#93d37a", 18, 6, 3))
    props: tuple[Prop, ...] = (
        Prop("cloud", -60, 50, 66),
        Prop("cloud", 150, 40, 76),
        Prop("tree", -150, 80, -2),
        Prop("bush", 90, 46, -2),
    )
    # Dark enough for white text.
    cloth = theme.FELT
    rim = "#b5773f"
    # Who sits on the left of the tile, and who on the right.
    cast: tuple[tuple[str, Mood], ...] = (("fox", Mood.PLEASED), ("pip", Mood.CALM))
    tile_items: tuple[TileItem, ...] = (
        TileItem("back", -13, tilt=-8),
        TileItem("back", 13, tilt=8),
    )

    @classmethod
    def paint_tile(cls, painter: QPainter, rect: QRectF, radius: float = 16) -> None:
        """Fills `rect`, which is from one to two times as wide as it is high."""
        # A clip's corners would be jagged, so they are rubbed out of a picture of its own.
        size = painter.deviceTransform().mapRect(rect).size().toSize()
        size, radius = size.expandedTo(QSize(1, 1)), radius * 100 / rect.height()

        def paint() -> QImage:
            picture = QImage(size, FORMAT)
            picture.fill(QColor(cls.cloth))
            with QPainter(picture) as own:
                cls._paint_tile(own, QRectF(picture.rect()), radius)
            return picture

        land = cls.sky, cls.lands, cls.props, cls.cloth, cls.rim
        description = cls.__mro__, land, cls.cast, cls.tile_items, radius
        painter.drawImage(rect, TILE_CACHE.get(description, size, paint))

    @classmethod
    def _paint_tile(cls, painter: QPainter, rect: QRectF, radius: float) -> None:
        scale = rect.height() / 100
        half = rect.width() / scale / 2
        with canvas(painter, rect, 2 * half, 100):
            painter.translate(half, 0)
            whole = QRectF(-half, 0, 2 * half, 100)
            cls._paint_tile_scenery(painter, half)
            cls._paint_tile_players(painter, half)
            corners = rounded(whole, radius)
            corners.addRect(whole.adjusted(-2, -2, 2, 2))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            draw(painter, corners, "#000000")

    @classmethod
    def paint_backdrop(cls, painter: QPainter, rect: QRectF, band: float = BAND) -> None:
        """Scenery down to `band`, and the table from there on. `rect` is in a sheet's units."""
        half = rect.width() / 2
        with placed(painter, rect.center().x(), rect.top()):
            cls._paint_scenery(painter, half, band)
            # A haze keeps the scenery behind the players and their words.
            haze = QColor(cls.sky[1])
            haze.setAlpha(56)
            painter.fillRect(QRectF(-half, 0, 2 * half, band + BAND), haze)
            table = QRectF(-half - 6, band, 2 * half + 12, rect.height())
            cls._paint_table(painter, table, RIM, 44)

    @classmethod
    def _paint_scenery(cls, painter: QPainter, half: float, foot: float) -> None:
        paint_sky(painter, QRectF(-half, 0, 2 * half, foot + 1), *cls.sky)
        for land in cls.lands:
            paint_land(painter, land, half, foot, foot + BAND)
        repeats = math.ceil(half / _STRIP)
        for name, x, size, up, colour in cls.props:
            for repeat in range(-repeats, repeats + 1):
                left = x + repeat * _STRIP - size / 2
                # There is one sun and one moon, and the middle of a table's band is for words.
                is_single = name in ("sun", "stickers/moon")
                if -half - size < left < half and not (is_single and repeat != (half > _STRIP)):
                    file = name if "/" in name else f"scenery/{name}"
                    stamp(painter, file, left, foot - up - size, size / 100, colour)

    @classmethod
    def _paint_table(cls, painter: QPainter, table: QRectF, rim: float, radius: float) -> None:
        draw(painter, rounded(table, radius), mix(cls.rim, "#ffffff", 0.3))
        draw(painter, rounded(table.adjusted(0, rim / 4, 0, 0), radius), cls.rim)
        cloth = table.adjusted(rim, rim, -rim, 0)
        draw(painter, rounded(cloth, radius - rim), mix(cls.cloth, "#000000", 0.35))
        light = QRadialGradient(cloth.center().x(), cloth.top() + cloth.height() / 3, cloth.width())
        light.setColorAt(0, QColor(cls.cloth))
        light.setColorAt(1, QColor(cls.cloth).darker(150))
        painter.fillPath(rounded(cloth.adjusted(0, rim / 3, 0, 0), radius - rim), light)

    @classmethod
    def _paint_tile_scenery(cls, painter: QPainter, half: float) -> None:
        shrink = _TILE_EDGE / BAND
        with placed(painter, 0, 0):
            painter.scale(shrink, shrink)
            cls._paint_scenery(painter, half / shrink, BAND)
        cls._paint_table(painter, QRectF(-half - 12, _TILE_EDGE, 2 * half + 24, 80), 4, 10)

    @classmethod
    def _paint_tile_players(cls, painter: QPainter, half: float) -> None:
        side = min(56, 14 + half * 0.54)
        for (name, mood), way in zip(cls.cast, (-1, 1), strict=False):
            x = way * min(half - side * 0.47, half * 0.66)
            paint_character(painter, behind_table(x, _TILE_EDGE + 1, side).rect, name, 0, mood)
        # A narrow tile has smaller cards, so that they stay whole and hide no face.
        with placed(painter, 0, 97):
            shrink = min(1.12, 0.34 + half / 100)
            painter.scale(shrink, shrink)
            for item in cls.tile_items:
                with placed(painter, item.x, item.y - 97, item.tilt):
                    _paint_item(painter, item)


def scene_of(game: type) -> type[Scene]:
    return part_of(game, "scene", Scene)


def paint_sky(painter: QPainter, rect: QRectF, top: str, bottom: str) -> None:
    sky = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sky.setColorAt(0, QColor(top))
    sky.setColorAt(1, QColor(bottom))
    painter.fillRect(rect, sky)


def paint_land(painter: QPainter, land: Land, half: float, foot: float, bottom: float) -> None:
    """From `half` on the left to `half` on the right."""
    crest = [
        (
            x,
            foot
            - land.height
            + land.swell * math.sin(math.tau * land.waves * x / _STRIP + land.height),
        )
        for x in range(-int(half) - 5, int(half) + 10, 5)
    ]
    draw(painter, polygon([*crest, (half + 5, bottom), (-half - 5, bottom)]), land.colour)


def _paint_item(painter: QPainter, item: TileItem) -> None:
    what, height = item.what, item.height
    if "/" in what:
        stamp(painter, what, -height / 2, -height / 2, height / 100)
        return
    if not what[-1].isalpha():
        size = 90 if len(what) == 1 else 64
        if size * height / 100 * painter.worldTransform().m22() < _SMALLEST_SIGN:
            return  # a thumbnail does without a sign that nobody could read
        draw(painter, circle(0, 0, height / 2), theme.GOLD, theme.PAPER, height / 12)
        # Text is laid out in whole pixels, so it is drawn large and shrunk.
        painter.scale(height / 100, height / 100)
        draw_text(painter, Box(-50, -66, 100, 126), str(in_own_signs(what)), size, theme.INK)
        return
    card = Box.around(0, 0, height * CARD_ASPECT, height).rect
    shade = rounded(card.adjusted(-0.5, 1, 0.5, 1.6), CORNER * height)
    painter.fillPath(shade, QColor(0, 10, 20, 60))
    if what == "back":
        paint_back(painter, card)
    else:
        paint_face(painter, card, parse_card(what))
