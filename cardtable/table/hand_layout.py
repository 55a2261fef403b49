"""Places the hands, the piles of cards won and the middle, for games in which cards are held."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtable.art.box import Box
from cardtable.art.geometry import CARD_ASPECT
from cardtable.table.seat_layout import ANCHOR_HEIGHT, SEAT_WIDTH, SeatLayout, Spot

_CORNER_WIDTH, _CORNER_HEIGHT = 190, 116
_BUTTON = 54
_OPEN_HAND = 96
_WON = 46
_TALLEST_PLAYED = 220
# So few cards can lie open under their player's name.
_FEW = 3
# A longer hand than this needs the front's whole width.
_SHORT_HAND = 6


class HandLayout(NamedTuple):
    # The hand of whoever is playing.
    front: Box
    # Between that hand and the band.
    field: Box
    middle: Box
    # The middle, with all the room beside it that no player needs.
    wide_middle: Box
    left_corner: Box
    right_corner: Box
    button: Box
    # By seat: a hand that is not at the front, the cards won, and a card played to a trick.
    hands: dict[int, Box]
    won: dict[int, Box]
    played: dict[int, Box]


def hand_layout(
    places: SeatLayout,
    front: int,
    held: int,
    open_hands: Mapping[int, int],
    *,
    large: bool,
    has_tricks: bool,
) -> HandLayout:
    """`held` counts the front hand, and `open_hands` each other hand that lies face up."""
    cloth, many = places.cloth, held > 12
    hand, field = cloth.cut_bottom(cloth.h * (0.44 if many else 0.27 if large else 0.32), 12)
    tallest = cloth.h * (0.2 if many else 0.3) if large else _OPEN_HAND
    top, below = field.cut_top(tallest if open_hands else ANCHOR_HEIGHT, 6)
    button, right = below.cut_right(_CORNER_WIDTH)[0].cut_bottom(_BUTTON, 8)
    left, middle = below.cut_left(_CORNER_WIDTH)[0], below.inset(_CORNER_WIDTH + 12, 0)
    if len(places.seats) == 2 and not open_hands:
        # Nobody sits at the middle of the far side, so the cards there may be taller.
        first = next(iter(places.seats.values()))
        middle = field.inset(first.anchor.right - field.x + 4, 0)
    hands, won = {}, {}
    for seat, place in places.seats.items():
        won[seat], rest = place.anchor.cut_right(place.anchor.w if seat == front else _WON, 4)
        hands[seat] = rest._replace(h=top.h) if place.spot is Spot.FAR else rest
    layout = HandLayout(hand, field, middle, below, left, right, button, hands, won, {})
    if not places.is_round:
        return layout
    if len(places.seats) == 3:
        layout = _for_three(layout, places)
    else:
        layout = _with_side_seats(layout, places, open_hands, has_tricks)
    return _with_near_seat(layout, places, front, held, open_hands, has_tricks)


def _with_near_seat(
    layout: HandLayout,
    places: SeatLayout,
    front: int,
    held: int,
    open_hands: Mapping[int, int],
    has_tricks: bool,
) -> HandLayout:
    """The near player's cards lie beside their place in a trick, or else beside their face."""
    [near] = places.at(Spot.NEAR_LEFT)
    hand, hands, won = layout.front.cut_left(SEAT_WIDTH)[1], layout.hands, layout.won
    shown = open_hands.get(near, 0)
    strip, rest = hand.cut_left(190 if shown > _FEW else 150 if shown else 90, 8)
    if has_tricks:
        row = layout.field.inset(SEAT_WIDTH + 10, 0).cut_bottom(ANCHOR_HEIGHT)[0]
        row = row._replace(w=min(each.x for each in layout.played.values()) - row.x - 8)
        won[near], hands[near] = row.cut_right(_WON, 4)
        if shown:
            hands[near], hand = strip, rest
    else:
        won[near], above = strip.cut_bottom(ANCHOR_HEIGHT, 6)
        hands[near] = above.inset(0, 2) if shown <= _FEW else strip.cut_bottom(ANCHOR_HEIGHT / 2)[1]
        hand = hand if near == front and held <= _FEW else rest
    if held <= _SHORT_HAND or layout.button.meets(hand):
        hand = hand.cut_right(SEAT_WIDTH)[1]
    return layout._replace(front=hand)


