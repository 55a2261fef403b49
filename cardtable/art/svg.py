"""Paints the SVG files in `assets/`."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from cardtable.art.drawing import canvas
from cardtable.art.theme import INK
from cardtable.resources import resource_folder


@lru_cache(maxsize=512)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    source = (resource_folder("assets") / f"{name}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))


def paint_svg(painter: QPainter, rect: QRectF, name: str, colour: str = INK) -> None:
    """Centre `assets/NAME.svg` in `rect`, with `colour` as its `currentColor`."""
    renderer = _renderer(name, colour)
    box = renderer.viewBoxF()
    with canvas(painter, rect, box.width(), box.height()):
        renderer.render(painter, box)


def svg_names(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (resource_folder("assets") / folder).glob("*.svg")))
