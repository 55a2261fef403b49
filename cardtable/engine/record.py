"""Reads and writes the `.cardtable` file, which holds one game, finished or not, as JSON."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import field, frozen

from cardtable.engine.chance import MAX_SEED
from cardtable.engine.files import Fields, field_of, items_of, parse_fields, read_file, write_fields
from cardtable.engine.options import Options
from cardtable.words import SOURCE_LANGUAGE, Msg, Problem, language, msg, quote

FORMAT = 1
SUFFIX = ".cardtable"
MAX_MOVES = 20_000

_OWN_KEYS = ("format", "game", "players", "options", "seed", "decks", "moves")


@frozen(kw_only=True)
class Record:
    game: str
    players: int
    options: Options = field(factory=dict)
    seed: int = 0
    decks: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    # Every other key, such as who sat where. The rules ignore these.
    extras: Mapping[str, Any] = field(factory=dict)

    def fields(self) -> Fields:
        own = {key: getattr(self, key) for key in _OWN_KEYS if key != "format"}
        return {"format": FORMAT, **own, **self.extras}

    def to_json(self) -> str:
        return write_fields(self.fields())


class BadMove(Problem):
    """A record holds a move that cannot be made. `count` starts at 1."""

    def __init__(self, count: int, text: str, reason: Msg) -> None:
        clause = str(reason)
        if language() == SOURCE_LANGUAGE:
            clause = clause[0].lower() + clause[1:].removesuffix(".")
        line = msg("move {count} ({text}): {reason}", count=count, text=quote(text), reason=clause)
        super().__init__(line)
        self.count = count


def read_record(path: Path) -> Record:
    return parse_record(read_file(path))


def parse_record(data: bytes) -> Record:
    return record_from(parse_fields(data, FORMAT))


def record_from(fields: Fields) -> Record:
    record = Record(
        game=field_of(fields, "game", str),
        players=field_of(fields, "players", int),
        options=field_of(fields, "options", dict, {}),
        seed=field_of(fields, "seed", int, 0),
        decks=tuple(items_of(fields, "decks", str)),
        moves=tuple(items_of(fields, "moves", str)),
        extras={key: value for key, value in fields.items() if key not in _OWN_KEYS},
    )
    if not 0 <= record.seed <= MAX_SEED:
        raise Problem(msg('"seed" must be from 0 to 2^53, not {value}.', value=quote(record.seed)))
    if len(record.moves) > MAX_MOVES:
        raise Problem(msg('"moves" has more than 20,000 moves, the limit for a game.'))
    return record
