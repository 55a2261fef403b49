"""Lays out Scopa's count-up, and the sheet that shows who won each point."""

from collections.abc import Sequence
from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.cards import OILER_SUITS, Card, Cards
from cardtable.games.scopa.count_up import Adding, Picking, PointWinners, Yellows
from cardtable.games.scopa.points import PRIMIERA_WORTH, Award
from cardtable.stage.looks import PAPER, Glow, Label, Panel, Slot, avatar, rebus, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.table.table import AnyTable
from cardtable.words import msg, nmsg

_PICTURES = {
    "cards": "back back back",
    "scopa": "icon:broom",
    "settebello": "7y",
    "denari": "2y 4y 9y",
    "primiera": "7b 7y 6p 1r",
}
_TAG = 40
CountingStage = Yellows | Picking | Adding | PointWinners


def lay_out_count_up(table: AnyTable, area: Box) -> bool:
    """False if this part of the count-up is not going on."""
    subject = table.playback.subject
    if not isinstance(subject, CountingStage):
        return False
    table.answer_box, upper = area.cut_bottom(area.h * 0.25, 12)
    table.answer_box = table.answer_box.at_most(760, area.h)
    if isinstance(subject, PointWinners):
        put_tally(table, upper.at_most(900, 110 + 64 * len(table.game.sides)), subject)
        return True
    face, upper = upper.cut_left(70, 10)
    table.sheet.put("counting", face.cut_top(70)[0], avatar(*table.seating.face(subject.seat)))
    match subject:
        case Yellows(_, cards):
            rows = upper.cut_right(80)[1].packed(1 + (len(cards) > 5), 5 + (len(cards) > 10), 8)
            for at, (card, place) in enumerate(zip(cards, rows, strict=False)):
                _put_card(table, card, place, at)
        case Picking():
            _put_picking(table, area.inset(80, 0), subject)
        case Adding():
            _put_adding(table, area.cut_left(80)[1], subject)
    return True


def _put_card(table: AnyTable, card: Card, box: Box, order: int, glow: Glow = Glow.NONE) -> None:
    pulse = Pulse(Motion.BOUNCE) if glow is Glow.CHOSEN else None
    look = table.look(card, glow)
    table.sheet.put(f"counted:{card}", box, look, travels=order, pulse=pulse, name=card.spoken)


def _put_worth(table: AnyTable, card: Card, under: Box, lit: bool = False) -> None:
    tag = Box.around(under.cx, under.bottom + 6 + _TAG / 2, min(under.w, 72), _TAG)
    backing = Panel(theme.GOLD if lit else theme.PAPER, 20)
    worth = str(PRIMIERA_WORTH[card.value])
    table.sheet.label(f"worth:{card}", tag, worth, 28, theme.INK, backing=backing)


def _put_picked(table: AnyTable, box: Box, picked: Cards, lit: int) -> None:
    places = box.cut_bottom(_TAG + 6)[1].packed(1, len(OILER_SUITS), 14)
    for at, place in enumerate(places):
        table.sheet.put(f"primiera:{at}", place, Slot())
    for at, (card, place) in enumerate(zip(picked, places, strict=False)):
        _put_card(table, card, place, at)
        _put_worth(table, card, place, at < lit)


def _put_picking(table: AnyTable, area: Box, picking: Picking) -> None:
    quiz, solved = table.playback.quiz, table.playback.solved
    picked, choice = area.cut_top(area.h * 0.42, 16)
    _put_picked(table, picked, picking.picked, 0)
    places = choice.cut_bottom(_TAG + 6)[1].packed(1, len(picking.among), 10)
    for at, (card, place) in enumerate(zip(picking.among, places, strict=True)):
        right = bool(not quiz and solved and solved.given == card.value)
        _put_card(table, card, place, at, Glow.CHOSEN if right else Glow.NONE)
        _put_worth(table, card, place, right)
        if quiz:
            name = msg("{card}, which counts {worth}", card=card, worth=PRIMIERA_WORTH[card.value])
            table.sheet.target(
                f"answer:{card.value}", place, name, partial(quiz.answer, card.value)
            )


