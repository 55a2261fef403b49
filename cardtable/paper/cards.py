"""Prints cards at real size."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, segment
from cardtable.art.pdf import CARD_HEIGHT, CARD_WIDTH, MM, Document
from cardtable.engine.cards import Cards
from cardtable.paper.document import Paper, document
from cardtable.words import msg


def deck_sheets(paper: Paper, cards: Cards, digits: bool = False) -> bytes:
    # Nine would leave Letter less margin than many printers need, so it takes eight, sideways.
    rows, columns = (3, 3) if paper.size == "a4" else (2, 4)
    with document(paper, msg("Cards"), sideways=columns > rows) as pdf:
        for start in range(0, len(cards), columns * rows):
            pdf.page()
            block = pdf.whole.centred(columns * CARD_WIDTH, rows * CARD_HEIGHT)
            for card, box in zip(cards[start:], block.grid(rows, columns), strict=False):
                # A little inside the cut, which children's scissors do not follow exactly.
                face = box.inset(2 * MM, 2.8 * MM).rect
                paint_face(pdf.painter, face, card, digits=digits, ink_saving=paper.ink_saving)
            _cut_marks(pdf, block, rows, columns)
    return pdf.data


def _cut_marks(pdf: Document, block: Box, rows: int, columns: int) -> None:
    reach = 4 * MM
    for x in (block.x + column * CARD_WIDTH for column in range(columns + 1)):
        for y in (block.y + row * CARD_HEIGHT for row in range(rows + 1)):
            draw(pdf.painter, segment(x - reach, y, x + reach, y), line=theme.INK, width=0.4)
            draw(pdf.painter, segment(x, y - reach, x, y + reach), line=theme.INK, width=0.4)
