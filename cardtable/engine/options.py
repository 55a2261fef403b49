"""Declares a game's options. Validation, `--set` and the set-up screen are all made from them."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from attrs import frozen

from cardtable.words import Msg, Problem, msg, number, quote

Options = Mapping[str, Any]


@frozen(kw_only=True)
class Option(ABC):
    key: str
    label: Msg
    help: Msg
    default: Any
    house: bool = False
    # A rule to invent with. The first release refuses these, so files name one only if it is used.
    inventive: bool = False
    # The player counts with which it may differ from its default; empty for all.
    players: tuple[int, ...] = ()

    # Whether its range depends on other options, which must then be checked first.
    dependent: ClassVar[bool] = False

    @abstractmethod
    def check(self, value: object, others: Options) -> Any:
        """The value in its standard form, or a Problem that names this option."""

    @abstractmethod
    def describe(self, value: Any) -> Msg | str:
        """The value in a few words."""

    def in_full(self, value: Any) -> Msg | str:
        """Describes the value so that no other value reads the same."""
        return self.describe(value)

    def lab_values(self, options: Options) -> Sequence[tuple[Any, Msg | str]]:
        """Returns the values that the rule lab may try, in order, each with its words."""
        return ()

    @property
    def lab_label(self) -> Msg:
        return self.label

    @property
    def is_a_scale(self) -> bool:
        """Whether `lab_values` run from small to large."""
        return False

    def suits(self, players: int) -> bool:
        return not self.players or players in self.players

    def refuse(self, message: Msg, value: object) -> Problem:
        written = json.dumps(value, ensure_ascii=False, default=str)
        return Problem(message.fill(key=self.key, value=quote(written)))


@frozen(kw_only=True)
class Flag(Option):
    default: bool = False

    def check(self, value: object, others: Options) -> bool:
        if isinstance(value, bool):
            return value
        raise self.refuse(msg('The option "{key}" must be true or false, not {value}.'), value)

    def describe(self, value: bool) -> Msg:
        return msg("Yes") if value else msg("No")

    def lab_values(self, options: Options) -> Sequence[tuple[bool, Msg]]:
        return [(value, self.describe(value)) for value in (False, True)]


@frozen(kw_only=True)
class Number(Option):
    low: int
    high: int
    # What 0 means, where it is allowed outside the range.
    zero: Msg | None = None
    # The flag that extends the range down to minus `high`.
    negative_with: str = ""
    # The values worth a button, where the range is too long to step through.
    offers: tuple[int, ...] = ()

    dependent: ClassVar[bool] = True

    def span(self, others: Options) -> range:
        return range(-self.high if others.get(self.negative_with) else self.low, self.high + 1)

    def values(self, others: Options) -> Sequence[int]:
        """What a person may choose from, in order."""
        return self.offers or [*([0] if self.zero else []), *self.span(others)]

    def check(self, value: object, others: Options) -> int:
        span = self.span(others)
        if type(value) is int and (value in span or (value == 0 and self.zero)):
            return value
        message = (
            msg('The option "{key}" must be 0 or a whole number from {low} to {high}, not {value}.')
            if self.zero
            else msg('The option "{key}" must be a whole number from {low} to {high}, not {value}.')
        )
        raise self.refuse(message.fill(low=str(span[0]), high=span[-1]), value)

    def describe(self, value: int) -> Msg | str:
        return self.zero if self.zero and value == 0 else number(value)

    def lab_values(self, options: Options) -> Sequence[tuple[int, Msg | str]]:
        # Where 0 means "no limit", it is the largest.
        no_limit = bool(self.zero) and self.is_a_scale
        values = sorted(self.values(options), key=lambda n: no_limit and n == 0)
        return [(value, self.describe(value)) for value in values]

    @property
    def is_a_scale(self) -> bool:
        """Where 0 switches an invented rule off, it is no end of a scale."""
        return not (self.inventive and self.zero)


@frozen(kw_only=True)
class Choice(Option):
    choices: Mapping[str, Msg | str]

    def check(self, value: object, others: Options) -> str:
        if isinstance(value, str) and value.strip().lower() in self.choices:
            return value.strip().lower()
        message = msg('The option "{key}" must be one of {choices}, not {value}.')
        raise self.refuse(message.fill(choices=tuple(self.choices)), value)

    def describe(self, value: str) -> Msg | str:
        return self.choices[value]

    def lab_values(self, options: Options) -> Sequence[tuple[str, Msg | str]]:
        return list(self.choices.items())


@frozen(kw_only=True)
class Text(Option):
    default: str = ""
    longest: int
    # What the empty text stands for, and ready-made texts to offer.
    blank: Msg
    offers: tuple[Msg, ...] = ()

    def check(self, value: object, others: Options) -> str:
        if isinstance(value, str) and len(value) <= self.longest and is_one_line(value):
            return value
        message = msg('The option "{key}" must be text of up to {longest} letters, not {value}.')
        raise self.refuse(message.fill(longest=self.longest), value)

    def describe(self, value: str) -> Msg | str:
        return value or self.blank


def is_one_line(text: str) -> bool:
    """Free of control characters, and of half characters that cannot be stored."""
    return not re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text)


def resolve_options(declared: Sequence[Option], players: int, given: Options) -> dict[str, Any]:
    """Every declared option, checked, with its default where none was given."""
    keys = [option.key for option in declared]
    for key in given:
        if key not in keys:
            message = (
                msg('This game has no option "{key}". Its options are: {keys}.', keys=keys)
                if keys
                else msg('This game has no options, so "{key}" cannot be set.')
            )
            raise Problem(message.fill(key=quote(key)))
    resolved: dict[str, Any] = {}
    for option in sorted(declared, key=lambda each: each.dependent):
        value = option.check(given.get(option.key, option.default), resolved)
        if value != option.default and not option.suits(players):
            message = msg('The option "{key}" needs this many players: {counts}.')
            raise Problem(message.fill(key=option.key, counts=option.players))
        resolved[option.key] = value
    return {key: resolved[key] for key in keys}
