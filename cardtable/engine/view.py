"""Shows what somebody at the table knows. Tables and computer players get this, never a state."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic

from attrs import frozen

from cardtable.engine.cards import Card, Cards
from cardtable.engine.events import AnyEvent
from cardtable.engine.game import Game
from cardtable.engine.state import OVER, F, State
from cardtable.engine.zones import ONLOOKER, Zone


@frozen
class View(Generic[F]):
    game: Game[F]
    # None stands for a card that these eyes have not seen.
    zones: Mapping[Zone, tuple[Card | None, ...]]
    tokens: Mapping[Zone, tuple[int, ...]]
    phase: str
    turn: int
    moves: int
    facts: F
    actors: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    events: tuple[AnyEvent, ...]

    @property
    def over(self) -> bool:
        return self.phase == OVER

    def known(self, zone: Zone) -> Cards:
        return tuple(card for card in self.zones[zone] if card is not None)

    def count(self, zone: Zone) -> int:
        return len(self.zones[zone])

    def slots(self, zone: Zone) -> list[tuple[int, Card | None]]:
        """Each card's token with its face, if that is known."""
        return list(zip(self.tokens[zone], self.zones[zone], strict=True))


AnyView = View[Any]


def view_of(
    game: Game[F], state: State[F], seats: Iterable[int], events: Iterable[AnyEvent] = ()
) -> View[F]:
    """What `seats` know between them. With no seats, what an onlooker knows."""
    return View(
        game=game,
        zones=zones_seen(state, seats),
        tokens={
            zone: tuple(state.tokens[card] for card in cards) for zone, cards in state.zones.items()
        },
        phase=state.phase,
        turn=state.turn,
        moves=state.moves,
        facts=state.facts,
        actors=game.actors(state),
        scores=game.scores(state),
        winners=game.winners(state),
        events=tuple(events),
    )


def zones_seen(state: State[F], seats: Iterable[int]) -> dict[Zone, tuple[Card | None, ...]]:
    eyes = ONLOOKER | sum(1 << seat for seat in set(seats))
    seen = state.seen
    return {
        zone: cards
        if zone.viewers & eyes
        else tuple(card if seen.get(card, 0) & eyes else None for card in cards)
        for zone, cards in state.zones.items()
    }
