"""Paints the SVG files in `assets/`."""

import re
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardtable.art.drawing import canvas
from cardtable.art.theme import INK
from cardtable.resources import resource_folder


@lru_cache(maxsize=512)
def _renderer(name: str, colour: str, hue_turn: float) -> QSvgRenderer:
    source = (resource_folder("assets") / f"{name}.svg").read_text("utf-8")
    if hue_turn:
        source = re.sub("#[0-9a-f]{6}", lambda found: _turned(found[0], hue_turn), source)
    return QSvgRenderer(source.replace("currentColor", colour).encode())


def _turned(colour: str, turn: float) -> str:
    was = QColor(colour)
    return QColor.fromHsvF((was.hueF() + turn) % 1, was.saturationF(), was.valueF()).name()


def paint_svg(
    painter: QPainter, rect: QRectF, name: str, colour: str = INK, hue_turn: float = 0
) -> None:
    """Centre `assets/NAME.svg` in `rect`, with `colour` as its `currentColor`."""
    renderer = _renderer(name, colour, hue_turn)
    box = renderer.viewBoxF()
    with canvas(painter, rect, box.width(), box.height()):
        renderer.render(painter, box)


def svg_names(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (resource_folder("assets") / folder).glob("*.svg")))