def _for_three(layout: HandLayout, places: SeatLayout) -> HandLayout:
    """A trick is a triangle, with a point towards each player."""
    (left, right), [near] = places.at(Spot.FAR), places.at(Spot.NEAR_LEFT)
    room = layout.field.inset(places.seats[left].anchor.right - layout.field.x + 6, 4)
    columns = room.line(3, min(_TALLEST_PLAYED, room.h * 0.66) * CARD_ASPECT, 10)
    height = columns[0].w / CARD_ASPECT
    played = {
        left: columns[0].cut_top(height)[0],
        near: columns[1].cut_bottom(height)[0],
        right: columns[2].cut_top(height)[0],
    }
    return layout._replace(played=played)


def _with_side_seats(
    layout: HandLayout, places: SeatLayout, open_hands: Mapping[int, int], has_tricks: bool
) -> HandLayout:
    """A trick of four is a cross, so the far player's cards lie on either side of its top."""
    field, hands, won = layout.field, layout.hands, layout.won
    [left], [right], far = places.at(Spot.LEFT), places.at(Spot.RIGHT), places.at(Spot.FAR)
    [near] = places.at(Spot.NEAR_LEFT)
    top, bottom = (each.fit_card() for each in field.inset(0, 2).rows(2, 6))
    reach, drop = (
        top.w + (14 if open_hands else 44),
        (_OPEN_HAND + 6 - top.h / 2) * bool(open_hands),
    )
    beside = field.centred(top.w, top.h).moved(0, max(0, drop))
    played = {left: beside.moved(-reach, 0), right: beside.moved(reach, 0), near: bottom}
    corners = field.cut_top(_CORNER_HEIGHT)[0]
    left_corner, right_corner = corners.cut_left(230)[0], corners.cut_right(_CORNER_WIDTH)[0]
    wide = layout.wide_middle.inset(SEAT_WIDTH + 4, 0)
    if max(open_hands.get(left, 0), open_hands.get(right, 0)) > _FEW:
        room = field.cut_top(_CORNER_HEIGHT, 4)[1].inset(SEAT_WIDTH, 0)
        room = room.cut_bottom(_BUTTON + 6)[1] if has_tricks else room
        width = played[left].x - room.x - 18
        hands[left], hands[right] = room.cut_left(width)[0], room.cut_right(width)[0]
        wide = wide.inset(width, 0)
    elif left in open_hands or right in open_hands:
        for seat, inwards in ((left, 1), (right, -1)):
            hands[seat] = anchor = places.seats[seat].anchor
            won[seat] = anchor.at_most(_WON, anchor.h).moved(inwards * (anchor.w + _WON + 8) / 2, 0)
        wide = wide.inset(_WON, 0)
    if len(far) == 1:
        played[far[0]] = top
        strip = Box(top.right + 14, field.y, right_corner.x - top.right - 22, hands[far[0]].h)
        hands[far[0]] = strip if far[0] in open_hands else strip.cut_left(130)[0]
        won[far[0]] = Box(top.x - 44 - _WON, field.y, _WON, ANCHOR_HEIGHT)
    else:  # the far players have the corners
        left_corner = right_corner = field.cut_top(ANCHOR_HEIGHT)[0].at_most(360, ANCHOR_HEIGHT)
    if has_tricks:
        button = field.cut_right(SEAT_WIDTH + 10)[1].cut_bottom(_BUTTON)[0].cut_right(170)[0]
    else:
        button = layout.front.cut_right(SEAT_WIDTH - 6)[0].inset(0, 4).cut_bottom(62)[0]
    return layout._replace(
        middle=layout.middle.at_most(wide.w, wide.h),
        wide_middle=wide,
        left_corner=left_corner,
        right_corner=right_corner,
        button=button,
        played=played,
    )
