"""Every sheet that is about one game, by name, for the desk and the command line."""

from cardtable.engine.chance import MAX_SEED
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES
from cardtable.games.printing import OwnSheet, printing_of
from cardtable.paper.document import Paper, document
from cardtable.paper.puzzle_sheet import PUZZLES_A_PAGE, puzzle_sheet
from cardtable.paper.rule_sheet import rule_sheet


def own_sheets() -> dict[str, OwnSheet]:
    """Returns the sheets that only one game has, such as a mat, by that game's name."""
    return {name: sheet for name, kind in GAMES.items() if (sheet := printing_of(kind).own_sheet)}


def game_sheet(kind: str, paper: Paper, game: AnyGame, title: str, level: int, seed: int) -> bytes:
    """`title` heads the rules. `level` and `seed` choose the puzzles."""
    if kind == "puzzles":
        return puzzle_sheet(paper, game.name, level, seed % (MAX_SEED // PUZZLES_A_PAGE))
    if kind == "rules":
        return rule_sheet(paper, game, title)
    with document(paper, game.about.title) as pdf:
        printing_of(type(game))(game).paint_own_sheet(pdf, game.about.title)
    return pdf.data
