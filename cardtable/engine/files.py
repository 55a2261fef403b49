"""Reads Cardtable's JSON files, and gives a plain reason for whatever is wrong with one."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from cardtable.engine.decoding import decode
from cardtable.words import Msg, Problem, msg, quote

T = TypeVar("T")
Fields = Mapping[str, Any]

MAX_BYTES = 2 * 1024 * 1024

WRONG_TYPE: dict[type, Msg] = {
    bool: msg('"{key}" must be true or false, not {value}.'),
    int: msg('"{key}" must be a whole number, not {value}.'),
    str: msg('"{key}" must be text, not {value}.'),
    dict: msg('"{key}" must be a set of names and values, not {value}.'),
    list: msg('"{key}" must be a list, not {value}.'),
}


def read_file(path: Path, most: int = MAX_BYTES) -> bytes:
    """Up to one byte more than `most`, so that the caller can tell a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        raise Problem(msg("There is no such file.")) from None
    except (OSError, ValueError) as error:
        reason = quote(getattr(error, "strerror", None) or error)
        raise Problem(msg("The file cannot be read: {reason}.", reason=reason)) from None


def write_fields(fields: Fields) -> str:
    # Text can hold half of a surrogate pair, which JSON can escape but UTF-8 cannot encode.
    text = json.dumps(fields, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace").decode()


def parse_fields(data: bytes, newest_format: int) -> Fields:
    if len(data) > MAX_BYTES:
        raise Problem(msg("The file is larger than the limit of 2 MB."))
    fields = _parse_json(data)
    if not isinstance(fields, dict):
        raise Problem(msg("The file is JSON, but it is not one of Cardtable's."))
    version = field_of(fields, "format", int)
    if version > newest_format:
        message = msg('The file has "format" {value}, which needs a newer Cardtable.')
        raise Problem(message.fill(value=quote(version)))
    if version < 1:
        raise Problem(msg('There is no "format" {value}.', value=quote(version)))
    return fields


def _parse_json(data: bytes) -> object:
    try:
        return json.loads(decode(data).text)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Problem(msg("The file is empty.")) from None
        message = msg("The file is not one of Cardtable's: its JSON breaks at line {line}.")
        raise Problem(message.fill(line=error.lineno)) from None
    except (RecursionError, ValueError):
        raise Problem(msg("The file has a number too long or a list too deep to read.")) from None


def field_of(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields and default is None:
        raise Problem(msg('The file has no "{key}".', key=key))
    return checked_type(key, kind, fields.get(key, default))


def items_of(fields: Fields, key: str, kind: type[T]) -> list[T]:
    return [checked_type(f"{key}[]", kind, item) for item in field_of(fields, key, list, [])]


def number_of(fields: Fields, key: str, most: int, default: int | None = None) -> int:
    value = field_of(fields, key, int, default)
    if not 0 <= value <= most:
        message = msg('"{key}" must be from 0 to {most}, not {value}.')
        raise Problem(message.fill(key=key, most=most, value=quote(value)))
    return value


def checked_type(key: str, kind: type[T], value: object) -> T:
    if not isinstance(value, kind) or type(value) is not kind:
        raise Problem(WRONG_TYPE[kind].fill(key=quote(key), value=quote(json.dumps(value))))
    return value
