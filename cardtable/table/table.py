"""Defines the base class of every game's table. It draws from a view, so it cannot leak a hand."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import reduce
from typing import Any, Generic, NamedTuple

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.coach import NOT_ASKED, coach_for
from cardtable.coach.count_up import Stacks
from cardtable.coach.ways.steps import WayPosition
from cardtable.engine.cards import OILER_SUITS, Card
from cardtable.engine.chance import Dice
from cardtable.engine.events import AnyEvent, D, Event, EventKind
from cardtable.engine.game import G
from cardtable.engine.game_parts import part_of
from cardtable.engine.moves import Move
from cardtable.engine.state import F
from cardtable.engine.view import View
from cardtable.engine.zones import STOCK, WON, Zone
from cardtable.play.playback import Playback
from cardtable.stage.looks import CardLook, Glow, Look, Slot
from cardtable.stage.sheet import Sheet
from cardtable.table.count_up import put_stacks
from cardtable.table.seat_layout import Arrangement, SeatLayout, places_in
from cardtable.table.way_view import WayView
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, msg, nmsg

NOWHERE = Box(0, 0, 1, 1)
_PILE_SHOWS, _WON_SHOWS = 4, 10
_BACK = CardLook(None)
FACE_DOWN = msg("a face-down card")
# What a screen reader says of a card with dots round it.
MARKED = msg("{name} (marked)")


class Gesture(NamedTuple):
    """A target to tap. Where it has a `drop`, dragging it there does at least as much."""

    id: str
    drop: str = ""


class Feat(IntEnum):
    """How big a cheer an event deserves."""

    NONE = 0
    # A smile and a hop.
    SMALL = 1
    # Paws in the air, and a cheer.
    BIG = 2
    # Stars as well, and a fanfare.
    HUGE = 3


class Table(Generic[G, F]):
    # The youngest get a voice, a Home that must be held, and no Undo.
    for_youngest = False
    # Before a class, every open hand must be read from the back of the room.
    has_large_hands = False

    def __init__(self, playback: Playback, window: WindowInterface, game: G) -> None:
        self.playback, self.window, self.game = playback, window, game
        self.seating, self.names = playback.seating, playback.seating.names
        self.view: View[F] = playback.view
        self.sheet = Sheet(NOWHERE, NOWHERE)
        self.places = places_in(NOWHERE, self.seating.places)
        # Set by `lay_out`: where the strip or pad, a question's picture and the curtain go.
        self.answer_box = self.picture_box = self.curtain_box = NOWHERE
        # While a way is worked, it has the cloth in place of `lay_out`.
        self.way_view, self.shows_way = WayView(playback, window), False

    def seat_layout(self, area: Box) -> SeatLayout:
        """The players sit round the cards, and gather in a row when the whole cloth is needed."""
        subject, seats = self.playback.subject, self.seating.places
        is_working = isinstance(subject, WayPosition) and subject.way is not None
        gather = self.is_cleared or is_working or isinstance(subject, Stacks) or self.is_counting_up
        if gather or len(seats) < 3 or self.arrangement is Arrangement.ROW:
            return places_in(area, seats)
        here = (s for s in seats if s in self.seating.people and s in self.playback.seats)
        return places_in(area, self.game.clockwise_from(next(here, seats[0])), self.arrangement)

    def compose(self, sheet: Sheet, places: SeatLayout) -> None:
        self.sheet, self.view, self.names = sheet, self.playback.view, self.seating.names
        self.places = places
        subject = self.playback.subject
        way = subject.way if isinstance(subject, WayPosition) else None
        self.shows_way = way is not None
        if self.is_cleared:
            self.stop_timers()
        elif way and isinstance(subject, WayPosition):
            self.answer_box = self.way_view.put(sheet, places.cloth, subject, way)
        elif isinstance(subject, Stacks):
            self.answer_box, self.picture_box = put_stacks(
                sheet, places.cloth, subject, self.seating
            )
        else:
            self.lay_out(places.cloth)

    @property
    def is_cleared(self) -> bool:
        """The cards have made way for the ending."""
        return self.playback.over and not self.seating.watching

    # What each shape says for itself.

    @property
    def arrangement(self) -> Arrangement:
        """How three or more players are seated. `lay_out` must leave their places free."""
        return Arrangement.ROW

    @property
    def is_counting_up(self) -> bool:
        """Whether the play has given way to scoring, which has the whole cloth."""
        return False

    def lay_out(self, area: Box) -> None:
        """Fill the cloth. The players, their scores and the words are above it already."""
        raise NotImplementedError

    def gesture_for(self, move: Move) -> Gesture:
        """The next thing to press on the way to making `move`."""
        raise NotImplementedError

    def prompt(self, seat: int) -> Msg:
        """What to tell a person whose move it is."""
        return msg("{who}, play a card.", who=Who(seat))

    def aside(self) -> Msg | str:
        """Words of the table's own, which come before all others."""
        return ""

    def waiting_words(self) -> Msg:
        return msg("It is {who}'s turn.", who=Who(self.view.turn))

    def score_words(self, seat: int) -> Msg:
        return nmsg("{n} card", "{n} cards", n=self.view.scores[seat])

    def plate_mark(self, seat: int) -> Look | None:
        """A sign beside the name: on paper while the seat `is_up`, and otherwise on dark."""
        return None

    def final_words(self, seat: int) -> Msg:
        return self.score_words(seat)

    def feat_of(self, event: AnyEvent) -> Feat:
        """What the event's seat has pulled off."""
        return Feat.SMALL if event.kind.sound == "score" else Feat.NONE

    def praise(self, seat: int) -> Msg | None:
        """At the end: something that this child did well, said to them, whether or not they won."""
        return None

    def idle_pointer(self) -> Box | None:
        """Where an idle child should look: one thing to press, or all the choices."""
        quiz, targets = self.playback.quiz, self.sheet.targets
        if quiz and quiz.digits and "ok" in targets:
            return targets["ok"].box
        if pad := self.sheet.pieces.get("pad") if quiz else None:
            return pad.box  # a ring round the digits alone would cut through the entry
        answers = self.round_targets("answer:", "digit:") if quiz else None
        return answers or self.round_targets("card:")

    def told_answer(self) -> Box | None:
        """The right choice, once the answer has been told."""
        quiz = self.playback.quiz
        if not quiz or not quiz.is_told:
            return None
        target = self.sheet.targets.get(f"answer:{quiz.question.answer}")
        return target.box if target else None

    def round_targets(self, *prefixes: str) -> Box | None:
        """The box round every target whose id begins in one of these ways."""
        boxes = [each.box for id, each in self.sheet.targets.items() if id.startswith(prefixes)]
        return reduce(Box.union, boxes) if boxes else None

    def show_working(self, box: Box) -> bool:
        """At the end, show on paper how the scores came about, if there is anything to show."""
        return False

    def stop_timers(self) -> None:
        """Stop any timers of the table's own."""

    # Cards.

    @property
    def event(self) -> AnyEvent | None:
        return self.playback.happening.event

    def happening(self, *kinds: EventKind[D]) -> Event[D] | None:
        return self.event if self.event and self.event.kind in kinds else None

    def id_of(self, card: Card) -> str:
        slots = (slot for zone in self.view.zones for slot in self.view.slots(zone))
        return next(f"card:{token}" for token, face in slots if face == card)

    def look(self, card: Card | None, glow: Glow = Glow.NONE, dim: bool = False) -> CardLook:
        hint = self.playback.hint
        if hint and card in hint.cards:
            glow = Glow.CHOSEN_AND_ASKED if glow is Glow.CHOSEN else Glow.ASKED
        return CardLook(card, glow, dim, self.window.shows_digits)

    def put_card(
        self,
        token: int,
        box: Box,
        look: CardLook,
        *,
        order: int = 0,
        buried: bool = False,
        name: Msg | str = "",
    ) -> str:
        id = f"card:{token}"
        self.sheet.put(id, box, look, travels=order, buried=buried, name=name)
        return id

    def card_name(self, card: Card | None, place: Msg | str) -> Msg:
        name = msg("{place}: {card}", place=place, card=card or FACE_DOWN)
        return MARKED.fill(name=name) if self.look(card).glow is Glow.ASKED else name

    def put_away(self, zones: Iterable[Zone], box: Box) -> None:
        """Cards that fly here and vanish."""
        for zone in zones:
            for token in self.view.tokens[zone]:
                self.put_card(token, box.fit_card(), _BACK, buried=True)

    def put_pile(self, tokens: Sequence[int], box: Box, top: CardLook | None = None) -> str:
        """Face down, the top card first. Returns that card's id. A fuller pile is thicker."""
        depth = min(len(tokens), _PILE_SHOWS, 1 + len(tokens) // 5)
        places = [box.moved(at * box.w * 0.028, at * box.w * 0.028) for at in range(depth)]
        for at in reversed(range(len(tokens))):
            look = top if top and not at else _BACK
            self.put_card(tokens[at], places[min(at, depth - 1)], look, buried=at >= depth)
        return f"card:{tokens[0]}" if tokens else ""

    def put_won(self, seat: int, box: Box) -> None:
        """The cards that a seat has won, face down in an untidy pile that grows."""
        tokens = self.view.tokens[WON[seat]]
        card = box.inset(box.h * 0.06).fit_card().moved(0, box.h * 0.05)
        # Only some are drawn, since a turned picture is dear to paint.
        every = 1 + len(tokens) // _WON_SHOWS
        for at, token in enumerate(tokens):
            dice, height = Dice(at, "won"), min(1, at / 30) * box.h * 0.14
            place = card.moved((dice.fraction() - 0.5) * card.w * 0.3, -height)
            tilt, buried = (dice.fraction() - 0.5) * 36, (len(tokens) - 1 - at) % every > 0
            id = f"card:{token}"
            if id not in self.sheet.pieces:
                self.sheet.put(id, place, _BACK, travels=0, buried=buried, tilt=tilt)

    def put_won_away(self) -> None:
        """Hides the cards won that are not on the sheet under their owners, to glide from there."""
        for seat in self.seating.places:
            for token in self.view.tokens.get(WON[seat], ()):
                if f"card:{token}" not in self.sheet.pieces:
                    self.put_card(token, self.anchor(seat).fit_card(), _BACK, buried=True)

    def put_stock(self, box: Box, top: CardLook | None = None, keep_back: int = 0) -> Box:
        """The stock over its count, but for `keep_back` cards at its bottom. Returns its place."""
        count, pile = box.cut_bottom(24, 8)
        pile, tokens = pile.fit_card(), self.view.tokens[STOCK]
        left = nmsg("{n} left", "{n} left", n=len(tokens))
        name = msg("{place}: {card}", place=msg("Stock"), card=left)
        self.sheet.put("stock", pile, Slot(), name=name)
        self.put_pile(tokens[: len(tokens) - keep_back], pile, top)
        self.sheet.label(
            "stock-count", count.centred(max(pile.w, 110), count.h), left, 18, theme.CHALK
        )
        return pile

    # Players.

    @property
    def own_seats(self) -> list[int]:
        """The seats that are played from this laptop, in the order in which they are shown."""
        return [seat for seat in self.seating.places if seat in self.playback.seats]

    def anchor(self, seat: int) -> Box:
        """The place on the cloth by this seat's character."""
        return self.places.seats[seat].anchor

    @property
    def shows_scores(self) -> bool:
        """No running total gives away what a child will be asked to count up."""
        asked = any(self.seating.level(seat) != NOT_ASKED for seat in self.seating.people)
        return self.playback.over or not (asked and coach_for(self.game).counts_up)

    def is_up(self, seat: int) -> bool:
        """Whether the table should show that it is this seat's turn."""
        if quiz := self.playback.quiz:
            return seat == quiz.question.seat
        if about := self.playback.happening.solved:
            return seat == about.question.seat
        if telling := self.playback.happening.telling:
            return seat == telling.seat
        if self.playback.status.waiting_for is not None and not self.playback.has_more_to_show:
            return seat == self.playback.status.waiting_for
        if self.event:
            return seat == self.event.seat
        return seat in (self.playback.movers or self.view.actors)


AnyTable = Table[Any, Any]


def table_for(playback: Playback, window: WindowInterface) -> AnyTable:
    return part_of(type(playback.game), "table", Table)(playback, window, playback.game)


def in_hand_order(slots: Iterable[tuple[int, Card | None]]) -> list[tuple[int, Card | None]]:
    """Oiler cards by colour, then by number. Standard cards stay as they were dealt."""

    def place(slot: tuple[int, Card | None]) -> tuple[int, int]:
        card = slot[1]
        return (
            (OILER_SUITS.index(card.suit), card.value)
            if card and card.suit in OILER_SUITS
            else (9, 0)
        )

    return sorted(slots, key=place)
