"""Places the parts of War's table, with each player's cards in front of them."""

from typing import NamedTuple

from cardtable.art.box import Box
from cardtable.games.war.table_pointing import SAME_HEIGHT
from cardtable.games.war.turn_rule import FRACTION, TurnRule
from cardtable.table.seat_layout import SEAT_WIDTH, SeatLayout, Spot

_FOOT = 124
_KEYS_WIDTH = 760
_BETWEEN = 180


class WarSide(NamedTuple):
    turned: Box
    pile: Box
    # For the cards laid earlier in a war.
    laid: Box


class WarLayout(NamedTuple):
    sides: dict[int, WarSide]
    # Round all the cards that are turned up.
    field: Box
    keys: Box
    picture: Box
    same: Box
    trail: Box


def war_layout(places: SeatLayout, rule: TurnRule, foot_in_use: bool) -> WarLayout:
    foot, upper = places.cloth.cut_top(6)[1].cut_bottom(_FOOT, 12)
    if not places.is_round:
        return _for_two(list(places.seats), rule, foot, upper)
    keys = foot.inset(SEAT_WIDTH, 0).at_most(_KEYS_WIDTH, foot.h)
    if rule.calculates:
        return _in_an_arch(places, keys, upper)
    return _in_quarters(places, keys, upper if foot_in_use else upper.union(foot))


def _for_two(seats: list[int], rule: TurnRule, foot: Box, upper: Box) -> WarLayout:
    keys = foot.at_most(_KEYS_WIDTH, foot.h)
    if rule.operation == FRACTION:  # its cards lie one above the other
        foot, upper = upper.union(foot).cut_bottom(64, 10)
    picture, same, trail = foot.shares(1.7, 1, 1.7, gap=10)
    if rule.calculates:
        width, edges = 110, upper.inset(10, 4)
        turned = upper.inset(width + 26, 0).line(2, upper.h * 1.25, 80)
    else:
        width, edges = 140, upper.inset(10, 4).at_most(upper.h * 3.2, upper.h)
        turned = upper.inset(width + 30, 0).line(2, upper.h * 0.73, 44)
    sides = {}
    for seat, box, cut in zip(seats, turned, (edges.cut_left, edges.cut_right), strict=True):
        pile = cut(width)[0].cut_top(width * 1.45)[0]
        if rule.calculates:
            laid = Box(pile.x, pile.bottom + 18, width, 80)
        else:
            laid = _between(pile, box.fit_card())
        sides[seat] = WarSide(box, pile, laid)
    return WarLayout(sides, upper, keys, picture, same.centred(200, min(76, same.h)), trail)


def _between(pile: Box, turned: Box) -> Box:
    """From just beyond the pile to the far edge of the card that is turned up."""
    return turned.union(
        turned._replace(x=pile.right + 22 if pile.x < turned.x else pile.x - 22, w=0)
    )


def _in_quarters(places: SeatLayout, keys: Box, field: Box) -> WarLayout:
    """Each has a quarter of the cloth. A lone near player's card lies in the middle."""
    top, bottom = field.inset(SEAT_WIDTH, 0).rows(2, 14)
    far, near = places.at(Spot.FAR), [*places.at(Spot.NEAR_LEFT), *places.at(Spot.NEAR_RIGHT)]
    sides = {}
    for seats, row in ((far, top), (near, bottom)):
        halves = row.columns(2, _BETWEEN)
        for at, seat in enumerate(seats):
            inner, outer = (Box.cut_left, Box.cut_right) if at else (Box.cut_right, Box.cut_left)
            card = row.fit_card()
            turned = card if len(seats) == 1 else inner(halves[at], card.w)[0]
            pile = outer(halves[at], 92)[0].moved(0 if row is bottom else 20 * (2 * at - 1), 0)
            pile = pile.fit_card()
            sides[seat] = WarSide(turned, pile, _between(pile, turned))
    middle = (top if len(near) == 1 else field).centred(_BETWEEN - 24, SAME_HEIGHT + 14)
    trail = top.cut_top(30)[0].centred(_BETWEEN - 20, 30)
    return WarLayout(sides, field, keys, keys.at_most(600, keys.h), middle, trail)


def _in_an_arch(places: SeatLayout, keys: Box, upper: Box) -> WarLayout:
    """A calculation needs more height than a quarter has, so the sides stand next to each other."""
    height = upper.h - 84
    columns = upper.columns(4, 14) if len(places.seats) == 4 else upper.inset(80, 0).columns(3, 14)
    far, [near] = places.at(Spot.FAR), places.at(Spot.NEAR_LEFT)
    order = list(places.seats) if len(columns) == 4 else [far[0], near, far[1]]
    sides = {}
    for seat, column in zip(order, columns, strict=True):
        is_left = column.cx <= upper.cx + 1
        cut, inwards = (Box.cut_left, 1) if is_left else (Box.cut_right, -1)
        if seat not in far:
            turned, pile = column.cut_bottom(height)[0], cut(keys, 90)[0].inset(0, 4).fit_card()
            laid = pile.centred(100, 70).moved(110 * inwards, 0)
        elif len(columns) == 4:
            turned, strip = column.cut_top(height)[0], cut(upper.cut_top(76)[0], column.w)[0]
            laid, pile = cut(strip, strip.w - 70, 8)
        else:
            turned, edge = column.cut_top(height)[0], cut(upper, 72)[0]
            pile, laid = edge.cut_top(104, 14)
            laid = laid.cut_top(60)[0]
        sides[seat] = WarSide(turned, pile, laid)
    strip = upper.cut_bottom(70)[0] if len(columns) == 4 else upper.cut_top(70)[0]
    same, trail = strip.centred(200, SAME_HEIGHT), keys.centred(300, 30)
    return WarLayout(sides, upper, keys, keys.at_most(600, keys.h), same, trail)
