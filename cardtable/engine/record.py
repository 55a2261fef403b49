"""The `.cardtable` file: one game, finished or not, as JSON."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from attrs import field, frozen

from cardtable.engine.chance import MAX_SEED
from cardtable.engine.options import Options
from cardtable.words import SOURCE_LANGUAGE, Msg, Problem, language, msg, quote

T = TypeVar("T")

FORMAT = 1
SUFFIX = ".cardtable"
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 20_000

_OWN_KEYS = ("format", "game", "players", "options", "seed", "decks", "moves")
_WRONG_TYPE = {
    int: msg('"{key}" must be a whole number, not {value}.'),
    str: msg('"{key}" must be text, not {value}.'),
    dict: msg('"{key}" must be a set of names and values, not {value}.'),
    list: msg('"{key}" must be a list of texts, not {value}.'),
}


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

    def to_json(self) -> str:
        own = {key: getattr(self, key) for key in _OWN_KEYS if key != "format"}
        return json.dumps({"format": FORMAT, **own, **self.extras}, ensure_ascii=False, indent=1)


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
    return parse_record(read_file(path, MAX_BYTES))


def read_file(path: Path, most: int) -> bytes:
    """Up to one byte more than `most`, so that the caller can tell a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        raise Problem(msg("There is no such file.")) from None
    except (OSError, ValueError) as error:
        reason = quote(getattr(error, "strerror", None) or error)
        raise Problem(msg("The file cannot be read: {reason}.", reason=reason)) from None


def parse_record(data: bytes) -> Record:
    if len(data) > MAX_BYTES:
        raise Problem(msg("The file is larger than 2 MB, the limit for a game."))
    fields = _parse_json(data)
    if not isinstance(fields, dict):
        raise Problem(msg("The file is JSON, but it is not a Cardtable game."))
    version = _field(fields, "format", int)
    if version > FORMAT:
        message = msg('The file has "format" {value}, which needs a newer Cardtable.')
        raise Problem(message.fill(value=quote(version)))
    if version < 1:
        raise Problem(msg('There is no "format" {value}.', value=quote(version)))
    record = Record(
        game=_field(fields, "game", str),
        players=_field(fields, "players", int),
        options=_field(fields, "options", dict, {}),
        seed=_field(fields, "seed", int, 0),
        decks=_texts(fields, "decks"),
        moves=_texts(fields, "moves"),
        extras={key: value for key, value in fields.items() if key not in _OWN_KEYS},
    )
    if not 0 <= record.seed <= MAX_SEED:
        raise Problem(msg('"seed" must be from 0 to 2^53, not {value}.', value=quote(record.seed)))
    if len(record.moves) > MAX_MOVES:
        raise Problem(msg('"moves" has more than 20,000 moves, the limit for a game.'))
    return record


def _parse_json(data: bytes) -> object:
    try:
        try:
            # Given bytes, json tells UTF-8, 16 and 32 apart, with or without a byte-order mark.
            return json.loads(data)
        except UnicodeDecodeError:
            return json.loads(data.decode("cp1252", "replace"))  # Notepad's "ANSI"
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Problem(msg("The file is empty.")) from None
        message = msg("The file is not a Cardtable game: its JSON breaks at line {line}.")
        raise Problem(message.fill(line=error.lineno)) from None
    except (RecursionError, ValueError):
        raise Problem(msg("The file has a number too long or a list too deep to read.")) from None


def _field(fields: Mapping[str, object], key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields and default is None:
        raise Problem(msg('The file has no "{key}".', key=key))
    value = fields.get(key, default)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _wrong_type(key, kind, value)
    return value


def _texts(fields: Mapping[str, object], key: str) -> tuple[str, ...]:
    items = _field(fields, key, list, [])
    for item in items:
        if not isinstance(item, str):
            raise _wrong_type(key, list, item)
    return tuple(items)


def _wrong_type(key: str, kind: type, value: object) -> Problem:
    return Problem(_WRONG_TYPE[kind].fill(key=key, value=quote(json.dumps(value))))
