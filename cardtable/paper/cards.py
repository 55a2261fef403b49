"""Prints cards at real size."""

from collections.abc import Iterator, Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, segment
from cardtable.art.pdf import CARD_HEIGHT, CARD_WIDTH, MM, Document
from cardtable.engine.cards import OILER_DECK, STANDARD_DECK, Cards, standard_deck
from cardtable.paper.document import Paper, document
from cardtable.words import msg

DECKS = {"oiler": OILER_DECK, "standard": STANDARD_DECK, "standard-12": standard_deck(12)}


def deck_sheets(paper: Paper, cards: Cards, digits: bool = False) -> bytes:
    with document(paper, msg("Cards"), sideways=is_sideways(paper)) as pdf:
        for card, box in zip(cards, cards_to_cut(pdf, paper, len(cards)), strict=True):
            paint_face(pdf.painter, box.rect, card, digits=digits, ink_saving=paper.ink_saving)
    return pdf.data


def is_sideways(paper: Paper) -> bool:
    """Nine cards would leave Letter less margin than many printers need, so it takes eight."""
    return paper.size != "a4"


def cards_to_cut(pdf: Document, paper: Paper, count: int) -> Iterator[Box]:
    """Yields the place of each card, and starts pages with cut marks as they are needed."""
    rows, columns = (2, 4) if is_sideways(paper) else (3, 3)
    block = pdf.whole.centred(columns * CARD_WIDTH, rows * CARD_HEIGHT)
    for start in range(0, count, columns * rows):
        pdf.page()
        places = block.grid(rows, columns)[: count - start]
        _cut_marks(pdf, places)
        for box in places:
            # A little inside the cut, which children's scissors do not follow exactly.
            yield box.inset(2 * MM, 2.8 * MM)


def _cut_marks(pdf: Document, places: Sequence[Box]) -> None:
    reach = 4 * MM
    corners = {
        (round(x, 3), round(y, 3))
        for box in places
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    }
    for x, y in sorted(corners):
        draw(pdf.painter, segment(x - reach, y, x + reach, y), line=theme.INK, width=0.4)
        draw(pdf.painter, segment(x, y - reach, x, y + reach), line=theme.INK, width=0.4)
