"""Prints a page of puzzles, and a page with their answers."""

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.cards import paint_face
from cardtable.art.drawing import draw, segment
from cardtable.coach.puzzles import Puzzle, make_puzzle
from cardtable.engine.cards import Card
from cardtable.engine.zones import HAND
from cardtable.games import GAMES
from cardtable.games.addemup.rules import Addemup
from cardtable.games.scopa.rules import TABLE
from cardtable.games.six_up.rules import SixUp
from cardtable.paper.document import Document, Paper, document
from cardtable.words import Msg, all_of, msg, pmsg

PUZZLES_A_PAGE = 6


def puzzle_sheet(paper: Paper, game: str, level: int, seed: int) -> bytes:
    puzzles = [
        make_puzzle(GAMES[game], level, seed * PUZZLES_A_PAGE + at) for at in range(PUZZLES_A_PAGE)
    ]
    title = msg("{game} puzzles", game=GAMES[game].about.title)
    with document(paper, title) as pdf:
        body = pdf.page(title, f"{msg('Name')} ______________________")
        for at, box in enumerate(body.grid(3, 2, 10)):
            pdf.frame(box)
            goal, box = box.inset(8, 6).cut_top(32, 2)
            pdf.text(goal, f"{at + 1}. {puzzles[at].task.goal}", 13, bold=True)
            _paint_position(pdf, paper, box, puzzles[at])
        body = pdf.page(
            pmsg("the key to a sheet", "Answers"), msg("One way to do each. There may be others.")
        )
        for at, row in enumerate(body.stack(PUZZLES_A_PAGE, 44)):
            pdf.text(row, f"{at + 1}. {_answer(puzzles[at])}", 15)
    return pdf.data


def _paint_position(pdf: Document, paper: Paper, box: Box, puzzle: Puzzle) -> None:
    match = puzzle.start()
    game, zones = match.game, match.state.zones

    def paint(card: Card, place: Box) -> None:
        paint_face(pdf.painter, place.rect, card, ink_saving=paper.ink_saving)

    if isinstance(game, Addemup):
        # A sum is written down. The other games' answers are ringed.
        line, box = box.cut_bottom(4, 26)
        rule = segment(line.x, line.y, line.right, line.y)
        draw(pdf.painter, rule, line=theme.MUTED, width=0.6)
        for card, place in zip(
            game.grid(match.state), box.packed(game.rows, game.columns, 5), strict=True
        ):
            paint(card, place)
        return
    hand, table = box.cut_bottom(box.h * 0.32, 10)
    label, hand = hand.cut_left(52, 4)
    pdf.text(label, msg("Your cards"), 10, theme.MUTED)
    for card, place in zip(zones[HAND[0]], hand.spread(len(zones[HAND[0]]), 3), strict=True):
        paint(card, place)
    if isinstance(game, SixUp):
        tops = game.tops(zones)
        for cell, place in zip(game.cells, table.packed(game.rows, game.columns, 3), strict=True):
            if cell in tops:
                paint(tops[cell], place)
            else:
                pdf.frame(place, 3)
    else:
        for card, place in zip(zones[TABLE], table.spread(len(zones[TABLE]), 3), strict=True):
            paint(card, place)


def _answer(puzzle: Puzzle) -> Msg | str:
    match, move = puzzle.start(), puzzle.solutions[0]
    game = match.game
    if isinstance(game, Addemup):
        return f"{move.args[0].in_numbers(game.worth)} = {game.options['target']}"
    if isinstance(game, SixUp):
        card, cell = move.args
        runs = [run for run in game.runs(game.tops(match.state.zones), card, cell) if run.scores]
        text = msg("The {card} in row {row}, column {column}: {sums}")
        sums = [f"{run.written} = {run.total}" for run in runs]
        return text.fill(card=card, row=cell.row + 1, column=cell.column + 1, sums=all_of(sums))
    played, *taken = move.args
    return msg("The {card} captures: {taken}", card=played, taken=all_of(taken))
