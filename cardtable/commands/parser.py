"""Defines the command line, as docs/formats.md describes it."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from cardtable import __version__
from cardtable.commands import UsageError
from cardtable.engine.chance import MAX_SEED
from cardtable.games import GAMES
from cardtable.words import Msg, languages, msg, quote, set_language

SHEETS = ("deck", "rules", "puzzles", "mat", "score-sheet")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(msg("The command line is wrong: {reason}", reason=message[:300]))


def parse(arguments: Sequence[str]) -> Namespace:
    """Also sets the language, so that whatever is wrong is said in it."""
    everywhere = _Parser(add_help=False, allow_abbrev=False)
    everywhere.add_argument("--data-dir", type=Path, metavar="DIR", help=str(msg("where to save")))
    everywhere.add_argument("--lang", default="", metavar="CODE", help=", ".join(languages()))
    given, rest = everywhere.parse_known_args(arguments)
    if given.lang:
        if given.lang.lower().replace("_", "-").partition("-")[0] not in languages():
            message = msg('There is no language "{code}". The languages are: {codes}.')
            raise UsageError(message.fill(code=quote(given.lang), codes=languages()))
        set_language(given.lang)
    if not rest:  # a click on the icon, which need not wait for every command to be described
        return Namespace(**vars(given), module="open", file=None)
    parser, commands = _commands(everywhere)
    if rest[0] not in commands and _names_a_file(rest[0]):
        rest = ["open", *rest]
    if rest[0] == "explain":  # argparse would take -3+5 for an option, unless it has a space
        rest = [f"{word} " if re.fullmatch(r"-[0-9]+[^0-9].*", word) else word for word in rest]
    return parser.parse_args(rest, given)


def _names_a_file(word: str) -> bool:
    # Path.exists raises for a name that is too long, or in a folder that may not be read.
    looks_like_one = any(c in word for c in "./\\") or os.path.exists(word)  # noqa: PTH110
    return looks_like_one and not word.startswith("-")


def _commands(everywhere: ArgumentParser) -> tuple[ArgumentParser, list[str]]:
    parser = _Parser(prog="cardtable", parents=[everywhere])
    parser.add_argument("--version", action="version", version=f"Cardtable {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: Msg) -> ArgumentParser:
        added = commands.add_parser(name, help=str(summary), description=str(summary))
        added.set_defaults(module=module)
        return added

    opening = command("open", "open", msg("Open the home screen, a saved game or a lesson."))
    opening.add_argument("file", nargs="?", type=Path)

    play = command("play", "play", msg("Go straight to a table."))
    play.add_argument("game", help=", ".join(GAMES))
    _add_rules(play)
    play.add_argument("--seats", help="human,easy,medium,strong,random")

    replay = command("replay", "replay", msg("Check saved games and print their moves."))
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.add_argument("--questions", action="store_true")
    replay.add_argument("--seats", help="human,easy,medium,strong,random")
    replay.add_argument("--json", action="store_true")

    simulate = command("simulate", "simulate", msg("Play many games without a window."))
    simulate.add_argument("game", help=", ".join(GAMES))
    _add_rules(simulate)
    simulate.add_argument("--seats", help="random,easy,medium,strong")
    simulate.add_argument("--games", type=_whole(1, 10_000_000), default=100, metavar="N")
    simulate.add_argument("--jobs", type=_whole(1, 1000), default=1, metavar="N")
    simulate.add_argument("--json", action="store_true")

    test = command("self-test", "self_test", msg("Play every game through the real window."))
    test.add_argument("--screenshots", type=Path, metavar="DIR")

    sheets = command("print", "sheets", msg("Write a printable sheet as a PDF file."))
    sheets.add_argument("sheet", choices=SHEETS)
    sheets.add_argument("game", nargs="?", help="oiler, standard, " + ", ".join(GAMES))
    _add_rules(sheets)
    sheets.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    sheets.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    sheets.add_argument("--ink-saving", action="store_true")
    sheets.add_argument("--digits", action="store_true")
    sheets.add_argument("--level", type=_whole(1, 99), default=2, metavar="N")

    pupils = command("pupils", "pupils", msg("Read a class list."))
    pupils.add_argument("action", choices=("import",), help=SUPPRESS)
    pupils.add_argument("file", type=Path)
    pupils.add_argument("--dry-run", action="store_true")
    pupils.add_argument("--encoding", default="", metavar="NAME")
    pupils.add_argument("--sheet", default="", metavar="NAME")
    pupils.add_argument("--class", dest="class_name", default="", metavar="NAME")

    progress = command("progress", "progress", msg("Print each pupil's progress."))
    progress.add_argument("--class", dest="class_name", metavar="NAME")
    progress.add_argument("--since", type=_day, default=date.min, metavar="YYYY-MM-DD")
    progress.add_argument("--json", action="store_true")

    coming = command("next", "next", msg("Print each pupil's My deck and Next for you."))
    coming.add_argument("--class", dest="class_name", metavar="NAME")
    coming.add_argument("--json", action="store_true")

    explain = command("explain", "explain", msg("Print the ways to work out a fact."))
    explain.add_argument("facts", nargs="+", metavar="FACT", help="8+7, 15-8, 7x8, 56/7, 2/3vs3/4")
    explain.add_argument("--said", type=_whole(-999_999, 999_999), metavar="N")
    explain.add_argument("--json", action="store_true")

    collect = command("collect", "collect", msg("Merge the results in a class folder."))
    collect.add_argument("folder", type=Path)
    return parser, list(commands.choices)


def _add_rules(command: ArgumentParser) -> None:
    command.add_argument("--players", type=_whole(0, 1000), metavar="N")
    command.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    command.add_argument("--seed", type=_whole(0, MAX_SEED), metavar="N")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        message = msg('"{text}" is not a date such as 2026-09-01.', text=quote(text))
        raise ArgumentTypeError(message) from None


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removeprefix("-")
        is_whole = digits.isascii() and digits.isdigit() and len(digits) < 20
        if not (is_whole and low <= int(text) <= high):
            message = msg('"{text}" is not a whole number from {low} to {high}.')
            raise ArgumentTypeError(message.fill(text=quote(text), low=low, high=high))
        return int(text)

    return read
