"""Draws the table of One, Two, Three!, on which only the cards give a pair away."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.flourishes import paint_burst
from cardtable.coach.pictures import NumberLine, Pairing
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import STOCK
from cardtable.games.common import COLLECTED, MOVE_LIMIT, PILE
from cardtable.games.one_two_three.rules import (
    CENTRE,
    CHALLENGED,
    FLIPPED,
    SLAPPED,
    OneTwoThree,
    OneTwoThreeFacts,
)
from cardtable.games.table_signs import put_sign
from cardtable.stage import poses
from cardtable.stage.looks import (
    PAPER,
    Art,
    Button,
    CardLook,
    Glow,
    Panel,
    Slot,
    Style,
    avatar,
    icon,
)
from cardtable.stage.sheet import Drop
from cardtable.table.help_picture import look_of
from cardtable.table.progress_trail import put_progress_trail
from cardtable.table.seat_layout import SEAT_WIDTH, Arrangement, Spot
from cardtable.table.table import Feat, Gesture, Table
from cardtable.words import Msg, Who, msg, nmsg

# By the number of people: keys that lie left to right, and far apart, on our five keyboards.
SLAP_KEYS = {1: "s", 2: "sl", 3: "sbl", 4: "scnl"}
# How many of the cards beneath the last two peep out, so that the heap is seen to grow.
_HEAP_SHOWS = 5
_GREAT_HEAP = 10


class OneTwoThreeTable(Table[OneTwoThree, OneTwoThreeFacts]):
    for_youngest = True

    @property
    def arrangement(self) -> Arrangement:
        return Arrangement.CORNERS

    def lay_out(self, area: Box) -> None:
        foot, upper = area.cut_bottom(130, 12)
        if self.game.players == 2:
            self._centre = upper.inset(0, 4).at_most(500, upper.h)
            sides = area.cut_top(4)[1].inset(40, 0)
            seats = [
                cut(160)[0].cut_bottom(130, 22)[::-1] for cut in (sides.cut_left, sides.cut_right)
            ]
            self.picture_box, aside = foot.at_most(560, foot.h), foot.at_most(400, foot.h)
        else:
            self._centre = upper.cut_top(4)[1].cut_bottom(12)[1].inset(250, 0)
            aside = upper.cut_right(240)[0].cut_top(142)[1]
            self.picture_box = aside.at_most(aside.w, 200)
            seats = [self._corner(seat, area) for seat in self.seating.places]
        self._put_centre(self._centre)
        if (mistake := self.playback.mistake) and isinstance(
            mistake.question.subject, Pairing | NumberLine
        ):
            self._put_pairs(mistake.question.subject)
        else:
            trail, debt = aside.cut_bottom(28, 6)
            self._put_debt(debt.at_most(240, 90))
            if (limit := self.game.move_limit) and limit != MOVE_LIMIT.default:
                put_progress_trail(self.sheet, trail, self.view.moves, limit)
        for seat, (pile, hand) in zip(self.seating.places, seats, strict=True):
            self._put_pile(seat, pile.fit_card())
            if seat in self._slappers:
                self._put_slap(seat, hand)
        if self.event and self.event.kind in (FLIPPED, CHALLENGED):
            self.sheet.for_reader = self.event.message.render(self.names)

    def _corner(self, seat: int, area: Box) -> tuple[Box, Box]:
        """The places of a pile and a slapping hand, in their player's corner."""
        place = self.places.seats[seat]
        if place.spot is Spot.FAR:
            row = area.cut_top(4)[1].cut_top(130)[0].inset(10, 0)
        else:
            row = area.cut_bottom(130)[0].inset(SEAT_WIDTH + 4, 0)
        cut = Box.cut_left if place.character.cx < area.cx else Box.cut_right
        pile, rest = cut(row, 100, 12)
        return pile, cut(rest, 112)[0]

    @property
    def _people(self) -> list[int]:
        return [
            seat
            for seat in self.seating.places
            if seat in self.playback.seats and seat in self.seating.people
        ]

    @property
    def _slappers(self) -> list[int]:
        return [seat for seat in self._people if seat in self.view.facts.still_in]

    def _put_centre(self, box: Box) -> None:
        """The last two cards lie side by side, as small children must see both to compare them."""
        sheet, slots, slap = self.sheet, self.view.slots(CENTRE), self.happening(SLAPPED)
        if total := self.game.slap_sum:
            sign, box = box.cut_top(42, 4)
            put_sign(sheet, sign.at_most(200, 42), "hand", msg("Make {total}", total=total))
        under, top = box.inset(16).packed(1, 2, 22)
        sheet.put("ring", box.centred(box.w, min(box.h, top.h + 32)), Panel(theme.SHADE, 28))
        if slap:
            burst = under.union(top).inset(-70, -44)
            sheet.put("slap-burst", burst, Art(paint_burst), pulse=poses.Pulse(poses.Motion.SLAM))
        sheet.put("under", under, Slot())
        sheet.put("centre", top, Slot())
        self.put_pile(self.view.tokens[STOCK], top)
        bounce = poses.Pulse(poses.Motion.BOUNCE, self.view.moves) if slap else None
        for at, (token, card) in enumerate(slots[:-2]):
            look, tilt = self.look(card), (-5, 3, -2, 5, -4)[at % _HEAP_SHOWS]
            sheet.put(f"card:{token}", under, look, travels=0, tilt=tilt, buried=at >= _HEAP_SHOWS)
        for (token, card), place in zip(slots[-2:], (under, top)[-len(slots) :], strict=False):
            look = self.look(card, Glow.CHOSEN if slap else Glow.NONE)
            name = self.card_name(card, msg("Table"))
            sheet.put(f"card:{token}", place, look, travels=0, pulse=bounce, name=name)
        self._offer_centre(box)
        if slap and slap.seat is not None:
            sheet.raise_layer()
            # The hand lands low between the two cards, which can still be compared.
            hand = Box.around(box.cx, top.bottom + 6, 170, 170)
            slam = poses.Pulse(poses.Motion.SLAM, self.view.moves)
            sheet.put("slap-shadow", hand.moved(4, 6), icon("hand", theme.INK), pulse=slam)
            sheet.put("slap-hand", hand, icon("hand", theme.GOLD), pulse=slam)
            face = hand.centred(64, 64).moved(4, 36)
            look_of_face = avatar(*self.seating.face(slap.seat), Mood.CHEERING)
            sheet.put("slapper", face, look_of_face, pulse=slam)

    def _offer_centre(self, box: Box) -> None:
        """Several people each have their own part of it, which wears their face."""
        seats = self._slappers
        for seat, part in zip(seats, box.columns(len(seats)), strict=True):
            name = msg("{place}: {card}", place=msg("Table"), card=self._slap_name(seat))
            slap = partial(self._slap, seat)
            self.sheet.target(f"centre:{seat}", part, name, slap, on_press=True)
            if len(seats) > 1:
                face = Box.around(part.cx, part.bottom, 34, 34)
                self.sheet.put(f"centre-face:{seat}", face, avatar(*self.seating.face(seat)))

    def _put_pairs(self, pairs: Pairing | NumberLine) -> None:
        self.sheet.put("pairs-paper", self.picture_box, PAPER)
        self.sheet.put(
            "pairs", self.picture_box.inset(14, 8), look_of(pairs, len(pairs.stops), True)
        )

    def _put_debt(self, box: Box) -> None:
        """An empty place for each card that is owed, after the face of whoever owes it."""
        facts, payer = self.view.facts, self.view.turn
        if facts.owed and facts.challenger is not None:
            face, *cards = box.line(1 + facts.owed, 56, 6)
            owes = nmsg("{payer} owes {n} card.", "{payer} owes {n} cards.", n=facts.owed)
            name = owes.fill(payer=self.names[payer])
            self.sheet.put("debt", face.fit(), avatar(*self.seating.face(payer)), name=name)
            for at, place in enumerate(cards):
                self.sheet.put(f"owed:{at}", place.fit_card(), Slot(lit=True))

    def _put_pile(self, seat: int, pile: Box) -> None:
        sheet, playback = self.sheet, self.playback
        sheet.put(f"pile:{seat}", pile, Slot(), name=self.names[seat])
        ready = seat in self._people and seat == self._next_to_flip() and playback.settled
        top = CardLook(None, Glow.CHOSEN) if ready else None
        id = self.put_pile(self.view.tokens[PILE[seat]], pile, top)
        if ready and id and not playback.over:
            flip = partial(playback.play, Move(seat, "flip"))
            name = msg("Turn up {who}'s card", who=self.names[seat])
            sheet.target(id, pile, name, flip, drops=[Drop("centre", self._centre, flip)])
            sheet.suggested = id

    def _slap_name(self, seat: int) -> Msg:
        return msg("Slap for {who}", who=self.names[seat])

    def _put_slap(self, seat: int, box: Box) -> None:
        key = SLAP_KEYS[len(self._people)][self._people.index(seat)]
        locked = seat in self.playback.status.locked
        mark = "lock" if locked else "hand"
        look = Button(key.upper(), mark, Style.PAPER, 24, not locked, stacked=True)
        self.sheet.put(f"slap:{seat}", box, look)
        face = Box(box.right - 40, box.bottom - 42, 36, 36)
        self.sheet.put(f"slap-face:{seat}", face, avatar(*self.seating.face(seat)))
        slap = partial(self._slap, seat)
        self.sheet.target(
            f"slap:{seat}", box, self._slap_name(seat), slap, keys=[key], on_press=True
        )

    def _slap(self, seat: int) -> None:
        # Second in the race is no false slap.
        if not SLAPPED.of(self.event) and not COLLECTED.of(self.event):
            self.playback.play(Move(seat, "slap"))

    def _next_to_flip(self) -> int:
        """While a pair shows, whoever would be next if nobody saw it."""
        facts, turn = self.view.facts, self.view.turn
        if self.view.phase != "slap" or facts.owed:
            return turn
        return next((seat for seat in facts.still_in if seat > turn), facts.still_in[0])

    def is_up(self, seat: int) -> bool:
        return (
            super().is_up(seat)
            if self.event or self.playback.quiz
            else seat == self._next_to_flip()
        )

    def waiting_words(self) -> Msg:
        return msg("It is {who}'s turn.", who=Who(self._next_to_flip()))

    def idle_pointer(self) -> Box | None:
        """A pair is pointed at only once it has been overlooked."""
        overlooked = self.playback.remark and self.view.phase == "slap"
        return self.round_targets("centre:" if overlooked else "card:")

    def feat_of(self, event: AnyEvent) -> Feat:
        if not SLAPPED.of(event):
            return super().feat_of(event)
        return Feat.HUGE if self.view.count(CENTRE) >= _GREAT_HEAP else Feat.BIG

    def prompt(self, seat: int) -> Msg:
        return self.waiting_words()

    def gesture_for(self, move: Move) -> Gesture:
        if move.verb == "slap":
            return Gesture(f"centre:{move.seat}")
        return Gesture(f"card:{self.view.tokens[PILE[move.seat]][0]}", "centre")
