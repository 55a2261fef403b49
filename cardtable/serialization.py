"""Converts records to JSON and back. Fields are written by name, and checked when they are read.

Importing cattrs takes 20 ms, so nothing that the first screen needs may import this module.
"""

import json
import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from cattrs import BaseValidationError, ClassValidationError, Converter, IterableValidationError
from cattrs.cols import (
    is_namedtuple,
    namedtuple_dict_structure_factory,
    namedtuple_dict_unstructure_factory,
)
from cattrs.gen import override

from cardtable.engine.files import WRONG_TYPE
from cardtable.field_types import LARGEST_NUMBER, Check, UnfitValue
from cardtable.words import Msg, Problem, msg, quote

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_LARGE = msg("The file has a number too long or a list too deep to read.")
_AS_LISTS: dict[type, Callable[..., Any]] = {tuple: list, frozenset: list}
_FAULTS = (BaseValidationError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


def _require(kind: type[T], value: object) -> T:
    """Left to itself, cattrs would turn "3" into 3, and anything at all into text."""
    if type(value) is not kind:
        raise UnfitValue(WRONG_TYPE[kind], value)
    return value


def _read_text(value: object, _: object = None) -> str:
    """JSON can hold half of a surrogate pair, which no database can."""
    text = _require(str, value)
    if not text.isascii() and _LONE_SURROGATE.search(text):
        raise UnfitValue(WRONG_TYPE[str], value)
    return text


def _read_number(value: object, kind: type) -> float:
    if type(value) is int and -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
        return value
    number = value if kind is float and type(value) is float else _require(int, value)
    if not abs(number) <= LARGEST_NUMBER:
        raise UnfitValue(_TOO_LARGE, None)
    return number


def _is_scalar_union(shape: Any) -> bool:
    is_union = get_origin(shape) in (Union, UnionType)
    return is_union and set(get_args(shape)) <= {int, str, bool, float, NoneType}


def _is_record(shape: Any) -> bool:
    return is_namedtuple(get_origin(shape) or shape)


def _is_mapping(shape: Any) -> bool:
    return get_origin(shape) in (Mapping, dict)


def _is_sequence(shape: Any) -> bool:
    return get_origin(shape) is tuple and get_args(shape)[-1] is ...


class Serializer:
    """Reads and writes NamedTuples, attrs classes, tuples, mappings and scalars, by their types.

    With `names_keys`, a refusal can say which key is at fault, and reading is a little slower.
    """

    def __init__(self, *, names_keys: bool = False) -> None:
        self.converter = converter = Converter(
            detailed_validation=names_keys, unstruct_collection_overrides=_AS_LISTS
        )
        converter.register_structure_hook(str, _read_text)
        # The hook for text would otherwise take these too, and leave them as unchecked strings.
        converter.register_structure_hook(StrEnum, lambda value, kind: kind(_read_text(value)))
        converter.register_structure_hook(int, _read_number)
        converter.register_structure_hook(float, _read_number)
        converter.register_structure_hook(bool, lambda value, _: _require(bool, value))
        converter.register_unstructure_hook(bool, bool)  # SQLite gives 0 and 1
        converter.register_structure_hook_func(lambda e: e is object, lambda value, _: value)
        converter.register_structure_hook_func(_is_scalar_union, self._read_scalar_union)
        converter.register_structure_hook_factory(_is_sequence, self._sequence_reader)
        converter.register_structure_hook_factory(_is_mapping, self._mapping_reader)
        converter.register_unstructure_hook_factory(_is_mapping, self._mapping_writer)
        converter.register_structure_hook_factory(_is_record, lambda e: self._record_reader(e))
        converter.register_unstructure_hook_factory(_is_record, self._record_writer)
        converter.register_structure_hook_factory(
            lambda shape: hasattr(shape, "__metadata__"), self._checked_reader
        )

    def convert(self, kind: Any, write: Callable[[Any], Any], read: Callable[[Any], Any]) -> None:
        """Gives one type a form of its own."""
        self.converter.register_unstructure_hook_func(lambda shape: shape is kind, write)
        self.converter.register_structure_hook_func(
            lambda shape: shape is kind, lambda value, _: read(value)
        )

    def omit(self, kind: Any, names: set[str]) -> None:
        """These fields of a NamedTuple are neither written nor read."""
        omitted: dict[str, Any] = dict.fromkeys(names, override(omit=True))
        read = self._record_reader(kind, **omitted)
        write = namedtuple_dict_unstructure_factory(kind, self.converter, **omitted)
        self.convert(kind, write, lambda value: read(value, kind))

    def to_plain(self, value: object, shape: Any = None) -> Any:
        return self.converter.unstructure(value, shape)

    def from_plain(self, data: object, shape: Any) -> Any:
        """Builds a value from parsed JSON. Raises ValueError if it does not fit."""
        try:
            return self.converter.structure(data, shape)
        except (*_FAULTS, Problem) as error:
            raise ValueError(f"not a {shape}: {error!r}") from None

    def from_file(self, data: object, shape: Any, key: str = "") -> Any:
        """Like `from_plain`, but raises a Problem that a user can read. `key` holds the data."""
        try:
            return self.converter.structure(data, shape)
        except _FAULTS as error:
            raise Problem(_explained(error, key)) from None

    def _read_scalar_union(self, value: object, shape: Any) -> object:
        kinds = get_args(shape)
        if value is None and NoneType in kinds:
            return None
        return self.converter.structure(value, type(value) if type(value) in kinds else kinds[0])

    def _sequence_reader(self, shape: Any) -> Hook:
        item = get_args(shape)[0]
        # It is looked up on first use, since a record may hold others of its own type.
        reader = cache(lambda: self.converter.get_structure_hook(item))
        return lambda value, _: tuple(map(reader(), _require(list, value), repeat(item)))

    def _mapping_reader(self, shape: Any) -> Hook:
        """JSON's keys are text, so a mapping with other keys is a list of pairs."""
        keys, values = get_args(shape)
        read_key, read_value = map(self.converter.get_structure_hook, (keys, values))
        is_object = _has_text_keys(shape)

        def read(data: object, _: object) -> dict[Any, Any]:
            pairs = _require(dict, data).items() if is_object else _require(list, data)
            return {read_key(key, keys): read_value(each, values) for key, each in pairs}

        return read

    def _mapping_writer(self, shape: Any) -> Callable[[Any], Any]:
        write_key, write = map(self.converter.get_unstructure_hook, get_args(shape))
        if _has_text_keys(shape):
            return lambda value: {key: write(each) for key, each in value.items()}
        return lambda value: [[write_key(key), write(each)] for key, each in value.items()]

    def _record_reader(self, shape: Any, **options: Any) -> Hook:
        kind = get_origin(shape) or shape
        read = namedtuple_dict_structure_factory(kind, self.converter, **_generic(kind), **options)
        return lambda value, _: read(_require(dict, value), kind)

    def _record_writer(self, shape: Any) -> Callable[[Any], Any]:
        kind = get_origin(shape) or shape
        return namedtuple_dict_unstructure_factory(kind, self.converter, **_generic(kind))

    def _checked_reader(self, shape: Any) -> Hook:
        kind, *marks = get_args(shape)
        checks = [each.read for each in marks if isinstance(each, Check)]
        reader = cache(lambda: self.converter.get_structure_hook(kind))
        # A check of text deals with broken letters itself.
        is_text = bool(checks) and kind is str

        def read(data: object, _: object) -> object:
            value = _require(str, data) if is_text else reader()(data, kind)
            for check in checks:
                value = check(value)
            return value

        return read


def _generic(kind: type) -> dict[str, Any]:
    """Tells cattrs that a generic NamedTuple's type variables can stand for anything."""
    return {"typevar_map": {each.__name__: Any for each in getattr(kind, "__parameters__", ())}}


def _has_text_keys(shape: Any) -> bool:
    keys = get_args(shape)[0]
    return keys is str or get_args(keys)[:1] == (str,)


def _explained(error: Exception, key: str) -> Msg:
    """Describes the first fault, naming the innermost key that holds it."""
    if isinstance(error, ClassValidationError | IterableValidationError):
        noted, others = error.group_exceptions()
        inner, note = noted[0] if noted else (others[0], None)
        return _explained(inner, getattr(note, "name", key))
    if isinstance(error, Problem):
        return error.message
    if isinstance(error, UnfitValue):
        return error.message.fill(key=quote(key))
    if isinstance(error, KeyError):
        return msg('The file has no "{key}".', key=quote(key))
    return msg("The file is JSON, but it is not one of Cardtable's.")


def to_json(plain: object) -> str:
    return json.dumps(plain, separators=(",", ":"), allow_nan=False)


def parse_json(text: str | bytes) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("too deep") from None


PLAIN = Serializer()


class TaggedMessages:
    """Writes each message as an object with one key, its tag, whose value holds its fields."""

    def __init__(self, kinds: Mapping[str, type]) -> None:
        self.kinds = kinds
        self._tags = {kind: tag for tag, kind in kinds.items()}

    def write(self, message: object) -> str:
        return to_json({self._tags[type(message)]: PLAIN.to_plain(message)})

    def read(self, text: str | bytes, expected: Any = object) -> Any:
        """Raises ValueError unless it is an `expected` message, down to each field's type."""
        ((tag, fields),) = _require(dict, parse_json(text)).items()
        if tag not in self.kinds or not issubclass(self.kinds[tag], expected):
            raise ValueError("an unexpected message")
        return PLAIN.from_plain(_require(dict, fields), self.kinds[tag])
