"""Converts records to JSON and back. Fields are written by name, and checked when they are read."""

import json
import re
from collections.abc import Callable
from typing import Any

from cattrs import BaseValidationError, Converter
from cattrs.cols import (
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)

_LARGEST_NUMBER = 2**53
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def _scalar_reader(is_valid: Callable[[Any], bool]) -> Callable[[Any, type], Any]:
    """Left to itself, cattrs would turn "3" into 3, and anything at all into text."""

    def read(value: Any, kind: type) -> Any:
        if not is_valid(value):
            raise ValueError(f"not a {kind.__name__}")
        return value

    return read


def _is_text(value: Any) -> bool:
    """JSON can hold half of a surrogate pair, which no database can."""
    return type(value) is str and (value.isascii() or not _LONE_SURROGATE.search(value))


def _new_converter() -> Converter:
    converter = Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})
    checks: dict[type, Callable[[Any], bool]] = {
        str: _is_text,
        bool: lambda value: type(value) is bool,
        int: lambda value: type(value) is int and abs(value) <= _LARGEST_NUMBER,
        float: lambda value: type(value) in (int, float) and abs(value) <= _LARGEST_NUMBER,
    }
    for kind, is_valid in checks.items():
        converter.register_structure_hook(kind, _scalar_reader(is_valid))
    converter.register_structure_hook_func(lambda kind: kind is object, lambda value, _: value)
    converter.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
    converter.register_unstructure_hook_factory(is_namedtuple, namedtuple_dict_unstructure_factory)
    return converter


_CONVERTER = _new_converter()


def to_json(value: object) -> str:
    return json.dumps(_CONVERTER.unstructure(value), separators=(",", ":"), allow_nan=False)


def from_plain(data: object, shape: Any) -> Any:
    """Builds a value of type `shape` from parsed JSON. Raises ValueError if it does not fit."""
    try:
        return _CONVERTER.structure(data, shape)
    except (BaseValidationError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError(f"not a {shape}: {error!r}") from None
