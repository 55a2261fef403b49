"""Defines how pieces look. A look is a value: equal looks of one size share a cached picture."""

from collections.abc import Callable
from enum import Enum
from typing import Any, Protocol

from attrs import evolve, frozen
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.art import theme
from cardtable.art.avatars import Mood, paint_avatar, paint_character
from cardtable.art.box import Box
from cardtable.art.cards import CORNER, paint_back, paint_face
from cardtable.art.icons import paint_icon
from cardtable.art.menu_scenes import paint_landscape
from cardtable.art.rebus import paint_rebus
from cardtable.art.scenes import BAND, Scene
from cardtable.art.stickers import paint_hand, paint_star, paint_sticker
from cardtable.art.text import draw_text, fit
from cardtable.engine.cards import Card
from cardtable.stage.appearance import APPEARANCE

# How far a look may paint beyond its box, for shadows and glows.
BLEED = 10


class Look(Protocol):
    def paint(self, painter: QPainter, box: Box) -> None: ...


class Glow(Enum):
    """Each highlight has an outline of its own, so none rests on colour alone."""

    NONE = 0
    # Chosen, or winning: one thick line.
    CHOSEN = 1
    # Can be used now: one thin line.
    READY = 2
    # Look at this: a line of dots.
    ASKED = 3
    # The thick line, with dots on it.
    CHOSEN_AND_ASKED = 4


def fill(painter: QPainter, box: Box, colour: str | QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(APPEARANCE.shade(colour) if isinstance(colour, str) else colour))
    painter.drawRoundedRect(box.rect, radius, radius)
    if APPEARANCE.high_contrast and colour in (theme.FELT_DARK, theme.FELT_LIGHT, theme.SHADE):
        outline(painter, box.inset(1), theme.PAPER, radius, 2)


