"""Holds the high contrast and larger text settings, which looks read as they paint."""

from attrs import define

from cardtable.art import theme

_STARK = {
    theme.FELT_DARK: "#000000",
    theme.FELT_LIGHT: "#000000",
    theme.CHALK: "#ffffff",
    theme.MUTED: "#000000",
    theme.INK: "#000000",
    theme.BLUE: "#00307a",
}


@define
class Appearance:
    high_contrast: bool = False
    large_text: bool = False

    def shade(self, colour: str) -> str:
        return _STARK.get(colour, colour) if self.high_contrast else colour

    def text_size(self, size: float) -> float:
        """Text still shrinks to fit its box, so this can never clip it."""
        return size * 1.35 if self.large_text else size


APPEARANCE = Appearance()
