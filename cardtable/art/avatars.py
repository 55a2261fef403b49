"""Paints each player as a round face, and as a character who sits behind the table.

A robot's name may end in its strength, as in "ziggy:2", and it wears that many stars.
"""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art.avatar_layouts import AVATAR_LAYOUTS, DARK, AvatarLayout
from cardtable.art.box import Box
from cardtable.art.drawing import canvas, circle, draw, mix, placed, polygon, ring, rounded, segment
from cardtable.art.geometry import Point
from cardtable.art.svg import stamp
from cardtable.art.theme import GOLD, PAPER

AVATARS = tuple(AVATAR_LAYOUTS)

# A character's square, in the units of its head, and where the table's edge crosses it.
_SIDE, _EDGE = 112, 103
# Two people who chose the same animal wear different scarves, on different discs.
_SCARVES = ("#1765c1", "#d93526", "#8439b3", "#1a7f3c", "#f7bb12")
_OPEN_MOUTH = "#7d2338"


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    OOPS = "oops"
    CHEERING = "cheering"


_HEAD_TILTS = {Mood.THINKING: -7, Mood.PLEASED: 5, Mood.OOPS: 10, Mood.CHEERING: -3}
_ON_THE_TABLE: tuple[Point, Point] = ((25, _EDGE), (75, _EDGE))
_PAWS: dict[Mood, tuple[Point, Point]] = {
    Mood.THINKING: ((25, _EDGE), (70, 79)),
    Mood.OOPS: ((30, 80), (75, _EDGE)),
    Mood.CHEERING: ((4, 62), (96, 60)),
}


def behind_table(x: float, edge: float, side: float) -> Box:
    """The square for a character who sits at `x`, with paws on a table's edge at height `edge`."""
    return Box(x - side / 2, edge - side * _EDGE / _SIDE, side, side)


def paint_avatar(
    painter: QPainter, rect: QRectF, name: str, twin: int = 0, mood: Mood = Mood.CALM
) -> None:
    """The round face. `twin` counts the earlier players who have the same one."""
    who, _, stars = name.partition(":")
    layout, disc = AVATAR_LAYOUTS[who], circle(50, 50, 50)
    with canvas(painter, rect, 100, 100):
        draw(painter, disc, _scarf(twin) if twin else layout.ground)
        draw(painter, _torso().intersected(disc), layout.body)
        _paint_chest(painter, layout, int(stars or 0), 89, disc)
        _paint_head(painter, who, mood)


def paint_character(
    painter: QPainter, rect: QRectF, name: str, twin: int = 0, mood: Mood = Mood.CALM
) -> None:
    """Head, body and paws, in a square from `behind_table`."""
    who, _, stars = name.partition(":")
    layout, paws = AVATAR_LAYOUTS[who], _PAWS.get(mood, _ON_THE_TABLE)
    with canvas(painter, rect, _SIDE, _SIDE):
        painter.translate((_SIDE - 100) / 2, 0)
        for (x, y), shoulder in zip(paws, (31, 69), strict=True):
            arm = segment(shoulder, 89, x, min(y, _EDGE - 7))
            draw(painter, arm, line=mix(layout.body, DARK, 0.12), width=13.5)
        draw(painter, _torso(), layout.body)
        _paint_chest(painter, layout, int(stars or 0), 90.5, _torso())
        if twin:
            draw(painter, polygon([(31, 79), (69, 79), (50, 97)]), _scarf(twin), _scarf(twin), 4)
        with placed(painter, 50, 76, _HEAD_TILTS.get(mood, 0)):
            painter.translate(-50, -76)
            _paint_head(painter, who, mood)
        for x, y in paws:
            _paint_paw(painter, layout, x, y)
        if mood is Mood.THINKING:
            for x, y, radius in ((89.0, 25.0, 2.0), (94.0, 17.5, 3.0), (99.5, 7.5, 4.6)):
                draw(painter, circle(x, y, radius), PAPER, mix(PAPER, DARK, 0.35), 0.9)
        elif mood is Mood.CHEERING:
            for x, y, size in ((2, 38, 0.8), (8, 12, 0.6), (98, 34, 0.7), (93, 11, 0.95)):
                stamp(painter, "features/sparkle", x, y, size, "#ffb81f")


def _scarf(twin: int) -> str:
    return _SCARVES[(twin - 1) % len(_SCARVES)]


def _torso() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(23, _EDGE)
    path.cubicTo(21, 60, 79, 60, 77, _EDGE)
    path.closeSubpath()
    return path


def _paint_chest(
    painter: QPainter, layout: AvatarLayout, stars: int, y: float, within: QPainterPath
) -> None:
    if not layout.is_robot:
        draw(painter, circle(50, y + 6, 14).intersected(within), layout.belly)
    elif stars:
        wide = 14 * stars + 4
        draw(painter, rounded(QRectF(50 - wide / 2, y - 8, wide, 15), 7.5), DARK)
        for at in range(stars):
            star = ring(50 + 14 * (at - (stars - 1) / 2), y, 5.6, 2.8, corners=10)
            draw(painter, polygon(star), GOLD, GOLD, 1.2)


def _paint_head(painter: QPainter, who: str, mood: Mood) -> None:
    layout = AVATAR_LAYOUTS[who]
    stamp(painter, f"avatars/{who}")
    apart, y, size = layout.eyes
    eye = f"features/eye-{mood.value}"
    stamp(painter, eye, 50 - apart, y, size, layout.ink)
    stamp(
        painter, eye, 50 + apart, y, size, layout.ink, mirrored=mood in (Mood.OOPS, Mood.CHEERING)
    )
    is_open = mood not in (Mood.CALM, Mood.THINKING)
    if layout.mouth == "beak":
        mouth = "beak-open" if is_open else "beak-shut"
    else:
        mouth = f"{layout.mouth if mood is Mood.CALM else 'mouth'}-{mood.value}"
    ink = _OPEN_MOUTH if is_open and layout.ink == DARK else layout.ink
    stamp(painter, f"features/{mouth}", 50, layout.mouth_y, layout.mouth_size, ink)


def _paint_paw(painter: QPainter, layout: AvatarLayout, x: float, y: float) -> None:
    crease = mix(layout.paws, DARK, 0.3)
    with placed(painter, x, y, 0 if y == _EDGE else 180 + (x - 50) * 0.4):
        draw(painter, rounded(QRectF(-9, -7, 18, 14), 7), layout.paws, crease, 0.9)
        for toe in (-3, 3):
            draw(painter, segment(toe, 2.5, toe, 6.5), line=crease, width=1.2)