def outline(
    painter: QPainter,
    box: Box,
    colour: str | QColor,
    radius: float,
    width: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    painter.setPen(QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.rect, radius, radius)


def shadow(painter: QPainter, box: Box, radius: float) -> None:
    for spread in (3, 2, 1, 0):
        fill(painter, box.inset(-spread).moved(0, 2.5), QColor(0, 20, 10, 20), radius + spread)


def glow(painter: QPainter, box: Box, radius: float, kind: Glow) -> None:
    if kind is Glow.CHOSEN:
        outline(painter, box.inset(-2.5), theme.GOLD, radius + 2.5, 6)
    elif kind is Glow.READY:
        outline(painter, box.inset(-3), theme.GOLD, radius + 3, 2.5)
    elif kind is Glow.ASKED:
        outline(painter, box.inset(-4.5), theme.PAPER, radius + 4.5, 4, Qt.PenStyle.DotLine)
    elif kind is Glow.CHOSEN_AND_ASKED:
        outline(painter, box.inset(-3.5), theme.GOLD, radius + 3.5, 8)
        outline(painter, box.inset(-3.5), theme.INK, radius + 3.5, 4, Qt.PenStyle.DotLine)


@frozen(cache_hash=True)
class CardLook:
    """A card's face, or its back if `card` is None."""

    card: Card | None
    glow: Glow = Glow.NONE
    dim: bool = False
    digits: bool = False
    negative: bool = False
    # Painted over the card, and given the card's box.
    badge: Look | None = None

    def paint(self, painter: QPainter, box: Box) -> None:
        shadow(painter, box, CORNER * box.w)
        if self.card is None:
            paint_back(painter, box.rect)
        else:
            paint_face(painter, box.rect, self.card, digits=self.digits, negative=self.negative)
        self.paint_highlights(painter, box)

    @property
    def plain(self) -> "CardLook":
        return evolve(self, glow=Glow.NONE, dim=False, badge=None)

    def paint_highlights(self, painter: QPainter, box: Box) -> None:
        radius = CORNER * box.w
        if self.dim:
            fill(painter, box, QColor(16, 50, 40, 85), radius)
        glow(painter, box, radius, self.glow)
        if self.badge:
            self.badge.paint(painter, box)


@frozen
class Slot:
    """Where a card can go."""

    lit: bool = False

    def paint(self, painter: QPainter, box: Box) -> None:
        radius = CORNER * min(box.w, box.h)
        fill(painter, box, QColor(0, 0, 0, 22), radius)
        colour = QColor(theme.GOLD) if self.lit else QColor(255, 255, 255, 80)
        outline(painter, box.inset(1), colour, radius, 3 if self.lit else 2, Qt.PenStyle.DashLine)


@frozen
class Panel:
    colour: str = theme.FELT_DARK
    radius: float = 18
    raised: bool = False
    glow: Glow = Glow.NONE

    def paint(self, painter: QPainter, box: Box) -> None:
        radius = min(self.radius, box.h / 2, box.w / 2)
        if self.raised:
            shadow(painter, box, radius)
        fill(painter, box, self.colour, radius)
        glow(painter, box, radius, self.glow)


PAPER = Panel(theme.PAPER, raised=True)


@frozen
class Wash:
    """A plain fill. The stage paints it directly, as a picture of it would be screen-sized."""

    colour: str

    def paint(self, painter: QPainter, box: Box) -> None:
        painter.fillRect(box.rect, QColor(APPEARANCE.shade(self.colour)))


@frozen
class Label:
    text: str
    size: float = 20
    colour: str = theme.PAPER
    align: str = "centre"
    bold: bool = True
    # A pill behind the text.
    backing: Panel | None = None

    def paint(self, painter: QPainter, box: Box) -> None:
        if self.backing:
            self.backing.paint(painter, box)
            box = box.inset(min(14, box.w / 9), 2)
        size, ink = APPEARANCE.text_size(self.size), APPEARANCE.shade(self.colour)
        draw_text(painter, box, self.text, size, ink, align=self.align, bold=self.bold)


@frozen
class Art:
    """Any painter from `cardtable.art`, with the arguments that follow its rectangle."""

    draw: Callable[..., None]
    args: tuple[Any, ...] = ()

    def paint(self, painter: QPainter, box: Box) -> None:
        self.draw(painter, box.rect, *self.args)


def icon(name: str, colour: str = theme.PAPER) -> Art:
    return Art(paint_icon, (name, colour))


def rebus(picture: str, ink: str = theme.INK) -> Art:
    return Art(paint_rebus, (picture, ink))


def avatar(name: str, twin: int = 0, mood: Mood = Mood.CALM) -> Art:
    return Art(paint_avatar, (name, twin, mood))


def character(name: str, twin: int = 0, mood: Mood = Mood.CALM) -> Art:
    """For a box from `art.avatars.behind_table`."""
    return Art(paint_character, (name, twin, mood))


def tile(scene: type[Scene], radius: float = 16) -> Art:
    return Art(scene.paint_tile, (radius,))


def backdrop(scene: type[Scene], band: float = BAND) -> Art:
    """For `sheet.backdrop`. The table's rim begins `band` below the top of the window."""
    return Art(scene.paint_backdrop, (band,))


def sticker(id: str, earned: bool = True) -> Art:
    return Art(paint_sticker, (id, earned))


def star(full: bool = True) -> Art:
    return Art(paint_star, (full,))


LANDSCAPE = Art(paint_landscape)
POINTING_HAND = Art(paint_hand)


class Style(Enum):
    """A button's ground and ink."""

    MAIN = (theme.GOLD, theme.INK)
    PAPER = (theme.PAPER, theme.INK)
    PALE = (theme.PALE, theme.INK)
    SKY = ("#d8e8fb", theme.INK)
    SAND = ("#ffe9b3", theme.INK)
    QUIET = (theme.FELT_LIGHT, theme.PAPER)
    DARK = (theme.FELT_DARK, theme.PAPER)


@frozen
class RoundButton:
    icon: str
    ground: str

    def paint(self, painter: QPainter, box: Box) -> None:
        disc = box.inset(2)
        Panel(self.ground, disc.w, raised=True).paint(painter, disc)
        icon(self.icon, APPEARANCE.shade(theme.INK)).paint(painter, disc.inset(disc.w * 0.2))


@frozen
class Button:
    text: str = ""
    icon: str = ""
    style: Style = Style.QUIET
    size: float = 19
    enabled: bool = True
    # One of a set that is switched on: it wears a ring as well as its colour.
    chosen: bool = False
    # The icon stands above the text, not beside it.
    stacked: bool = False
    # The icon stands to the right of the text.
    mirrored: bool = False

    def paint(self, painter: QPainter, box: Box) -> None:
        ground, ink = self.style.value
        radius = min(16, box.h / 2)
        if self.enabled:
            fill(painter, box.moved(0, 3), QColor(APPEARANCE.shade(ground)).darker(145), radius)
        else:
            painter.setOpacity(0.35)
        fill(painter, box, ground, radius)
        if self.chosen:
            outline(painter, box.inset(4), ink, radius - 4, 2)
        inner = box.inset(min(10, box.w / 20), 3)
        if self.icon:
            mark, inner = self._share(inner)
            paint_icon(painter, mark.rect, self.icon, ink)
        if self.text:
            draw_text(painter, inner, self.text, APPEARANCE.text_size(self.size), ink)
        painter.setOpacity(1)

    def _share(self, inner: Box) -> tuple[Box, Box]:
        """Where the icon and the text go, centred together."""
        if not self.text:
            side = min(inner.w, inner.h) * 0.74
            return inner.centred(side, side), inner
        if self.stacked:
            mark, words = inner.inset(0, 3).cut_top(inner.h * 0.52)
            return mark.inset(0, 2).fit(), words
        side = min(inner.h * 0.72, max(self.size * 1.5, 26), inner.w * 0.23)
        size = APPEARANCE.text_size(self.size)
        for share in (1, 0.8, 0.6):  # the icon gives way before the words are cut short
            taken = (side + 6) * share
            if (fitted := fit(self.text, inner.w - taken, inner.h, size, True)).whole:
                break
        both = inner.centred(min(taken + fitted.width + 1, inner.w), inner.h)
        cut = both.cut_right if self.mirrored else both.cut_left
        mark, words = cut(side * share, 6 * share)
        return mark.fit(), words
