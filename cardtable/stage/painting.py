"""Puts the felt and the sprites on the screen."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import CardLook, Look, Wash
from cardtable.stage.picture_cache import PictureCache
from cardtable.stage.sprites import Sprite


def felt(size: QSize, backdrop: Look | None, whole: Box) -> QPixmap:
    """The sheet's backdrop, or else plain cloth, lit from above its middle."""
    cloth = QPixmap(size)
    if backdrop and not APPEARANCE.high_contrast:
        cloth.fill(QColor(theme.FELT))
        with QPainter(cloth) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(size.width() / whole.w, size.height() / whole.h)
            backdrop.paint(painter, whole)
        return cloth
    middle = QPointF(size.width() / 2, size.height() * 0.45)
    light = QRadialGradient(middle, max(size.width(), size.height()) * 0.75)
    light.setColorAt(0, QColor(theme.FELT).lighter(106))
    light.setColorAt(1, QColor(theme.FELT).darker(122))
    with QPainter(cloth) as painter:
        painter.fillRect(cloth.rect(), QColor("black") if APPEARANCE.high_contrast else light)
    return cloth


def _size_to_paint(sprite: Sprite, look: Look, pictures: PictureCache) -> Box:
    """A card that has barely set off makes do with the picture that it had, for a frame or two."""
    size, glide = sprite.painted_at, sprite.glide
    if not glide or not isinstance(look, CardLook) or pictures.has(look, size):
        return size
    is_sharp = sprite.box.w < glide.start.w * 1.1
    return glide.start if is_sharp and pictures.has(look.plain, glide.start) else size


def paint_sprites(painter: QPainter, sprites: Iterable[Sprite], pictures: PictureCache) -> None:
    """The painter works in device pixels, so that a piece at rest is copied and never resampled."""
    density, margin = pictures.density, pictures.margin
    for sprite in sprites:
        box, look = sprite.drawn_box, sprite.look
        if isinstance(look, Wash):
            look.paint(painter, Box(*(side * density for side in box)))
            continue
        tilt = sprite.pose.tilt
        if tilt and box == sprite.piece.box and tilt == sprite.piece.tilt:
            painter.drawPixmap(*pictures.turned(look, box, tilt))
            continue
        size = _size_to_paint(sprite, look, pictures)
        picture = pictures.get(look, size)
        if tilt or abs(box.w - size.w) + abs(box.h - size.h) >= 0.01:
            pictures.draw_turned(painter, picture, size, box, tilt)
        else:
            x, y = round(box.x * density), round(box.y * density)
            painter.drawPixmap(x - margin, y - margin, picture)
