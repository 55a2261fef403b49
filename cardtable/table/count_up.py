"""Draws a pile of cards won, stacked in tens to be counted."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.count_up import Stacks
from cardtable.play.seating import Seating
from cardtable.stage.looks import CardLook, Panel, avatar
from cardtable.stage.sheet import Sheet
from cardtable.words import nmsg


def put_stacks(sheet: Sheet, area: Box, stacks: Stacks, seating: Seating) -> tuple[Box, Box]:
    """Returns the places for the answer and for the picture."""
    side, cards = area.cut_right(290, 14)
    answer, scores = side.cut_bottom(280, 10)
    picture, cards = cards.cut_bottom(124, 10)
    sheet.put("stacks", cards, Panel(theme.SHADE))
    face, cards = cards.inset(14).cut_left(64, 12)
    sheet.put("stacks-face", face.fit(), avatar(*seating.face(stacks.seat)))
    tens, ones = divmod(stacks.cards, 10)
    origin = face.fit_card()
    ten_boxes, one_box = cards.shares(tens * 1.3, 4 if ones else 0.01, gap=16)
    name = nmsg("{n} stack of ten", "{n} stacks of ten", n=tens)
    for ten, box in enumerate(ten_boxes.packed(1, tens, 26) if tens else ()):
        box = box.at_most(130, box.h).fit_card().moved(-9, -9)
        for at in range(10):
            id, place = f"stack:{stacks.seat}:{ten}:{at}", box.moved(2 * at, 2 * at)
            sheet.put(id, place, CardLook(None), travels=ten, origin=origin)
        band, backing = place.centred(place.w + 6, 40), Panel(theme.PAPER, 8, raised=True)
        sheet.label(f"stack:{stacks.seat}:{ten}", band, "10", 28, theme.INK, backing=backing)
        del sheet.described[f"stack:{stacks.seat}:{ten}"]
    singles = one_box.packed(2, 5, 8)[:ones]
    if tens:
        # Level with the first row of single cards, so that the tens are read out before them.
        level = ten_boxes._replace(y=singles[0].y, h=singles[0].h) if ones else ten_boxes
        sheet.described["stacks"] = (level, name)
    for at, place in enumerate(singles):
        # Each is named, so that a screen reader's user counts them too.
        card = nmsg("{n} card", "{n} cards", n=1)
        id = f"single:{stacks.seat}:{at}"
        sheet.put(id, place, CardLook(None), travels=tens + at, origin=origin, name=card)
    for (seat, count), row in zip(stacks.counted, scores.grid(3, 2, 6), strict=False):
        sheet.put(f"counted:{seat}", row, Panel(theme.PAPER, 30))
        face, words = row.inset(4).cut_left(row.h - 8, 4)
        sheet.put(f"counted-face:{seat}", face.fit(), avatar(*seating.face(seat)))
        sheet.label(f"counted-cards:{seat}", words, str(count), 28, theme.INK)
    return answer, picture
