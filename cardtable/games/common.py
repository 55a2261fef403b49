"""Defines the zones, events, options and sentences that several games share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from cardtable.engine.about import Origin, Rule
from cardtable.engine.cards import OILER_DECK, Card, Cards
from cardtable.engine.events import GLANCE, EventKind, Plain
from cardtable.engine.handicaps import HarderRule
from cardtable.engine.options import Number
from cardtable.engine.zones import EVERYBODY, NOBODY, Zone, zone_per_seat
from cardtable.words import Msg, msg, nmsg, number

# A state's zones or a view's.
Zones = Mapping[Zone, Sequence[Card | None]]

# Face down, with the top card first.
PILE = zone_per_seat("pile", NOBODY)
# Face up in front of a seat.
ON_TABLE = zone_per_seat("played", EVERYBODY)


class OneCard(TypedDict):
    card: Card


class HowMany(TypedDict):
    n: int


PLAYED: EventKind[OneCard] = EventKind(
    "played", msg("{who} plays the {card}."), pace=0.25, sound="place"
)
DREW: Plain = EventKind("drew", msg("{who} draws a card."), pace=0.1, sound="place", wordless=True)
COLLECTED: EventKind[HowMany] = EventKind(
    "collected",
    nmsg("{who} takes {n} card.", "{who} takes {n} cards."),
    pace=GLANCE,
    sound="score",
    wordless=True,
)

TOP = Number(
    key="top",
    label=msg("Highest card"),
    help=msg("Cards above this number are left out."),
    default=10,
    low=3,
    high=10,
)
MOVE_LIMIT = Number(
    key="turn_limit",
    label=msg("Most moves"),
    help=msg("The game ends after this many moves."),
    default=1000,
    low=5,
    high=5000,
    offers=(25, 50, 100, 200, 500, 1000, 5000),
    house=True,
)


def deck_up_to(top: int) -> Cards:
    return tuple(card for card in OILER_DECK if card.value <= top)


def known(zones: Zones, *places: Zone) -> Cards:
    """The cards in `places` whose faces are known."""
    return tuple(card for place in places for card in zones[place] if card is not None)


def sole_best(amounts: Sequence[int]) -> int | None:
    """Where the largest amount is, unless it is shared."""
    best = max(amounts)
    return amounts.index(best) if amounts.count(best) == 1 else None


def not_held(card: Card) -> Msg:
    return msg("You do not have the {card}.", card=card)


def own_target(higher: Iterable[int]) -> HarderRule:
    values = {target: number(target) for target in higher}
    return HarderRule(msg("Own target"), msg("{who} has to make {value}."), values)


def move_limit_rules(limit: int) -> list[Rule]:
    """The usual limit only stops endless games, so children are not told of it."""
    if limit == MOVE_LIMIT.default:
        return []
    text = nmsg("The game ends after {n} move.", "The game ends after {n} moves.", n=limit)
    return [Rule(text, "icon:flag", Origin.HOUSE)]
