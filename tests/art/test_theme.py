from itertools import product

import pytest

from cardtable.art import theme

READABLE = [
    *product(("PAPER", "CHALK"), ("FELT", "FELT_DARK", "FELT_LIGHT")),
    *product(("INK", "BLUE", "MUTED", "GOOD", "ALERT", "AMBER"), ("PAPER",)),
    ("INK", "GOLD"),
]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("text", "surface"), READABLE)
def test_text_meets_wcag_aa(text, surface):
    assert contrast(getattr(theme, text), getattr(theme, surface)) >= 4.5


@pytest.mark.parametrize("suit", "shdcbypr")
def test_a_card_number_meets_wcag_aa(suit):
    other = theme.INK if suit == "y" else theme.PAPER
    assert contrast(theme.SUIT_COLOURS[suit], other) >= 4.5
