"""Every screen: no text small, cut short, untranslated or faint, and no target out of sight."""

import gettext
import re
from functools import lru_cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from string import Formatter
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter

import translations
from cardtable import words
from cardtable.art import text as text_module
from cardtable.art.box import Box
from cardtable.art.theme import FELT
from cardtable.engine.cards import OILER_SUITS, Card
from cardtable.resources import resource_folder
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import Button, CardLook, Glow, Label, Panel, Wash
from cardtable.stage.sheet import Sheet

FLOOR = 14
_PATH = r"\S*[/\\]\S*"
_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áßçðéƒğĥíĵķļɱñóþǫŕšţúṽŵχýžÁḂÇÐÉḞĞĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


class Pseudo(gettext.NullTranslations):
    """No plain letter is left, and every word is 40% longer."""

    def gettext(self, message):
        return _stretched(message)

    def ngettext(self, one, many, n):
        return _stretched(one if n == 1 else many)

    def pgettext(self, context, message):
        return _stretched(message)


@lru_cache
def _stretched(message):
    def longer(word):
        return word[0] + word[0][: round(len(word[0]) * 0.4)]

    return "".join(
        re.sub("[A-Za-z]+", longer, plain).translate(_ACCENTS) + (f"{{{name}}}" if name else "")
        for plain, name, _, _ in Formatter().parse(message)
    )


@pytest.fixture
def illegible(monkeypatch):
    """Collects what is painted too small or cut short, by its size in the window's own pixels."""
    found, paint = set(), text_module.paint_fitted

    def watched(painter, box, fitted, *style):
        pixels = fitted.size * painter.worldTransform().m22()
        on_screen = not isinstance(painter.device(), QPdfWriter)
        if on_screen and fitted.layout.text().strip() and (pixels < FLOOR or not fitted.whole):
            found.add(f"{fitted.layout.text()} ({pixels:.0f} px in {box.w:.0f}x{box.h:.0f})")
        paint(painter, box, fitted, *style)

    monkeypatch.setattr(text_module, "paint_fitted", watched)
    return found


def _texts(window):
    pieces = window.sheet.pieces.values()
    top = max(
        (each.layer for each in pieces if each.id.startswith(("veil:", "picture"))), default=0
    )
    covers = [piece for piece in pieces if piece.id in ("explanation", "lift")]
    return [
        piece
        for piece in pieces
        if piece.layer >= top and isinstance(piece.look, Label | Button) and piece.look.text.strip()
        if not any(each.layer > piece.layer and each.box.overlap(piece.box) for each in covers)
    ]


