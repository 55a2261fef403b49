"""Addemup's sum line: the calculation that a player is building, before it is a move."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.engine.cards import Card, Cards
from cardtable.games.addemup.calculation import Calculation, CalculationStep, Worth

Signed = tuple[int, Card]


class Term(NamedTuple):
    """One card, or a group of cards in brackets."""

    sign: int
    parts: tuple[Signed, ...]
    grouped: bool = False


class Sign(NamedTuple):
    """A sign in the line. It stands before the card `before`, or before that card's group."""

    sign: int
    before: Card
    outside: bool


# What the line shows, from left to right. The texts are "(" and ")".
Item = Card | Sign | CalculationStep | str


class SumLine:
    def __init__(self, worth: Worth, laid: Calculation) -> None:
        """`laid` has no bracket inside another. Its last may still be open."""
        self._worth = worth
        self.terms: list[Term] = []
        self.next_sign = 1
        # Whether the last term is a group that still takes cards.
        self.group_open = False
        for token in laid.tokens:
            if isinstance(token, Card):
                self.add(token)
            elif token in "()":
                self.toggle_group()
            else:
                self.next_sign = 1 if token == "+" else -1

    @property
    def cards(self) -> Cards:
        return tuple(card for term in self.terms for _, card in term.parts)

    @property
    def wants_sign(self) -> bool:
        """False where a sign may not stand: first in the line, or first in a group."""
        return bool(self.terms and self.terms[-1].parts)

    def add(self, card: Card) -> None:
        if self.group_open:
            group = self.terms.pop()
            self.terms.append(group._replace(parts=(*group.parts, (self.next_sign, card))))
        else:
            self.terms.append(Term(self.next_sign, ((1, card),)))
        self.next_sign = 1
        self._tidy()

    def remove(self, card: Card) -> None:
        self.terms = [
            term._replace(parts=tuple(part for part in term.parts if part[1] != card))
            for term in self.terms
        ]
        self._tidy()

    def switch(self, sign: Sign) -> None:
        for at, term in enumerate(self.terms):
            if sign.outside and term.parts[:1] and term.parts[0][1] == sign.before:
                self.terms[at] = term._replace(sign=-term.sign)
            elif not sign.outside:
                parts = tuple((-s if card == sign.before else s, card) for s, card in term.parts)
                self.terms[at] = term._replace(parts=parts)

    def toggle_group(self) -> None:
        if not self.group_open:
            self.terms.append(Term(self.next_sign, (), grouped=True))
        self.group_open = not self.group_open
        self.next_sign = 1
        self._tidy()

    def _tidy(self) -> None:
        """Drop empty groups and needless brackets, and the sign of whatever now comes first."""
        terms: list[Term] = []
        for at, (sign, parts, _) in enumerate(self.terms):
            is_open = self.group_open and at == len(self.terms) - 1
            if parts or is_open:
                parts = tuple((s if index else 1, card) for index, (s, card) in enumerate(parts))
                terms.append(Term(sign if terms else 1, parts, is_open or len(parts) > 1))
        self.terms = terms
        if not self.wants_sign:
            self.next_sign = 1

    def items(self) -> Iterator[Item]:
        total = 0
        so_far: Cards = ()
        for at, term in enumerate(self.terms):
            cards = tuple(card for _, card in term.parts)
            if at and cards:
                yield Sign(term.sign, cards[0], outside=True)
            elif at:
                yield "+" if term.sign > 0 else "−"
            if term.grouped:
                yield "("
            inner = 0
            for index, (sign, card) in enumerate(term.parts):
                if index:
                    yield Sign(sign, card, outside=False)
                yield card
                if index:
                    yield CalculationStep(inner, sign, self._worth(card), cards[: index + 1])
                inner += sign * self._worth(card)
            if self.group_open and at == len(self.terms) - 1:
                return
            if term.grouped:
                yield ")"
            so_far += cards
            if at:
                yield CalculationStep(total, term.sign, inner, so_far)
            total += term.sign * inner

    @property
    def steps(self) -> list[CalculationStep]:
        return [item for item in self.items() if isinstance(item, CalculationStep)]

    def beginnings(self) -> list["SumLine"]:
        """The whole line and each start of it that is a sum, longest first, with groups closed."""
        lines = []
        for count in range(len(self.terms), 0, -1):
            line = SumLine(self._worth, Calculation(()))
            line.terms = self.terms[:count]
            line._tidy()
            lines.append(line)
        return [line for line in lines if line.steps]

    def as_laid(self) -> Calculation:
        """It is a whole calculation, unless a group is open."""
        tokens: list[Card | str] = []
        for term in self.terms:
            inner = Calculation.chain(term.parts).tokens
            tokens.append("+" if term.sign > 0 else "-")
            tokens += ("(", *inner, ")") if term.grouped else inner
        return Calculation(tuple(tokens[1 : -1 if self.group_open else None]))
