"""Makes each system's icon from assets/logo.svg. Qt draws the vectors, and Pillow does the rest."""

from pathlib import Path

from PIL import Image, ImageOps
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ROOT

WINDOWS_SIZES = (16, 20, 24, 32, 48, 64, 256)


def write_icons(folder: Path) -> None:
    _logo(256).save(folder / "cardtable.png")
    _logo(1024).save(folder / "cardtable.ico", sizes=[(size, size) for size in WINDOWS_SIZES])
    # Icons in the Dock leave a margin, and one without it looks too big.
    ImageOps.expand(_logo(860), 82).save(folder / "cardtable.icns")


def _logo(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "logo.svg")).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
