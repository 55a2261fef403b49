"""Loads Andika, a typeface made for new readers. Without it, the system's own is used."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from cardtable.resources import resource_folder

TYPEFACE = "Andika"
_SAMPLE = "Take 10 − 2 × 5 = 0"
# The sample's width in Andika at 100 pixels, regular and bold.
_SAMPLE_WIDTHS = (879, 900)
_NARROWEST_PERCENT = 70


@cache
def own_faces() -> int:
    """Gives Qt the font files that came with this copy, and counts those that it took."""
    files = sorted(resource_folder("fonts").glob("*.ttf"))
    return sum(QFontDatabase.addApplicationFont(str(file)) >= 0 for file in files)


@cache
def _family() -> str:
    own_faces()
    if QFontDatabase.hasFamily(TYPEFACE):
        return TYPEFACE
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()


@cache
def _face(family: str, bold: bool) -> QFont:
    """A stand-in is narrowed to Andika's width, for which the layouts leave room."""
    face = QFont(family)
    face.setPixelSize(100)
    face.setBold(bold)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if family != TYPEFACE:
        # Measured at each step, since Qt may change to the family's own condensed style.
        for percent in range(99, _NARROWEST_PERCENT - 1, -1):
            if QFontMetricsF(face).horizontalAdvance(_SAMPLE) <= _SAMPLE_WIDTHS[bold]:
                break
            face.setStretch(percent)
    return face


def font(pixel_size: float, bold: bool = True) -> QFont:
    """Unhinted, so that text keeps its proportions under a scaled painter.

    Qt lays text out at whole pixel sizes, so the size is rounded.
    """
    result = QFont(_face(_family(), bold))
    result.setPixelSize(max(1, round(pixel_size)))
    return result