def _luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one, other):
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _as_pillow(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def _catalogue(code):
    family, teachers = (
        gettext.translation(part, resource_folder("i18n"), [code], fallback=True)
        for part in translations.PARTS
    )
    family.add_fallback(teachers)
    return family


def _paint_blank_card(painter, rect, card, **marks):
    painter.fillRect(rect, QColor("white"))


def _paint_new_pieces(sheet, painted):
    """Paints whatever may hold new words, for `illegible` to see."""
    new = {
        (piece.look, piece.box.w, piece.box.h)
        for piece in sheet.pieces.values()
        if not isinstance(piece.look, Panel | Wash)
    } - painted
    painted |= new
    speck = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(speck) as painter:
        for look, w, h in new:
            paint = look.paint_highlights if isinstance(look, CardLook) else look.paint
            paint(painter, Box(50, 50, w, h))


def _faint(window, judged):
    """Each new text's ink against the median colour that is really painted in its box."""
    new = set(_texts(window)) - judged
    judged |= new
    picture = window.grab().toImage() if new else None
    for piece in new:
        look = piece.look
        if isinstance(look, Button) and not look.enabled:
            continue
        ink = look.style.value[1] if isinstance(look, Button) else APPEARANCE.shade(look.colour)
        ground = ImageStat.Stat(_as_pillow(picture.copy(window.pixels(piece.box)))).median
        if _contrast(ink, QColor(*ground)) < 4.5:
            yield look.text


@pytest.mark.parametrize("visitor", ["tour", "lab_tour", "room_tour"])
@pytest.mark.slow
def test_every_language_is_whole_and_legible(window, monkeypatch, illegible, visitor):
    monkeypatch.setattr("cardtable.ui.window.set_language", lambda code: None)
    monkeypatch.setattr(words, "_catalogue", Pseudo())
    catalogues = {code: _catalogue(code) for code in words.languages()}
    # For speed: the window is painted only at a stop, each picture once, and cards left blank.
    for module in ("cardtable.stage.looks", "cardtable.art.rebus"):
        monkeypatch.setattr(f"{module}.paint_face", _paint_blank_card)
    monkeypatch.setattr("cardtable.stage.picture_cache._SCREENFULS", 60)
    monkeypatch.setattr(window, "update", lambda *region: None)
    painted, judged = set(), set()
    plain, faint, astray, stops = {}, set(), set(), 0
    guide = import_module(f"tests.ui.{visitor}")
    typed = Path(guide.__file__).read_text("utf-8")
    for stop in guide.tour(window):
        stops += 1
        _paint_new_pieces(window.sheet, painted)
        for code, catalogue in catalogues.items():
            with patch.multiple(words, _catalogue=catalogue, _language=code):
                sheet = Sheet(window.sheet.whole, window.sheet.area)
                window._compose(sheet)
                _paint_new_pieces(sheet, painted)
        faint |= {(stop, text) for text in _faint(window, judged)}
        targets = window.sheet.targets.values()
        for text in [piece.look.text for piece in _texts(window)] + [t.name for t in targets]:
            phrases = re.findall("[A-Za-z][A-Za-z ]+[a-z]", re.sub(_PATH, "", text))
            own = [each for each in phrases if " " not in each or each not in typed]
            plain |= dict.fromkeys(" ".join(own).split(), stop)
        for target in targets:
            if not window.sheet.whole.inset(-1).contains(target.box.right, target.box.bottom):
                astray.add((stop, target.id))
    assert stops > 5
    assert not illegible, "\n".join(sorted(illegible))
    assert not faint
    assert not astray
    # Names of people, languages and products are the same in every language.
    assert not {word: stop for word, stop in plain.items() if word in _english_words()}


@lru_cache
def _english_words():
    template = chain(*translations.extract(Path(words.__file__).parent).values())
    return {word for each in template for word in re.findall("(?<![{_])\\b[a-z]{3,}", str(each.id))}


def _grey(look):
    image = QImage(120, 160, QImage.Format.Format_RGB32)
    image.fill(QColor(FELT))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        look.paint(painter, Box(15, 15, 90, 126))
    return _as_pillow(image).convert("L")


def _pixels_apart(one, other):
    """How many pixels differ by a quarter of the way from black to white."""
    apart = ImageChops.difference(_grey(one), _grey(other)).point(lambda level: level > 64)
    return ImageStat.Stat(apart).sum[0]


@pytest.mark.parametrize("value", [0, 1, 4])
def test_suits_can_be_told_apart_in_greyscale(qapp, value):
    looks = [CardLook(Card(value, suit)) for suit in OILER_SUITS]
    assert min(_pixels_apart(a, b) for a in looks for b in looks if a != b) > 300


def test_highlights_can_be_told_apart_in_greyscale(qapp):
    card = Card(5, "y")
    looks = [*(CardLook(card, glow) for glow in Glow), CardLook(card, dim=True)]
    assert min(_pixels_apart(a, b) for a in looks for b in looks if a != b) > 300


def test_high_contrast_and_larger_text_take_effect_at_once(driver, window):
    def ink_in_title():
        x, y, w, h = window.pixels(window.sheet.pieces["title"].box).getRect()
        grey = _as_pillow(window.grab().toImage()).crop((x, y, x + w, y + h)).convert("L")
        return grey.getextrema()[0], sum(grey.histogram()[:100])

    driver.press("menu")
    driver.press("menu:sliders")
    darkest, ink = ink_in_title()
    driver.press("high_contrast")
    driver.press("large_text")
    assert ink_in_title()[0] == 0 < darkest
    assert ink_in_title()[1] > 1.4 * ink
