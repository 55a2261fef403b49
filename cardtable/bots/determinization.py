"""Deals an imagined world that fits all that a seat knows."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, islice, permutations

from cardtable.engine.cards import Card, Cards
from cardtable.engine.chance import MAX_SEED, Chance, Dice
from cardtable.engine.state import F, State
from cardtable.engine.view import View
from cardtable.engine.zones import STOCK, Zone

RuledOut = Mapping[Zone, Sequence[Set[Card]]]
# A zone, and a place in it whose card is unknown.
Gap = tuple[Zone, int]

# Past either of these, the possible deals are too many to list.
MOST_UNSEEN = 9
MOST_DEALS = 200


def unseen(view: View[F]) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the deck."""
    known = {card for cards in view.zones.values() for card in cards}
    return [card for card in view.game.deck if card not in known]


def imagine(view: View[F], dice: Dice, ruled_out: RuledOut | None = None) -> State[F]:
    """Known cards stay, and the rest are dealt at random, none to a place that rules it out."""
    ruled_out = ruled_out or {}
    gaps = _gaps(view)
    barred = [ruled_out[zone][at] if zone in ruled_out else frozenset() for zone, at in gaps]
    return _dealt(view, gaps, _fill(barred, unseen(view), dice), dice)


def possible_deals(view: View[F], dice: Dice, ruled_out: RuledOut) -> Iterator[State[F]]:
    """Every deal that fits, in a random order. Where they are many, random ones without end."""
    gaps, pool = _gaps(view), unseen(view)
    if len(pool) <= MOST_UNSEEN:
        fillings = list(islice(_fillings(gaps, pool, ruled_out), MOST_DEALS + 1))
        if len(fillings) <= MOST_DEALS:
            yield from (_dealt(view, gaps, cards, dice) for cards in dice.shuffled(fillings))
            return
    while True:
        yield imagine(view, dice, ruled_out)


def _gaps(view: View[F]) -> list[Gap]:
    zones = view.zones.items()
    return [(zone, at) for zone, cards in zones for at, card in enumerate(cards) if card is None]


def _fillings(gaps: list[Gap], pool: list[Card], ruled_out: RuledOut) -> Iterator[Cards]:
    """Each way to put a card in every gap. Order matters only in the stock."""
    if not gaps:
        yield ()
        return
    zone = gaps[0][0]
    places = [at for each, at in gaps if each == zone]
    bars = ruled_out.get(zone)
    fitting = [card for card in pool if not bars or any(card not in bars[at] for at in places)]
    for cards in (permutations if zone == STOCK else combinations)(fitting, len(places)):
        rest = [card for card in pool if card not in cards]
        for others in _fillings(gaps[len(places) :], rest, ruled_out):
            yield cards + others


def _dealt(view: View[F], gaps: list[Gap], filling: Sequence[Card], dice: Dice) -> State[F]:
    zones = {zone: list(cards) for zone, cards in view.zones.items()}
    for (zone, at), card in zip(gaps, filling, strict=True):
        zones[zone][at] = card
    dealt = {zone: tuple(filter(None, cards)) for zone, cards in zones.items()}
    tokens = {card: token for token, card in enumerate(view.game.deck)}
    chance = Chance(dice.below(MAX_SEED))
    return State(dealt, {}, tokens, chance, view.phase, view.turn, view.moves, view.facts)


def _fill(barred: Sequence[Set[Card]], pool: Sequence[Card], dice: Dice) -> list[Card]:
    """A card for each gap. The fussy gaps are matched first; the others take what is left."""
    cards = dice.shuffled(pool)
    gap_of: dict[Card, int] = {}

    def match(gap: int, tried: set[Card]) -> bool:
        fitting = [card for card in cards if card not in barred[gap]]
        if free := [card for card in fitting if card not in gap_of]:
            gap_of[dice.choice(free)] = gap
            return True
        # Every card that fits is taken, so ask a gap that has one to find another.
        for card in fitting:
            if card not in tried:
                tried.add(card)
                if match(gap_of[card], tried):
                    gap_of[card] = gap
                    return True
        return False

    for gap in dice.shuffled(gap for gap, bars in enumerate(barred) if bars):
        match(gap, set())
    card_in = {gap: card for card, gap in gap_of.items()}
    rest = (card for card in cards if card not in gap_of)
    return [card_in.get(gap) or next(rest) for gap in range(len(barred))]
