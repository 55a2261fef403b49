"""Draws thirds on plates of three, which a child may fill before answering."""

from functools import partial

from attrs import frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.props import paint_thirds
from cardtable.engine.cards import Card, Cards
from cardtable.games.tressette.coach import Thirds
from cardtable.games.tricks.table_heaps import (
    badge_place,
    card_places,
    lay_out_working_area,
    put_note,
    put_won_card,
)
from cardtable.stage.looks import Art, Glow, Label, Panel, Slot, fill
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Sheet
from cardtable.table.table import AnyTable
from cardtable.words import Msg, msg, nmsg

_PLATE_HEIGHT = 146


@frozen
class StackedThirds:
    """Shows a number of thirds as a child writes it: over a bar, over a 3."""

    thirds: int

    def paint(self, painter: QPainter, box: Box) -> None:
        for digits, half in zip((self.thirds, 3), box.rows(2), strict=True):
            Label(str(digits), half.h * 0.8, theme.INK).paint(painter, half)
        fill(painter, box.centred(min(box.w, box.h * 0.5), max(2, box.h / 26)), theme.INK, 1)


@frozen
class ThirdBadge:
    def paint(self, painter: QPainter, box: Box) -> None:
        paint_thirds(painter, badge_place(box).rect, 1)


def thirds_words(count: int) -> Msg:
    return nmsg("{n} third", "{n} thirds", n=count)


def put_mixed_number(sheet: Sheet, id: str, box: Box, thirds: int) -> None:
    """Wholes and spare thirds side by side. A part that is nothing is left out."""
    wholes, spare = divmod(thirds, 3)
    left, right = box.columns(2) if wholes and spare else (box, box)
    if wholes or not spare:
        align = "right" if spare else "centre"
        sheet.label(f"{id}:wholes", left, str(wholes), box.h * 0.62, theme.BLUE, align=align)
    if spare:
        sheet.put(f"{id}:spare", right, StackedThirds(spare), name=thirds_words(spare))


class Plates:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        # The cards that the child has put on plates, in order, by question.
        self._filled: dict[str, list[Card]] = {}

    def lay_out(self, area: Box, thirds: Thirds) -> None:
        table, quiz = self._table, self._table.playback.quiz
        work, note = lay_out_working_area(table, area)
        note = put_note(table, note, thirds.side)
        filled = self._filled.get(quiz.question.id, []) if quiz else self._last_filled(thirds)
        loose = tuple(card for card in thirds.cards if card not in filled)
        if quiz and not quiz.is_told:
            self._put_filling(work, tuple(filled), loose)
        else:
            self._put_filled(work, (*filled, *loose))
        if quiz:
            # What one card is worth: how many there are is for the child to find.
            pie, equals, fraction = note.at_most(190, note.h).columns(3)
            table.sheet.put("third", pie.fit(), Art(paint_thirds, (1,)))
            table.sheet.label("third:equals", equals, "=", 36, theme.INK)
            table.sheet.put("third:fraction", fraction, StackedThirds(1), name=thirds_words(1))
        else:
            count = len(thirds.cards)
            fraction, equals, mixed = note.at_most(230, note.h).shares(1.2, 0.8, 1.6)
            table.sheet.put("thirds", fraction, StackedThirds(count), name=thirds_words(count))
            table.sheet.label("thirds:equals", equals, "=", 36, theme.INK)
            put_mixed_number(table.sheet, "thirds", mixed, count)
        table.put_won_away()

    def _last_filled(self, thirds: Thirds) -> list[Card]:
        """So that the cards stay on the plates where the child put them."""
        filled = next(reversed(self._filled.values()), [])
        return filled if set(filled) <= set(thirds.cards) else []

    def _put_filling(self, work: Box, filled: Cards, loose: Cards) -> None:
        """Only one empty plate is ever out, since their number is the answer."""
        table, sheet, quiz = self._table, self._table.sheet, self._table.playback.quiz
        assert quiz
        may_fill = table.window.allows_hints or quiz.shows_picture
        count = (len(filled) + bool(loose) + 2) // 3 if may_fill else 0
        columns = 4 if len(filled) + len(loose) > 18 else 3
        rows = -(-count // columns)
        top, below = work.cut_top(rows * (_PLATE_HEIGHT + 8) - 8, 16)
        plates = top.grid(rows, columns, 8)[:count]
        self._put_plates(plates, filled, bool(loose))
        places = card_places(below.inset(8), len(loose))
        for at, (card, place) in enumerate(zip(loose, places, strict=True)):
            id = put_won_card(table, card, place, at, ThirdBadge())
            if may_fill:
                put = partial(self._fill, card)
                name = msg("Put the {card} on the plate", card=card)
                sheet.target(id, place, name, put, drops=[Drop("plate", plates[-1], put)])

    def _fill(self, card: Card) -> None:
        playback = self._table.playback
        assert playback.quiz
        filled = self._filled.setdefault(playback.quiz.question.id, [])
        filled.append(card)
        self._table.window.play_sound("tap" if len(filled) % 3 else "star")
        if not playback.quiz.shows_picture:
            playback.ask_for_help()

    def _put_filled(self, work: Box, cards: Cards) -> None:
        count = -(-len(cards) // 3)
        columns = min(count, 2 if count <= 4 else 3)
        rows = -(-count // columns)
        block = work.at_most(columns * 350, rows * (216 if columns < 3 else 170))
        self._put_plates(block.grid(rows, columns, 10)[:count], cards, False)

    def _put_plates(self, plates: list[Box], cards: Cards, more_to_come: bool) -> None:
        sheet = self._table.sheet
        for at, box in enumerate(plates):
            id, on_it = f"plate:{at}:thirds", cards[3 * at : 3 * at + 3]
            is_next = more_to_come and at == len(plates) - 1
            name = msg("{place}: {card}", place=msg("Plate"), card=thirds_words(len(on_it)))
            glow = Glow.READY if is_next else Glow.NONE
            sheet.put(id, box, Panel(theme.SHADE, glow=glow), name=name)
            pie, row = box.inset(8, 6).cut_bottom(box.h * 0.25, 3)
            for slot, place in enumerate(row.packed(1, 3, 5)):
                if slot < len(on_it):
                    put_won_card(self._table, on_it[slot], place, 3 * at + slot)
                else:
                    sheet.put(f"{id}:{slot}", place, Slot())
            pulse = Pulse(Motion.BOUNCE) if len(on_it) == 3 else None
            sheet.put(f"{id}:pie", pie.fit(), Art(paint_thirds, (len(on_it),)), pulse=pulse)
