"""Caches each look as a picture at the screen's own pixel size, while it is in use."""

from collections import OrderedDict
from math import ceil, floor

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from cardtable.art.box import Box
from cardtable.art.drawing import placed
from cardtable.stage.looks import BLEED, CardLook, Look
from cardtable.stage.poses import Pose

# Room for a few screenfuls, so that memory stays flat however long the sitting.
_SCREENFULS = 4
# With its size in pixels, or else with its place and tilt.
_Key = tuple[Look, int, int] | tuple[Look, Box, float]


class PictureCache:
    def __init__(self) -> None:
        self._cached: OrderedDict[_Key, QPixmap] = OrderedDict()
        self._pixels = 0
        self._budget = 0
        self.density = 1.0

    def reset(self, density: float, screen_pixels: int) -> None:
        """`density` is device pixels to one unit of the sheet."""
        self._cached.clear()
        self._pixels = 0
        self._budget = screen_pixels * _SCREENFULS
        self.density = density

    @property
    def margin(self) -> int:
        return ceil(BLEED * self.density)

    def _key(self, look: Look, box: Box) -> tuple[Look, int, int]:
        return look, max(1, round(box.w * self.density)), max(1, round(box.h * self.density))

    def has(self, look: Look, box: Box) -> bool:
        return self._key(look, box) in self._cached

    def get(self, look: Look, box: Box) -> QPixmap:
        """The look at the box's size, with `margin` pixels all round."""
        key = self._key(look, box)
        found = self._find(key)
        return self._keep(key, self._paint(*key)) if found is None else found

    def draw_turned(
        self, painter: QPainter, picture: QPixmap, size: Box, box: Box, tilt: float
    ) -> None:
        """Stretch a picture that was painted at `size` to `box`, and turn it."""
        density, margin = self.density, self.margin
        wide, tall = box.w / size.w, box.h / size.h
        place = QRectF(
            -box.w * density / 2 - margin * wide,
            -box.h * density / 2 - margin * tall,
            picture.width() * wide,
            picture.height() * tall,
        )
        with placed(painter, box.cx * density, box.cy * density, tilt):
            # The margin is clear, so smoothing the picture's own edge would only cost time.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, picture, QRectF(picture.rect()))

    def turned(self, look: Look, box: Box, tilt: float) -> tuple[QPoint, QPixmap]:
        """For a piece that lies askew: a picture that need only be copied, and its place."""
        reach = Box(*(side * self.density for side in Pose(tilt=tilt).reach(box.inset(-BLEED))))
        corner, key = QPoint(floor(reach.x), floor(reach.y)), (look, box, tilt)
        if (picture := self._find(key)) is None:
            picture = QPixmap(ceil(reach.w) + 1, ceil(reach.h) + 1)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.translate(-corner)
                self.draw_turned(painter, self.get(look, box), box, box, tilt)
            self._keep(key, picture)
        return corner, picture

    def _find(self, key: _Key) -> QPixmap | None:
        if (picture := self._cached.get(key)) is not None:
            self._cached.move_to_end(key)
        return picture

    def _keep(self, key: _Key, picture: QPixmap) -> QPixmap:
        self._cached[key] = picture
        self._pixels += picture.width() * picture.height()
        while self._pixels > self._budget and len(self._cached) > 1:
            _, oldest = self._cached.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        return picture

    def _paint(self, look: Look, width: int, height: int) -> QPixmap:
        box = Box(0, 0, width / self.density, height / self.density)
        # A whole hand lights up or dims at once, which leaves no time to paint its faces again.
        if isinstance(look, CardLook) and look != look.plain:
            picture, paint = self.get(look.plain, box).copy(), look.paint_highlights
        else:
            picture, paint = QPixmap(width + 2 * self.margin, height + 2 * self.margin), look.paint
            picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.margin, self.margin)
            painter.scale(self.density, self.density)
            paint(painter, box)
        return picture