def _put_adding(table: AnyTable, area: Box, adding: Adding) -> None:
    sheet, quiz = table.sheet, table.playback.quiz
    pad, area = area.cut_right(290, 16)
    table.answer_box = pad.at_most(290, 250)
    cards, below = area.cut_top(area.h * 0.48, 12)
    line, table.picture_box = below.cut_top(72, 10)
    _put_picked(table, cards, adding.picked, adding.upto)
    if not adding.upto:
        return
    worths = [PRIMIERA_WORTH[card.value] for card in adding.picked[: adding.upto]]
    own = quiz or table.playback.solved
    terms = (sum(worths[:-1]), worths[-1]) if own else worths
    line = line.at_most(400 if own else 560, 72)
    sheet.put("sum-ground", line, PAPER)
    total, words = line.inset(14, 8).cut_right(96, 6)
    sheet.label("sum", words, " + ".join(map(str, terms)) + " =", 44, theme.INK)
    if quiz:
        sheet.put("sum-wanted", total, Label("?", 48, theme.MUTED))
    else:
        sheet.label("sum-total", total, str(sum(worths)), 48, theme.BLUE)


def put_tally(table: AnyTable, box: Box, tally: PointWinners) -> None:
    table.sheet.put("tally", box, PAPER)
    put_awards(table, box.inset(14, 10), tally.awards, tally.seat)


def put_awards(table: AnyTable, box: Box, awards: Sequence[Award], marked: int = -1) -> None:
    """A row for each side, with a star for each point, and no total."""
    sheet = table.sheet
    heads, box = box.cut_top(min(84, box.h * 0.36), 4)
    weights = (0.7 if table.game.partnered else 0.45, *[1] * len(awards))
    for award, head in zip(awards, heads.shares(*weights, gap=5)[1:], strict=True):
        picture, words = head.cut_top(head.h * 0.52)
        sheet.put(f"award:{award.key}:picture", picture.inset(6, 0), rebus(_PICTURES[award.key]))
        sheet.label(f"award:{award.key}", words, award.name, 17, theme.INK)
    sides = [
        table.game.sides[table.game.side_of(seat)]
        for seat in table.seating.places[: len(table.game.sides)]
    ]
    for side, row in zip(sides, box.stack(len(sides), 64, 5), strict=True):
        if marked in side:
            sheet.put("tally-row", row, Panel(theme.PAPER, 10, glow=Glow.CHOSEN))
        face, *cells = row.shares(*weights, gap=5)
        put_faces(table, face, side)
        for award, cell in zip(awards, cells, strict=True):
            _put_award(table, award, side[0], cell)


def put_faces(table: AnyTable, box: Box, side: Sequence[int]) -> None:
    for seat, place in zip(side, box.columns(len(side), 2), strict=True):
        table.sheet.put(f"head:{seat}", place.fit(), avatar(*table.seating.face(seat)))


def _put_award(table: AnyTable, award: Award, seat: int, box: Box) -> None:
    """`seat` is the first of its side, and so has the side's number."""
    id, sheet, points = f"award:{award.key}:{seat}", table.sheet, award.points[seat]
    name = nmsg("{who}, {award}: {n} star", "{who}, {award}: {n} stars", n=points)
    name = name.fill(who=table.names[seat], award=award.name)
    sheet.put(id, box, Panel(theme.PALE, 10), name=name)
    box = box.inset(5, 3)
    if award.key not in ("scopa", "settebello"):
        amount, box = box.columns(2)
        sheet.put(f"{id}:amount", amount, Label(str(award.amounts[seat]), 22, theme.MUTED))
    shapes = (box.packed(rows, -(-max(points, 1) // rows), 1, 1) for rows in (1, 2))
    for at, place in enumerate(max(shapes, key=lambda boxes: boxes[0].w)[:points]):
        sheet.put(f"{id}:{at}", place, star())
