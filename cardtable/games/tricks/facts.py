"""Defines what a trick game remembers besides its cards."""

from typing import NamedTuple, Protocol, Self, TypeVar

from cardtable.engine.cards import Card


class Trick(NamedTuple):
    # Seat and card, in the order played.
    plays: tuple[tuple[int, Card], ...]
    winner: int


class BasicTrickFacts(NamedTuple):
    # Tricks taken by each seat in this deal.
    tricks: tuple[int, ...]
    # The colours that each seat has failed to follow. It holds none of them, but for any card
    # that it has since drawn in full view.
    lacks: tuple[frozenset[str], ...]
    leader: int = 0
    led: str | None = None
    trumps: str | None = None
    trump_card: Card | None = None
    last_trick: Trick | None = None


class TrickFacts(Protocol):
    """Lists the fields that shared code may use in `BasicTrickFacts`, or a game's own facts."""

    @property
    def tricks(self) -> tuple[int, ...]: ...
    @property
    def lacks(self) -> tuple[frozenset[str], ...]: ...
    @property
    def leader(self) -> int: ...
    @property
    def led(self) -> str | None: ...
    @property
    def trumps(self) -> str | None: ...
    @property
    def trump_card(self) -> Card | None: ...
    @property
    def last_trick(self) -> Trick | None: ...

    def _replace(
        self,
        *,
        tricks: tuple[int, ...] = ...,
        lacks: tuple[frozenset[str], ...] = ...,
        leader: int = ...,
        led: str | None = ...,
        trumps: str | None = ...,
        trump_card: Card | None = ...,
        last_trick: Trick | None = ...,
    ) -> Self: ...


T = TypeVar("T", bound=TrickFacts)
