"""Reads the game, options and seats that a command line asks for."""

import json
from argparse import Namespace
from collections.abc import Sequence

from cardtable.commands import UsageError
from cardtable.engine.game import AnyGame
from cardtable.games import find_game, new_game
from cardtable.words import Problem, msg, quote


def chosen_game(given: Namespace, kinds: Sequence[str] = ()) -> tuple[AnyGame, list[str]]:
    """The game that the command line asks for, and its `--seats`, each one of `kinds`."""
    try:
        find_game(given.game)
        seats = chosen_seats(given, kinds)
        players = len(seats) or None if given.players is None else given.players
        game = new_game(given.game, players, dict(map(_setting, given.set)))
        check_seats(seats, game)
    except Problem as problem:
        raise UsageError(problem.message) from None
    return game, seats


def chosen_seats(given: Namespace, kinds: Sequence[str]) -> list[str]:
    """Returns the players that `--seats` names, each of which must be one of `kinds`."""
    written = getattr(given, "seats", None)
    seats = [] if written is None else [seat.strip().lower() for seat in written.split(",")]
    for seat in seats:
        if seat not in kinds:
            message = msg('--seats names "{seat}". A seat can be: {kinds}.')
            raise UsageError(message.fill(seat=quote(seat), kinds=tuple(kinds)))
    return seats


def check_seats(seats: Sequence[str], game: AnyGame) -> None:
    if seats and len(seats) != game.players:
        message = msg("--seats must name one player for each seat: {players}, not {seats}.")
        raise Problem(message.fill(players=game.players, seats=len(seats)))


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Problem(msg('--set needs KEY=VALUE, not "{text}".', text=quote(text)))
    try:
        return key.strip(), json.loads(value)
    except (ValueError, RecursionError):
        return key.strip(), value
