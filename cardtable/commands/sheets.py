"""Runs `cardtable print`, which writes a sheet as a PDF."""

from argparse import Namespace
from collections.abc import Sequence

from cardtable.coach.puzzles import has_puzzles, level_pictures
from cardtable.commands import UsageError
from cardtable.commands.game_arguments import chosen_game
from cardtable.games import GAMES
from cardtable.paper.cards import DECKS, deck_sheets
from cardtable.paper.document import Paper, start_without_window
from cardtable.paper.sheets import game_sheet, own_sheets
from cardtable.school.storage.files import write_atomically
from cardtable.words import msg, quote

# What each sheet can be of. But for the rules, the first is the default.
_SUBJECTS: dict[str, Sequence[str]] = {
    "deck": [*DECKS, *GAMES],
    "rules": list(GAMES),
    "puzzles": [name for name, kind in GAMES.items() if has_puzzles(kind)],
    **{sheet.kind: [name] for name, sheet in own_sheets().items()},
}


def run(given: Namespace) -> int:
    subjects = _SUBJECTS[given.sheet]
    given.game = (given.game or ("" if given.sheet == "rules" else subjects[0])).lower()
    if given.game not in subjects:
        message = msg('"print {sheet}" takes one of {names}, not "{text}".')
        raise UsageError(message.fill(sheet=given.sheet, names=subjects, text=quote(given.game)))
    if given.sheet == "puzzles" and given.level > (most := len(level_pictures(GAMES[given.game]))):
        raise UsageError(msg("This game's puzzles have levels 1 to {most}.", most=most))
    start_without_window()
    write_atomically(given.output, _sheet(given, Paper(given.paper, given.ink_saving)))
    return 0


def _sheet(given: Namespace, paper: Paper) -> bytes:
    if given.game in DECKS:
        return deck_sheets(paper, DECKS[given.game], given.digits)
    game, _ = chosen_game(given)
    if given.sheet == "deck":
        return deck_sheets(paper, game.deck, given.digits)
    return game_sheet(given.sheet, paper, game, "", given.level, given.seed or 0)
