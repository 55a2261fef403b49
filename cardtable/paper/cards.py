"""Prints both decks at real size, and the games' mats."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, segment
from cardtable.engine.cards import Cards
from cardtable.games.six_up.board import Cell
from cardtable.games.six_up.rules import SixUp
from cardtable.paper.document import MM, Document, Paper, document
from cardtable.words import Msg, msg

# Poker size: two and a half inches by three and a half.
CARD_WIDTH, CARD_HEIGHT = 180, 252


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


def mats(paper: Paper, game: SixUp) -> bytes:
    with document(paper, game.about.title) as pdf:
        paint_mats(pdf, game, game.about.title)
    return pdf.data


def paint_mats(pdf: Document, game: SixUp, title: Msg | str) -> None:
    """Cells that real cards fit, two rows of three to a page. Larger grids are taped together."""
    corners = [(r, c) for r in range(0, game.rows, 2) for c in range(0, game.columns, 3)]
    for page, (top, left) in enumerate(corners, start=1):
        count = msg("{count} of {limit}", count=page, limit=len(corners))
        body = pdf.page(title, count if len(corners) > 1 else game.rules()[1].text)
        pdf.text(
            Box(body.x, 15 * MM, body.w, 34),
            msg("Make {target}", target=game.target),
            26,
            theme.BLUE,
            align="right",
            bold=True,
        )
        block = body.centred(3 * CARD_WIDTH + 12, 2 * CARD_HEIGHT + 6)
        for at, box in enumerate(block.grid(2, 3, 6)):
            if Cell(top + at // 3, left + at % 3) in game.cells:
                pdf.frame(box, 14, theme.INK)
