"""Describes what is changed for one seat to make a game even. It is part of the game's options."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import field, frozen

from cardtable.engine.options import Options
from cardtable.words import Msg, Problem, Who, msg, quote

# The option that lists a handicap for each seat. A game without any leaves it out.
HANDICAPS = "handicaps"
LARGEST_HEAD_START = 200
_LARGEST_SCORE = 1000


class HarderRule(NamedTuple):
    """Offers a rule that one seat may play by. Every value is harder than the table's rule."""

    label: Msg
    # It is filled with `who`, and with the words of the `value`.
    sentence: Msg
    values: Mapping[Any, Msg | str]


# Which rules are on offer can depend on those that the seat has already.
HarderRules = Callable[[Options], Mapping[str, HarderRule]]


@frozen(kw_only=True)
class Handicap:
    head_start: int = 0
    open_cards: bool = False
    # In a return game, the seat's score in the first game, with its head start.
    first_game: int | None = None
    rules: Options = field(factory=dict)

    @property
    def added(self) -> int:
        """What is added to the score that the seat makes."""
        return self.head_start + (self.first_game or 0)

    def to_json(self) -> dict[str, Any]:
        used = {"head_start": self.head_start, "open_cards": self.open_cards}
        first = {} if self.first_game is None else {"first_game": self.first_game}
        return {key: value for key, value in used.items() if value} | first | dict(self.rules)

    def in_words(self, who: Who | str, harder_rules: HarderRules) -> Iterator[Msg]:
        if self.first_game is not None:
            yield msg("{who} has {score} from the first game.", who=who, score=self.first_game)
        if self.head_start:
            yield msg("{who} has a head start of {score}.", who=who, score=self.head_start)
        if self.open_cards:
            yield msg("{who} plays with open cards.", who=who)
        for key, rule in harder_rules(self.rules).items():
            if key in self.rules:
                yield rule.sentence.fill(who=who, value=rule.values[self.rules[key]])


def read_handicaps(given: object, players: int, harder_rules: HarderRules) -> tuple[Handicap, ...]:
    """Checks the option's value, and raises a Problem that names what is wrong with it."""
    if given is None:
        return (Handicap(),) * players
    is_list = isinstance(given, list | tuple) and len(given) == players
    if not (is_list and isinstance(given, Sequence) and all(type(e) is dict for e in given)):
        raise Problem(msg('The option "handicaps" must be a list with one object for each seat.'))
    return tuple(_read(each, harder_rules) for each in given)


def _read(given: dict[str, Any], harder_rules: HarderRules) -> Handicap:
    allowed: dict[str, Sequence[object]] = {
        "head_start": range(LARGEST_HEAD_START + 1),
        "first_game": range(_LARGEST_SCORE + 1),
        "open_cards": (False, True),
    }
    shared = {key: value for key, value in given.items() if key in allowed}
    rules = {key: value for key, value in given.items() if key not in allowed}
    allowed |= {key: list(rule.values) for key, rule in harder_rules(rules).items()}
    for key, value in given.items():
        values = allowed.get(key)
        if not values or type(value) is not type(values[0]) or value not in values:
            text = msg('In this game, a handicap cannot have "{key}" set to {value}.')
            written = json.dumps(value, ensure_ascii=False, default=str)
            raise Problem(text.fill(key=quote(key), value=quote(written)))
    return Handicap(**shared, rules=rules)
