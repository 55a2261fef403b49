"""Defines moves and their written form: seat, verb, arguments."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardtable.engine.cards import Card, Cards, parse_card
from cardtable.words import Problem, msg, quote


class Move(NamedTuple):
    seat: int
    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.seat, self.verb, *self.args)))

    @property
    def card(self) -> Card:
        """The card that is played, in a move that begins with one."""
        card: Card = self.args[0]
        return card


def cards_of(move: Move) -> Cards:
    """The cards that a move names, those of a calculation too."""
    named = (each for argument in move.args for each in getattr(argument, "cards", [argument]))
    return tuple(each for each in named if isinstance(each, Card))


class Refusal(Problem):
    """Raised for a move that the rules do not allow, with a reason that a child can be told."""


# Turns the words after a verb into the move's arguments, or raises a Problem.
ArgumentReader = Callable[[list[str]], tuple[Any, ...]]


def arguments(*readers: Callable[[str], object]) -> ArgumentReader:
    """Reads exactly one word with each of `readers`."""

    def read(words: list[str]) -> tuple[Any, ...]:
        if len(words) < len(readers):
            raise Problem(msg("Part of this move is missing."))
        if len(words) > len(readers):
            raise Problem(msg('"{text}" is one word too many.', text=quote(words[len(readers)])))
        return tuple(reader(word) for reader, word in zip(readers, words, strict=True))

    return read


NOTHING = arguments()
ONE_CARD = arguments(parse_card)

_MOVE = re.compile(r"([0-9]{1,3})\s+([a-z]+)\b(.*)", re.DOTALL)


def parse_move(text: str, verbs: Mapping[str, ArgumentReader]) -> Move:
    found = _MOVE.fullmatch(text.strip().lower())
    if not found:
        raise Problem(msg('A move is written as a seat and a verb, such as "0 play 7y".'))
    seat, verb, rest = found.groups()
    if verb not in verbs:
        raise Problem(
            msg(
                'This game has no move called "{verb}". Its moves are: {verbs}.',
                verb=quote(verb),
                verbs=tuple(verbs),
            )
        )
    return Move(int(seat), verb, verbs[verb](rest.split()))
