"""Lays out games with hands: the mover's at the front, and the others' by their players."""

from functools import partial, reduce

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.coach import NOT_ASKED
from cardtable.engine.cards import Card
from cardtable.engine.game import G
from cardtable.engine.moves import Move
from cardtable.engine.state import F
from cardtable.engine.zones import HAND, WON
from cardtable.play.playback import Playback
from cardtable.stage.looks import CardLook, Glow, Panel, avatar
from cardtable.stage.sheet import Drop
from cardtable.table.hand_layout import hand_layout
from cardtable.table.seat_layout import ANCHOR_HEIGHT, SEAT_WIDTH, Arrangement, Spot
from cardtable.table.table import NOWHERE, Gesture, Table, in_hand_order
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, msg, nmsg


class RoundTable(Table[G, F]):
    # Whether each player's card is played in front of them, and not to the middle.
    has_tricks = False

    def __init__(self, playback: Playback, window: WindowInterface, game: G) -> None:
        super().__init__(playback, window, game)
        # Whose hand lies along the bottom.
        self.front = next((seat for seat in self.seating.people if seat in playback.seats), 0)
        # Set by `lay_out`: the middle, the room on either side of it, and the place for a button.
        self.middle = self.left_corner = self.right_corner = self.button_box = self.wide_middle = (
            NOWHERE
        )
        # Round a table, where each seat's card lands in a trick.
        self.played: dict[int, Box] = {}

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement.ROW if self.has_large_hands else Arrangement.SIDES

    def lay_out_middle(self) -> None:
        raise NotImplementedError

    def lay_out(self, area: Box) -> None:
        playback = self.playback
        due = [*playback.movers, *([] if playback.curtain is None else [playback.curtain])]
        self.front = due[0] if due else self.front
        view, large = self.view, self.has_large_hands
        others = [seat for seat in self.seating.places if seat != self.front]
        shown = {seat: view.count(HAND[seat]) for seat in others if seat in playback.eyes}
        held = view.count(HAND[self.front])
        layout = hand_layout(
            self.places, self.front, held, shown, large=large, has_tricks=self.has_tricks
        )
        self.middle, self.wide_middle, self.played = (
            layout.middle,
            layout.wide_middle,
            layout.played,
        )
        self.left_corner, self.right_corner = layout.left_corner, layout.right_corner
        self.button_box, self.curtain_box = layout.button, layout.front
        self.answer_box = layout.front
        self.picture_box = layout.field.cut_bottom(min(150, layout.field.h))[0]
        hand = layout.front
        if self.places.is_round:
            self.picture_box = self.picture_box.inset(SEAT_WIDTH, 0)
            hand = self._put_front_mat(hand, area)
        self.lay_out_middle()
        if large:
            self._put_large_hands(others, layout.field._replace(h=layout.hands[others[0]].h))
        for seat in () if large else self.seating.places:
            if WON[seat] in view.zones:
                self.put_won(seat, layout.won[seat])
            if seat != self.front:
                self._put_other(seat, layout.hands[seat])
        self._put_front_hand(hand)

    def _put_front_mat(self, hand: Box, area: Box) -> Box:
        """Joins the hand to the near player, or else marks whose it is. Returns its room."""
        if self.front in self.places.at(Spot.NEAR_LEFT):
            mat = Box(area.x - 8, hand.y - 5, area.w + 16, hand.h + 8)
            self.sheet.put("front-mat", mat, Panel(theme.SHADE, 22))
            return hand.inset(0, 2)
        self.sheet.put("front-mat", hand.inset(-2, -4), Panel(theme.SHADE, 22))
        face, hand = hand.inset(4, 2).cut_left(48, 6)
        self.sheet.put("front-face", face.fit(), avatar(*self.seating.face(self.front)))
        return hand

    def _put_large_hands(self, others: list[int], row: Box) -> None:
        """They share the whole width, each named, since it may not lie under its player."""
        for seat, room in zip(others, row.columns(len(others), 8), strict=True):
            room = room.at_most(self.view.count(HAND[seat]) * room.h * 0.72 + 60, room.h)
            self.sheet.put(f"tray:{seat}", room, Panel(theme.SHADE, 12))
            face, cards = room.inset(4).cut_left(36, 4)
            self.sheet.put(f"tray-face:{seat}", face.fit(), avatar(*self.seating.face(seat)))
            self._put_other(seat, cards)
        self.put_won_away()

    def _put_other(self, seat: int, cards: Box) -> None:
        slots = self.view.slots(HAND[seat])
        if seat in self.playback.eyes:
            places = cards.spread(len(slots), 3)
            for (token, card), place in zip(in_hand_order(slots), places, strict=True):
                if f"card:{token}" not in self.sheet.pieces:
                    name = self.card_name(card, self.names[seat])
                    self.put_card(token, place, self.look(card), name=name)
            return
        held = nmsg("{n} card", "{n} cards", n=len(slots))
        name = msg("{place}: {card}", place=self.names[seat], card=held)
        fan = cards.cut_top(ANCHOR_HEIGHT - 2)[0].fan(len(slots), step=0.5)
        for at, ((token, _), place) in enumerate(zip(slots, fan, strict=True)):
            if f"card:{token}" not in self.sheet.pieces:
                self.put_card(token, place, CardLook(None), order=at, name="" if at else name)

    def _put_front_hand(self, box: Box) -> None:
        seat, sheet = self.front, self.sheet
        slots = self.view.slots(HAND[seat])
        slots = (
            in_hand_order(slots) if seat in self.playback.eyes else [(t, None) for t, _ in slots]
        )
        moving = seat in self.playback.movers and self.hand_is_in_play()
        playable = self.playable() if moving else set()
        for at, ((token, card), place) in enumerate(
            zip(slots, box.spread(len(slots)), strict=True)
        ):
            if f"card:{token}" in sheet.pieces:
                continue  # the middle is showing it
            chosen = card is not None and self.is_chosen(card)
            dim = moving and card not in playable and self.dims_unplayable()
            look = self.look(card, Glow.CHOSEN if chosen else Glow.NONE, dim)
            place = place.moved(0, -9 if chosen else 0)
            name = self.card_name(card, self.names[seat])
            id = self.put_card(token, place, look, order=at, name=name)
            if moving and card:
                name = msg("{name} (chosen)", name=name) if chosen else name
                drops = self.drops_for(card, not dim)
                sheet.target(id, place, name, partial(self.tap_card, card), drops=drops)
                sheet.suggested = sheet.suggested or ("" if dim else id)

    # What a game may change. As they stand, a tap or a drag plays a card.

    def dims_unplayable(self) -> bool:
        """Finding a card that may be played is the child's work, unless nothing is asked."""
        return self.seating.level(self.front) == NOT_ASKED

    def idle_pointer(self) -> Box | None:
        targets = self.sheet.targets
        if self.playback.quiz:
            return super().idle_pointer()
        if not self.hand_is_in_play():
            choices = [each for each in targets.values() if each.box.meets(self.middle)]
        elif self.dims_unplayable() and not self.playable():
            choices = [each for each in targets.values() if each.id == self.sheet.suggested]
        else:
            hand = {f"card:{token}" for token in self.view.tokens[HAND[self.front]]}
            choices = [each for each in targets.values() if each.id in hand]
        return reduce(Box.union, (each.box for each in choices)) if choices else None

    def hand_is_in_play(self) -> bool:
        return True

    def playable(self) -> set[Card | None]:
        return {move.card for move in self.playback.legal_moves(self.front) if move.verb == "play"}

    def is_chosen(self, card: Card) -> bool:
        return False

    def tap_card(self, card: Card) -> None:
        self.playback.play(Move(self.front, "play", (card,)))

    def drops_for(self, card: Card, welcome: bool) -> list[Drop]:
        return [Drop("middle", self.middle, partial(self.tap_card, card), welcome)]

    def gesture_for(self, move: Move) -> Gesture:
        if move.verb == "play":
            return Gesture(self.id_of(move.card), "middle")
        return Gesture(":".join(str(move).split()[1:]))

    def won_words(self, seat: int) -> Msg:
        return nmsg("{n} card won", "{n} cards won", n=self.view.scores[seat])

    def points_words(self, seat: int) -> Msg:
        return nmsg("{n} point", "{n} points", n=self.view.scores[seat])
