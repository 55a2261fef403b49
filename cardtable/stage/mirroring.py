"""Mirrors what a screen has put on a sheet, for a language that is read from right to left."""

from collections.abc import Callable

from attrs import evolve, frozen
from PySide6.QtGui import QPainter

from cardtable.art.box import Box
from cardtable.art.icons import paint_icon
from cardtable.art.menu_pictures import paint_road
from cardtable.art.reading_order import reading_side
from cardtable.art.stickers import paint_hand
from cardtable.stage.looks import Art, Button, Label, Look
from cardtable.stage.sheet import Sheet

_OTHER_ARROW = {"back": "next", "next": "back"}
# These pictures lead to other pieces, which have moved.
_FLIPPED = (paint_road, paint_hand)


@frozen
class _Flipped:
    look: Look

    def paint(self, painter: QPainter, box: Box) -> None:
        painter.save()
        painter.translate(2 * box.cx, 0)
        painter.scale(-1, 1)
        self.look.paint(painter, box)
        painter.restore()


def compose_mirrored(sheet: Sheet, compose: Callable[[Sheet], None]) -> None:
    """What was on the sheet already, such as the table under a menu, stays as it is."""
    older = [*sheet.pieces.values(), *sheet.targets.values(), *sheet.fields.values()]
    older_ids = {id(each) for each in (*older, *sheet.described.values())}
    sheet.unmirrored, sheet.is_mirrored = [], True
    compose(sheet)

    def block_of(box: Box) -> Box | None:
        """By its middle, since a hand that points at something in a block may stick out."""
        blocks = (each for each in sheet.unmirrored if each.inset(-8).contains(box.cx, box.cy))
        return next((each for each in blocks if box.w <= each.w + 1), None)

    def moved(box: Box) -> Box:
        return box.moved(sheet.whole.w - 2 * (block_of(box) or box).cx, 0)

    for key, piece in sheet.pieces.items():
        if id(piece) not in older_ids:
            if not block_of(piece.box):
                piece = piece._replace(look=_mirrored(piece.look), tilt=-piece.tilt)
            origin = piece.origin and moved(piece.origin)
            sheet.pieces[key] = piece._replace(box=moved(piece.box), origin=origin)
    for key, target in sheet.targets.items():
        if id(target) not in older_ids:
            drops = tuple(evolve(each, box=moved(each.box)) for each in target.drops)
            sheet.targets[key] = target._replace(box=moved(target.box), drops=drops)
    for key, field in sheet.fields.items():
        if id(field) not in older_ids:
            sheet.fields[key] = evolve(field, box=moved(field.box))
    for key, described in sheet.described.items():
        if id(described) not in older_ids:
            sheet.described[key] = moved(described[0]), described[1]


def _mirrored(look: Look) -> Look:
    if isinstance(look, Label):
        return evolve(look, align=reading_side(look.align))
    if isinstance(look, Button):
        return evolve(look, icon=_OTHER_ARROW.get(look.icon, look.icon), mirrored=True)
    if isinstance(look, Art) and look.draw is paint_icon:
        name, colour = look.args
        return evolve(look, args=(_OTHER_ARROW.get(name, name), colour))
    if isinstance(look, Art) and look.draw in _FLIPPED:
        return _Flipped(look)
    return look
