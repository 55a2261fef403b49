"""Prints a page of puzzles, and a page with their answers."""

from cardtable.art import theme
from cardtable.art.reading_order import in_reading_order
from cardtable.coach.puzzles import make_puzzle
from cardtable.games import GAMES
from cardtable.games.printing import printing_of
from cardtable.paper.document import Paper, document
from cardtable.words import msg, pmsg

PUZZLES_A_PAGE = 6


def puzzle_sheet(paper: Paper, game: str, level: int, seed: int) -> bytes:
    puzzles = [
        make_puzzle(GAMES[game], level, seed * PUZZLES_A_PAGE + at) for at in range(PUZZLES_A_PAGE)
    ]
    printing = printing_of(GAMES[game])
    title = msg("{game} puzzles", game=GAMES[game].about.title)
    with document(paper, title) as pdf:
        body = pdf.page(title, f"{msg('Name')} ______________________")
        for at, box in enumerate(in_reading_order(body.grid(3, 2, 10))):
            pdf.frame(box)
            goal, box = box.inset(8, 6).cut_top(32, 2)
            pdf.text(goal, f"{at + 1}. {puzzles[at].task.goal}", 13, bold=True)
            printing(puzzles[at].game).paint_puzzle(pdf, box, puzzles[at].start())
        body = pdf.page(
            pmsg("the key to a sheet", "Answers"), msg("One way to do each. There may be others.")
        )
        for at, row in enumerate(body.stack(PUZZLES_A_PAGE, 44)):
            puzzle = puzzles[at]
            answer = printing(puzzle.game).puzzle_answer(puzzle.start(), puzzle.solutions[0])
            label, words = in_reading_order(row.cut_left(26))
            pdf.text(label, f"{at + 1}.", 15, theme.MUTED)
            pdf.text(words, answer, 15)
    return pdf.data
