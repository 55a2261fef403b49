"""Writes an example of every record that laptops send each other, to compare with protocol.json.

After a change to a message, raise PROTOCOL in cardtable/room/messages.py, and then run

    python -m tests.room.protocol

Add `--unreleased` in place of raising it if no release has had today's PROTOCOL.
"""

import json
import sys
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from cardtable.engine.cards import Card
from cardtable.engine.match import Match
from cardtable.games import GAMES, new_game
from cardtable.play.commands import Command
from cardtable.play.news import News
from cardtable.play.wire import Wire
from cardtable.room.messages import PROTOCOL, RECORDS
from cardtable.school.class_messages import Message, encode
from cardtable.school.lessons import Activity, Lesson, Version

FIXTURE = Path(__file__).with_name("protocol.json")
_GIVEN = {
    str: "text",
    int: 1,
    float: 0.5,
    bool: True,
    Card: Card(7, "y"),
    Lesson: Lesson(activities=(Activity({"usual": Version(new_game("briscola", 2))}),)),
}


def example(shape, alternatives, within=()):
    """A value with every field filled. Each record that a union allows joins `alternatives`."""
    origin, parts = get_origin(shape), get_args(shape)

    def of(inner):
        return example(inner, alternatives, (*within, shape))

    if origin is Annotated:
        return of(parts[0])
    if origin is Literal:
        return parts[-1]
    if shape in _GIVEN:
        return _GIVEN[shape]
    if origin in (Union, UnionType):
        first, *others = (of(each) for each in parts if each is not NoneType)
        alternatives.extend(each for each in others if type(each) not in _GIVEN)
        return first
    if origin in (Mapping, dict):
        return {of(parts[0]): of(parts[1])}
    if origin in (tuple, list, frozenset):
        return origin(of(each) for each in parts if each is not ... and each not in within)
    kind = origin or shape
    if isinstance(kind, type) and issubclass(kind, Enum):
        return next(iter(kind))
    if hasattr(kind, "_fields") or (isinstance(kind, type) and attrs.has(kind)):
        return kind(**{name: of(each) for name, each in get_type_hints(kind).items()})
    return None  # it may be anything


def without_options(written):
    """A game's options are not the protocol's: a laptop refuses one that it does not know."""
    return json.loads(written, object_hook=lambda e: e | {"options": {}} if "options" in e else e)


def examples(games=GAMES):
    records, wire, unused = [], Wire(new_game("war")), []
    records += [example(each, records) for each in (News, *get_args(Command))]
    facts = {name: (Wire(game := new_game(name)), Match(game, 0).state.facts) for name in games}
    return {
        "room": {
            tag: json.loads(RECORDS.write(example(e, unused))) for tag, e in RECORDS.kinds.items()
        },
        "class": [without_options(encode(example(each, unused))) for each in get_args(Message)],
        "table": {tag: e for each in records for tag, e in json.loads(wire.write(each)).items()},
        "games": {
            name: json.loads(wire.write(example(type(own), unused)))
            for name, (wire, own) in facts.items()
        },
    }


def differs_from(stored):
    """A game that is newer than the fixture is no change: an older laptop just refuses it."""
    return examples(stored["examples"]["games"]) != stored["examples"]


if __name__ == "__main__":
    stored = json.loads(FIXTURE.read_bytes())
    if stored["protocol"] == PROTOCOL and "--unreleased" not in sys.argv and differs_from(stored):
        sys.exit(__doc__)
    FIXTURE.write_text(json.dumps({"protocol": PROTOCOL, "examples": examples()}, indent=1) + "\n")
