"""Lists the games. A new one needs a folder, and a line in `_ALL`."""

from collections.abc import Iterable, Iterator, MutableMapping
from importlib import import_module

from cardtable.engine.game import AnyGame, Game
from cardtable.engine.match import Match
from cardtable.engine.options import Options
from cardtable.engine.record import Record
from cardtable.words import Problem, msg, quote

# A game's class, or its name: then its folder is imported only when the game is wanted.
_ALL: tuple[type[AnyGame] | str, ...] = (
    "addemup",
    "six-up",
    "war",
    "one-two-three",
    "dernier",
    "scopa",
    "product",
    "briscola",
    "tressette",
    "triumph",
    "whist",
)


class _Games(MutableMapping[str, type[AnyGame]]):
    """Maps each game's name to its class. Listing the names imports nothing."""

    def __init__(self, games: Iterable[type[AnyGame] | str]) -> None:
        self._games = {each if isinstance(each, str) else each.name: each for each in games}

    def __getitem__(self, name: str) -> type[AnyGame]:
        game = self._games[name]
        if isinstance(game, str):
            rules = import_module(f"{__name__}.{name.replace('-', '_')}.rules")
            classes = (each for each in vars(rules).values() if isinstance(each, type))
            games = (each for each in classes if issubclass(each, Game))
            game = self._games[name] = next(g for g in games if vars(g).get("name") == name)
        return game

    def __setitem__(self, name: str, game: type[AnyGame]) -> None:
        self._games[name] = game

    def __delitem__(self, name: str) -> None:
        del self._games[name]

    def __contains__(self, name: object) -> bool:
        return name in self._games

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


GAMES = _Games(_ALL)
# The game that the desk first offers for the whiteboard and for a room.
CLASS_GAME = "six-up"
# The game that `my_deck.py` deals.
MY_DECK_GAME = "war"


def find_game(name: str) -> type[AnyGame]:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        message = msg('There is no game called "{name}". The games are: {names}.')
        raise Problem(message.fill(name=quote(name), names=tuple(GAMES))) from None


def new_game(name: str, players: int | None = None, options: Options | None = None) -> AnyGame:
    kind = find_game(name)
    return kind(kind.usual_players if players is None else players, options or {})


def open_match(record: Record) -> Match:
    """The record's game at its last move."""
    return Match.replay(new_game(record.game, record.players, record.options), record)
