"""Lays out a count-up: heaps of cards with their totals, and the sum of the heaps."""

from typing import NamedTuple

from attrs import evolve, frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.props import paint_thirds
from cardtable.engine.cards import Card
from cardtable.engine.zones import WON
from cardtable.games.tricks.heaps import PILE, WHOLES, Heap, Heaps, written
from cardtable.stage.looks import PAPER, Art, Glow, Label, Look, Panel, avatar, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.table.table import AnyTable

LARGEST_CARD = 124
_TILTS = (-2.0, 1.5, -1.0, 2.0, 0.0)


@frozen
class WorthBadge:
    """Shows the points of a card that does not score its own number."""

    points: int

    def paint(self, painter: QPainter, box: Box) -> None:
        coin = badge_place(box)
        backing = Panel(theme.GOLD, coin.h, raised=True)
        Label(str(self.points), coin.h * 0.7, theme.INK, backing=backing).paint(painter, coin)


def badge_place(card: Box) -> Box:
    side = card.w * 0.3
    return Box(card.right - side + 6, card.bottom - side + 5, side, side)


class WorkingArea(NamedTuple):
    """Holds the places of a piece of working, and of the note over the pad."""

    work: Box
    note: Box


def lay_out_working_area(table: AnyTable, area: Box) -> WorkingArea:
    """The pad is where it is for the stacks of ten. The working makes way for a picture."""
    side, work = area.cut_right(290, 14)
    table.answer_box, note = side.cut_bottom(280, 10)
    table.picture_box, above = work.cut_bottom(124, 10)
    quiz = table.playback.quiz
    return WorkingArea(
        above if quiz and quiz.shows_picture and quiz.question.picture else work, note
    )


def card_places(box: Box, count: int) -> list[Box]:
    places = box.spread(count, 10)
    if places and places[0].w > LARGEST_CARD:
        shrink = LARGEST_CARD / places[0].w
        return box.centred(box.w * shrink, box.h * shrink).spread(count, 10)
    return places


def put_won_card(
    table: AnyTable, card: Card, place: Box, at: int, badge: Look | None = None
) -> str:
    id, look = table.id_of(card), table.look(card)
    look = evolve(look, badge=badge or look.badge)
    tilt = _TILTS[at % len(_TILTS)]
    table.sheet.put(id, place, look, travels=at // 3, tilt=tilt, name=card.spoken)
    return id


def put_note(table: AnyTable, box: Box, side: tuple[int, ...]) -> Box:
    """Paper with the faces of those whose cards these are. Returns the room that is left on it."""
    sheet = table.sheet
    sheet.put("note", box, PAPER)
    faces, rest = box.inset(10, 8).cut_top(min(56, box.h * 0.36), 2)
    mood = Mood.THINKING if table.playback.quiz else Mood.PLEASED
    for seat, place in zip(side, faces.line(len(side), faces.h, 8), strict=True):
        sheet.put(f"note:{seat}", place, avatar(*table.seating.face(seat), mood))
    return rest


def put_heaps(table: AnyTable, area: Box, count: Heaps) -> None:
    sheet, quiz, solved = table.sheet, table.playback.quiz, table.playback.solved
    work, note = lay_out_working_area(table, area)
    known = [
        not quiz if at == count.at else at < count.at or not heap.cards
        for at, heap in enumerate(count.heaps)
    ]
    boxes = work.line(len(count.heaps), 340, 26)
    for at, (heap, box) in enumerate(zip(count.heaps, boxes, strict=True)):
        id, in_hand = f"heap:{at}", at == count.at
        sheet.put(id, box, Panel(theme.SHADE, glow=Glow.READY if in_hand else Glow.NONE))
        chip, inside = box.inset(8).cut_bottom(58, 8)
        chip = chip.at_most(104, chip.h)
        _put_heap(table, id, inside, heap, count.side[at % len(count.side)])
        if at:
            sheet.label(f"{id}:plus", Box.around(box.x - 13, chip.cy, 40, 50), "+", 40)
        if in_hand and quiz:
            sheet.label(f"{id}:total", chip, "?", 38, theme.INK, backing=PAPER)
        elif known[at]:
            look = Label(str(heap.points), 38, theme.INK, backing=Panel(theme.GOLD, raised=True))
            pulse = Pulse(Motion.BOUNCE) if in_hand else None
            sheet.put(f"{id}:total", chip, look, name=look.text, pulse=pulse)
    totals = [heap.points for heap in count.heaps]
    above, below = put_note(table, note, count.side).rows(2)
    adding = count.at == len(totals)
    if len(totals) > 1:
        so_far = [each if shows else "?" for each, shows in zip(totals, known, strict=True)]
        sheet.label("heaps:sum", above, written(so_far), 32, theme.INK)
    else:
        below = above.union(below)
    is_known = count.told or (solved and (adding or len(totals) == 1))
    look = Label(f"= {sum(totals) if is_known else '?'}", 42, theme.BLUE)
    pulse = Pulse(Motion.BOUNCE, count.side) if is_known else None
    sheet.put("heaps:total", below, look, name=look.text, pulse=pulse)
    table.put_won_away()


def _put_heap(table: AnyTable, id: str, box: Box, heap: Heap, owner: int) -> None:
    sheet = table.sheet
    if heap.label:
        words, box = box.cut_top(34, 4)
        sheet.label(f"{id}:label", words, heap.label, 22)
    if heap.cards:
        places = card_places(box, len(heap.cards))
        for at, (card, place) in enumerate(zip(heap.cards, places, strict=True)):
            worth = heap.worths[at]
            put_won_card(table, card, place, at, WorthBadge(worth) if worth != card.value else None)
    elif heap.picture == WHOLES:
        places = box.at_most(190, box.h).packed(-(-heap.points // 2), min(2, heap.points), 8, 1)
        for at, place in enumerate(places[: heap.points]):
            sheet.put(f"{id}:whole:{at}", place.at_most(92, 92), Art(paint_thirds, (3,)))
    elif heap.picture == PILE:
        face, pile = box.cut_top(64, 10)
        sheet.put(f"{id}:face", face.fit(), avatar(*table.seating.face(owner)))
        pile = pile.inset(8).at_most(LARGEST_CARD, pile.h - 16).fit_card()
        table.put_pile(table.view.tokens[WON[owner]], pile)
    else:
        sheet.put(f"{id}:icon", box.at_most(110, 110).fit(), icon(heap.picture, theme.GOLD))
