"""Addemup's calculations: reading them, working them out, and finding them."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardtable.engine.cards import Card, Cards, parse_card
from cardtable.engine.moves import Move
from cardtable.words import Problem, msg, number, operand

Worth = Callable[[Card], int]

_SYMBOLS = ("+", "-", "(", ")")
_TOKEN = re.compile(r"[-+()]|[^-+()\s]+")
# Word processors turn a typed minus into a dash.
_DASHES = str.maketrans("\u2212\u2013", "--")


class CalculationStep(NamedTuple):
    """One addition or subtraction. `cards` tell it apart from another with the same numbers."""

    left: int
    sign: int
    right: int
    cards: Cards

    @property
    def result(self) -> int:
        return self.left + self.sign * self.right


class Calculation(NamedTuple):
    """Cards, signs and brackets, in the order that the player stated them."""

    tokens: tuple[Card | str, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.tokens))

    @classmethod
    def chain(cls, terms: Iterable[tuple[int, Card]]) -> "Calculation":
        """A calculation with no brackets. The first term is added."""
        tokens = [token for sign, card in terms for token in ("+" if sign > 0 else "-", card)]
        return cls(tuple(tokens[1:]))

    @property
    def cards(self) -> Cards:
        return tuple(token for token in self.tokens if isinstance(token, Card))

    def terms(self) -> list[tuple[int, Card]]:
        """Each card with the sign that it has once the brackets are opened."""
        terms, outer, sign = [], [1], 1
        for token in self.tokens:
            if isinstance(token, Card):
                terms.append((sign, token))
            elif token == "(":
                outer.append(sign)
            elif token == ")":
                outer.pop()
            else:
                sign = outer[-1] if token == "+" else -outer[-1]
        return terms

    def total(self, worth: Worth) -> int:
        return sum(sign * worth(card) for sign, card in self.terms())

    def as_picture(self, worth: Worth) -> str:
        """In the words of a rebus."""
        return " ".join(
            "-" * (worth(token) < 0) + str(token)
            if isinstance(token, Card)
            else token.replace("-", "−")
            for token in self.tokens
        )

    def in_numbers(self, worth: Worth) -> str:
        """As it would stand in an exercise book: `10 − (−4)`."""
        text = ""
        for token in self.tokens:
            if isinstance(token, Card):
                text += operand(worth(token)) if text.endswith(" ") else number(worth(token))
            else:
                text += {"+": " + ", "-": " − "}.get(token, token)
        return text


def calculation_of(move: Move) -> Calculation:
    """What a `take` works out."""
    calculation: Calculation = move.args[0]
    return calculation


def read_unfinished(words: list[str]) -> tuple[Calculation]:
    """Cards and symbols as they were laid out, whether or not they make a whole calculation."""
    found = _TOKEN.findall(" ".join(words))
    return (Calculation(tuple(word if word in _SYMBOLS else parse_card(word) for word in found)),)


def read_calculation(words: list[str]) -> tuple[Calculation]:
    tokens: list[Card | str] = []
    depth, term_is_due = 0, True
    for word in _TOKEN.findall(" ".join(words).translate(_DASHES)):
        if (word in ("+", "-", ")")) == term_is_due:
            raise Problem(msg("A plus or a minus must stand between each two cards or groups."))
        tokens.append(word if word in _SYMBOLS else parse_card(word))
        term_is_due = word in ("+", "-", "(")
        depth += (word == "(") - (word == ")")
        if depth < 0:
            break
    if depth:
        raise Problem(msg("The brackets do not pair up."))
    if term_is_due:
        raise Problem(msg("The calculation is not finished."))
    return (Calculation(tuple(tokens)),)


def find_calculations(cards: Cards, worth: Worth, target: int, most: int) -> list[Calculation]:
    """One calculation for each set of two to `most` cards that can make `target`."""
    # Largest first, so that a calculation reads naturally and seldom dips below zero.
    cards = tuple(sorted(cards, key=lambda card: (-worth(card), card)))
    values = [worth(card) for card in cards]
    zero = sum(map(abs, values)) + abs(target)
    # For each subset, the totals that it can make with any signs, as bits.
    free, bit = [1 << zero], zero + target
    for size in map(abs, values):
        free += [totals << size | totals >> size for totals in free]
    return [
        found
        for subset, totals in enumerate(free)
        if totals >> bit & 1
        and 2 <= subset.bit_count() <= most
        and (found := _trace(cards, values, free, subset, bit))
    ]


def _trace(
    cards: Cards, values: Sequence[int], free: Sequence[int], subset: int, bit: int
) -> Calculation | None:
    """None if every card must be subtracted, since the first of a calculation is added."""
    # Adding wherever that can still work finds a plus if there is one to find.
    added: list[Card | str] = []
    subtracted: list[Card | str] = []
    while subset:
        index = (subset & -subset).bit_length() - 1
        subset &= subset - 1
        rest = bit - values[index]
        if rest >= 0 and free[subset] >> rest & 1:
            added += "+", cards[index]
            bit = rest
        else:
            subtracted += "-", cards[index]
            bit += values[index]
    return Calculation(tuple(added[1:] + subtracted)) if added else None
