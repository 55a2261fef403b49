"""The typeface: Andika, made for new readers, where it is installed."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

_PREFERRED = "Andika"


@cache
def _family() -> str:
    if QFontDatabase.hasFamily(_PREFERRED):
        return _PREFERRED
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()


def font(pixel_size: float, bold: bool = True) -> QFont:
    """Unhinted, so that text keeps its proportions under a scaled painter.

    Qt lays text out at whole pixel sizes, so the size is rounded.
    """
    result = QFont(_family())
    result.setPixelSize(max(1, round(pixel_size)))
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result
