"""Draws what lies on the cloth in each task of Meet the cards."""

from collections.abc import Callable
from functools import partial

from attrs import frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_suit
from cardtable.art.drawing import circle, draw, draw_number
from cardtable.art.geometry import units
from cardtable.art.suit_patterns import paint_pattern
from cardtable.coach.pictures import Pairing
from cardtable.engine.cards import OILER_SUITS, Card
from cardtable.stage.looks import PAPER, Art, CardLook, Glow, Panel, Style, icon, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Sheet
from cardtable.table.help_picture import look_of
from cardtable.table.table import MARKED
from cardtable.ui.screens.meet_round import MOST_UNITS, MeetTask, Round
from cardtable.words import msg, nmsg

_TEACHES = {
    "b": msg("Blue triangles group in fives, as on an abacus."),
    "y": msg("Yellow squares make rectangles, if they can."),
    "p": msg("Purple pentagons look like dice, cards and stacks."),
    "r": msg("Red circles are the corners of a shape."),
}
_PATTERN_NAMES = {
    "b": nmsg("{n} finger", "{n} fingers"),
    "y": nmsg("{n} tile in rows", "{n} tiles in rows"),
    "p": nmsg("{n} dot on dice", "{n} dots on dice"),
    "r": nmsg("A shape with {n} corner", "A shape with {n} corners"),
}


def has_no_corners(card: Card) -> bool:
    """The red one and two make a dot and a line, which are no polygons."""
    return card.suit == "r" and card.value < 3


@frozen
class Counted:
    """Lies over a unit that has been tapped."""

    number: int

    def paint(self, painter: QPainter, box: Box) -> None:
        draw(painter, circle(box.cx, box.cy, box.w / 2), theme.GOLD, theme.INK, 2)
        draw_number(painter, box.inset(box.w * 0.14, box.h * 0.24).rect, self.number, theme.INK)


