"""Marks a record's fields with their limits, for `serialization`, without importing cattrs."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from cardtable.words import Msg, msg, quote

LARGEST_NUMBER = 2**53


class UnfitValue(ValueError):
    """Refuses one value. The message may name the `{key}` that holds it, and the `{value}`."""

    def __init__(self, message: Msg, value: object) -> None:
        super().__init__(message.text)
        self.message = message.fill(value=quote(json.dumps(value)))


class Check(NamedTuple):
    """Goes in `Annotated`. It is given a value of the right type, and tidies or refuses it."""

    read: Callable[[Any], Any]


def at_most(most: int) -> Check:
    def read(value: int) -> int:
        if not 0 <= value <= most:
            raise UnfitValue(
                msg('"{key}" must be from 0 to {most}, not {value}.', most=most), value
            )
        return value

    return Check(read)