@frozen
class Tasks:
    """Each task returns the choices for an idle hand to visit: before two misses, all untried."""

    sheet: Sheet
    round: Round
    digits: bool
    # The card that was last picked wrongly.
    wrong: Card | None
    count: Callable[[int], object]
    pick: Callable[[Card], object]
    add: Callable[[int], object]
    finish: Callable[[], object]
    next_card: Callable[[], object]

    def put(self, cloth: Box) -> list[Box]:
        put = {
            MeetTask.COUNT: self._count,
            MeetTask.PATTERN: self._pattern,
            MeetTask.FIND: self._find,
            MeetTask.MAKE: self._make,
            MeetTask.MET: self._met,
        }
        return put[self.round.task](cloth.inset(10, 6))

    def _put_card(
        self, card: Card, box: Box, glow: Glow = Glow.NONE, pulse: Pulse | None = None
    ) -> None:
        look = CardLook(card, glow, digits=self.digits and self.round.task is MeetTask.MET)
        self.sheet.put(f"card:{card}", box, look, travels=0, pulse=pulse, name=card.spoken)

    def _put_tick(self, box: Box) -> Box:
        """The child says when they have finished. Then a star takes its place."""
        box, round = box.centred(130, 130), self.round
        if round.done:
            self.sheet.put("star", box.inset(-20), star(), pulse=Pulse(Motion.BOUNCE))
        else:
            shake = Pulse(Motion.SHAKE, round.misses) if round.misses else None
            name, style = msg("I have finished"), Style.MAIN
            self.sheet.button(
                "done",
                box,
                name,
                self.finish,
                icon="check",
                style=style,
                wordless=True,
                pulse=shake,
            )
        return box

    def _count(self, cloth: Box) -> list[Box]:
        sheet, round, box = self.sheet, self.round, cloth.fit_card()
        self._put_card(round.card, box)
        sheet.raise_layer()
        left: dict[str, Box] = {}
        for at, (x, y, radius) in enumerate(units(round.card)):
            id, side = f"unit:{at}", 2.2 * radius * box.w
            place = Box.around(box.x + x * box.w, box.y + y * box.w, side, side)
            name = msg("A shape to count")
            if at in round.counted:
                number = round.counted.index(at) + 1
                sheet.put(id, place, Counted(number), pulse=Pulse(Motion.BOUNCE))
                name = msg("Counted: {number}", number=number)
            else:
                left[id] = place
                if round.misses:
                    sheet.put(f"{id}:ring", place, Panel("#00000000", side, glow=Glow.CHOSEN))
            if not round.done:
                sheet.target(id, place, name, partial(self.count, at))
        if round.counted or round.done:
            tally = cloth.cut_left(box.x - cloth.x)[0].centred(170, 170)
            backing = Panel(theme.PAPER, 85, raised=True)
            sheet.label("tally", tally, str(len(round.counted)), 110, theme.BLUE, backing=backing)
        tick = self._put_tick(cloth.cut_right(cloth.right - box.right)[0])
        sheet.suggested = next(iter(left), "done")
        return [left.get(sheet.suggested, tick)]

    def _put_model(self, cloth: Box) -> Box:
        """Draws the card to be matched, and returns the room beside it."""
        column, rest = cloth.cut_left(300, 10)
        picture, top = column.cut_bottom(110, 12)
        model, sign = top.cut_left(220)[0].fit_card(), top.cut_right(70)[0].fit()
        self._put_card(self.round.card, model)
        self.sheet.put("as-many", sign, icon("same", theme.GOLD))
        other = self.wrong
        if other and not self.round.done:
            pairs = Pairing((self.round.card,), (other,))
            self.sheet.put("pairs-paper", picture, PAPER)
            self.sheet.put("pairs", picture.inset(8), look_of(pairs, len(pairs.stops), True))
        return rest

    def _pattern(self, cloth: Box) -> list[Box]:
        sheet, round = self.sheet, self.round
        rest = self._put_model(cloth)
        boxes = [column.fit(0.95) for column in rest.cut_bottom(122)[1].columns(3, 16)]
        for card, box in zip(round.patterns, boxes, strict=True):
            id, is_right = f"pattern:{card.value}", card == round.card
            pulse = Pulse(Motion.SHAKE, round.misses) if card == self.wrong else None
            glow = Glow.CHOSEN if is_right and (round.done or round.misses > 1) else Glow.NONE
            sheet.put(id, box, Panel(theme.PAPER, 20, raised=True, glow=glow), pulse=pulse)
            sheet.put(f"{id}:picture", box.inset(8), Art(paint_pattern, (card,)), pulse=pulse)
            if not round.done:
                name = _PATTERN_NAMES[card.suit].fill(n=card.value)
                name = nmsg("{n} dot", "{n} dots", n=card.value) if has_no_corners(card) else name
                pick = partial(self.pick, card)
                sheet.target(id, box, name if glow is Glow.NONE else MARKED.fill(name=name), pick)
            elif is_right:
                corner = Box.around(box.right - 6, box.y + 8, 64, 64)
                sheet.put("star", corner, star(), pulse=Pulse(Motion.BOUNCE))
        if round.misses > 1:
            return [boxes[round.patterns.index(round.card)]]
        return [box for card, box in zip(round.patterns, boxes, strict=True) if card != self.wrong]

    def _find(self, cloth: Box) -> list[Box]:
        sheet, round = self.sheet, self.round
        rest, pointed = self._put_model(cloth), []
        for card, box in zip(round.offered, rest.packed(2, 3, 20), strict=True):
            if card in round.found:
                bounce = Pulse(Motion.BOUNCE, card)
                self._put_card(card, box, Glow.CHOSEN, bounce)
                sheet.put(
                    f"star:{card}", Box.around(box.right, box.y + 8, 46, 46), star(), pulse=bounce
                )
                continue
            shown = round.misses > 1 and card in round.to_find
            shake = Pulse(Motion.SHAKE, round.misses) if card == self.wrong else None
            self._put_card(card, box, Glow.ASKED if shown else Glow.NONE, shake)
            if shown or (round.misses < 2 and card != self.wrong):
                pointed.append(box)
            if not round.done:
                name, pick = (
                    MARKED.fill(name=card.spoken) if shown else card.spoken,
                    partial(self.pick, card),
                )
                drops = [Drop("model", sheet.pieces[f"card:{round.card}"].box, pick)]
                sheet.target(f"card:{card}", box, name, pick, drops=drops)
        return pointed[:1] if round.misses > 1 else pointed

    def _make(self, cloth: Box) -> list[Box]:
        sheet, round = self.sheet, self.round
        rest = self._put_model(cloth)
        foot, frame = rest.at_most(560, rest.h).cut_bottom(150, 16)
        frame = frame.fit(5 / 2.15)
        unit = Art(paint_suit, (round.making,))
        supply, tick = (half.centred(130, 130) for half in foot.columns(2))
        sheet.put("frame", frame, PAPER)
        cells = frame.inset(12).grid(2, 5, 6)
        for at, cell in enumerate(cells):
            wanted = round.misses > 1 and at < round.card.value
            sheet.put(
                f"cell:{at}", cell, Panel(theme.PALE, 12, glow=Glow.CHOSEN if wanted else Glow.NONE)
            )
        for at, cell in enumerate(cells[: round.made]):
            sheet.put(f"made:{at}", cell.inset(12).fit(), unit, travels=0, origin=supply.inset(30))
            if not round.done:
                sheet.target(f"made:{at}", cell, msg("Take one away"), partial(self.add, -1))
        if not round.done and round.made < MOST_UNITS:
            add = partial(self.add, 1)
            sheet.put("dish", supply, Panel(theme.PAPER, 65, raised=True))
            sheet.put("add", supply.inset(30), unit)
            plus = Box.around(supply.right - 14, supply.y + 16, 44, 44)
            sheet.label("plus", plus, "+", 34, theme.INK, backing=Panel(theme.GOLD, 22))
            sheet.target(
                "add", supply, msg("Add one"), add, keys=["+"], drops=[Drop("frame", frame, add)]
            )
            sheet.suggested = "add"
        self._put_tick(tick)
        if round.misses < 2:
            return [supply] * (round.made < MOST_UNITS) + [tick] * (round.made > 0)
        if round.made == round.card.value:
            return [tick]
        return [supply if round.made < round.card.value else cells[round.made - 1]]

    def _met(self, cloth: Box) -> list[Box]:
        button, cloth = cloth.cut_right(130, 16)
        for suit, column in zip(
            OILER_SUITS, cloth.at_most(cloth.w, 460).columns(4, 18), strict=True
        ):
            words, box = column.cut_bottom(72, 6)
            card = Card(self.round.card.value, suit)
            if card.value:
                pattern, box = box.cut_bottom(112, 10)
                self.sheet.put(f"pattern:{suit}", pattern.at_most(156, 112), PAPER)
                look = Art(paint_pattern, (card,))
                self.sheet.put(f"pattern:{suit}:picture", pattern.inset(5), look)
            self._put_card(card, box.fit_card(), pulse=Pulse(Motion.HOP))
            self.sheet.label(f"teaches:{suit}", words, _TEACHES[suit], 18, theme.CHALK, bold=False)
        box, name = button.fit(), msg("Next card")
        self.sheet.button(
            "next", box, name, self.next_card, icon="next", style=Style.MAIN, wordless=True
        )
        self.sheet.suggested = "next"
        return [box]
