"""Draws the table of the trick games."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.cards import paint_suit
from cardtable.engine.cards import OILER_SUITS, SUIT_NAMES
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import STOCK
from cardtable.games.common import ON_TABLE
from cardtable.games.table_signs import put_lowest_wins, team_mark
from cardtable.games.tricks.coach import K
from cardtable.games.tricks.facts import T, Trick
from cardtable.games.tricks.heaps import Heaps
from cardtable.games.tricks.rules import DREW_SHOWN, TRICK_WON
from cardtable.games.tricks.table_heaps import put_heaps
from cardtable.stage.looks import Art, Button, Glow, Look, Panel, Slot, Style, avatar, icon
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.table.round_table import RoundTable
from cardtable.table.seat_layout import Spot
from cardtable.table.table import Feat
from cardtable.words import Msg, Who, msg

_FACE = 44


class TrickTable(RoundTable[K, T]):
    has_tricks = True

    @property
    def is_counting_up(self) -> bool:
        return isinstance(self.playback.subject, Heaps)

    def lay_out(self, area: Box) -> None:
        if isinstance(count := self.playback.subject, Heaps):
            put_heaps(self, area, count)
        else:
            super().lay_out(area)

    def lay_out_middle(self) -> None:
        self._put_trick()
        self.put_left_corner(self.left_corner.at_most(self.left_corner.w, 170))
        self._put_colours(self.right_corner)
        if self.view.facts.last_trick and not self.playback.quiz:
            text = msg("Last trick")
            self.sheet.button(
                "last-trick", self.button_box, text, self._show_last, icon="eye", keys=["l"]
            )
        if self.playback.movers and self.view.phase == "trump":
            self._put_trump_chooser(self.middle.at_most(560, 150))
        if shown := self.happening(DREW_SHOWN):
            card = shown.details["card"]
            place = self._trick_places()[shown.seat or 0]
            self.sheet.put(self.id_of(card), place, self.look(card, Glow.READY), travels=0)

    def _trick_places(self) -> dict[int, Box]:
        """Each lies in front of its player. A row of players has a row, with a face under each."""
        if self.played:
            return self.played
        seats = sorted(self.game.seats, key=lambda seat: self.anchor(seat).x)
        row = self.middle.at_most(self.middle.w, 270).inset(6).cut_bottom(_FACE - 8)[1]
        return dict(zip(seats, row.packed(1, len(seats), 24), strict=True))

    def _put_trick(self) -> None:
        if self.view.phase != "play":
            return
        sheet, quiz = self.sheet, self.playback.quiz
        for seat, place in self._trick_places().items():
            sheet.put(f"slot:{seat}", place, Slot(lit=seat in self.playback.movers))
            glow, pulse = self._verdict_on(seat)
            leads = seat == self.view.facts.leader
            for token, card in self.view.slots(ON_TABLE[seat]):
                name = self.card_name(card, self.names[seat])
                name = msg("{name} (led)", name=name) if leads else name
                look, tilt = self.look(card, glow), token % 5 - 2
                # While it can be pointed at, its target names it.
                id, said = f"card:{token}", "" if quiz else name
                sheet.put(id, place, look, travels=0, tilt=tilt, pulse=pulse, name=said)
                if quiz:
                    sheet.target(f"answer:{seat}", place, name, partial(quiz.answer, seat))
            mood = Mood.CHEERING if glow is Glow.CHOSEN else Mood.CALM
            self._put_owner(seat, place, mood, leads and bool(self.view.facts.led))

    def _put_owner(self, seat: int, place: Box, mood: Mood, has_led: bool) -> None:
        """The face marks an empty place or hangs under the card. An arrow marks the card led."""
        look = avatar(*self.seating.face(seat), mood)
        face = Box.around(place.cx, place.bottom + _FACE / 2 - 6, _FACE, _FACE)
        arrow = face.moved(-_FACE + 6, 4).inset(9)
        if not self.played:
            self.sheet.put(f"slot:{seat}:face", face, look)
        elif not self.view.count(ON_TABLE[seat]):
            self.sheet.put(f"slot:{seat}:face", place.centred(_FACE, _FACE), look)
        if has_led and self.played:
            y = place.bottom - 20 if seat in self.places.at(Spot.NEAR_LEFT) else place.y + 20
            arrow = Box.around(place.x - 2, y, 20, 20)
            self.sheet.put("slot:led:ground", arrow.inset(-4), Panel(theme.INK, 14))
        if has_led:
            self.sheet.put("slot:led", arrow, icon("next", theme.GOLD))

    def _verdict_on(self, seat: int) -> tuple[Glow, Pulse | None]:
        """How a seat's card stands out: as the winner, or as the one just wrongly pointed at."""
        quiz, solved, won = self.playback.quiz, self.playback.solved, self.happening(TRICK_WON)
        if quiz:
            missed = quiz.posed.misses[-1:] == (str(seat),)
            is_shown = quiz.misses > 1 and quiz.question.answer == seat
            shake = Pulse(Motion.SHAKE, quiz.misses) if missed else None
            return Glow.ASKED if is_shown else Glow.NONE, shake
        if (solved and solved.given == seat) or (won and won.seat == seat):
            return Glow.CHOSEN, Pulse(Motion.BOUNCE, self.view.moves)
        return Glow.NONE, None

    def aside(self) -> Msg | str:
        """A trick is its own picture, so Hint gives the nudge."""
        quiz = self.playback.quiz
        if quiz and quiz.posed.pictured and not quiz.misses and not quiz.question.picture:
            return quiz.question.nudge
        return ""

    def put_left_corner(self, box: Box) -> None:
        slots = self.view.slots(STOCK)
        if not self.game.draws:
            self.put_away([STOCK], self.middle.centred(70, 100))
        elif slots and slots[-1][1] and slots[-1][1] == self.view.facts.trump_card:
            stock, beside = box.at_most(200, box.h).columns(2, 10)
            token, card = slots[-1]
            place = beside.cut_bottom(32)[1].fit_card()
            self.put_card(token, place, self.look(card), name=self.card_name(card, msg("Trumps")))
            self.put_stock(stock, keep_back=1)
        else:
            self.put_stock(box)

    def _put_colours(self, box: Box) -> None:
        facts = self.view.facts
        if self.game.lowest_wins:
            sign, box = box.cut_bottom(36, 4)
            put_lowest_wins(self.sheet, sign)
        rows = [("trumps", msg("Trumps"), facts.trumps), ("led", msg("Colour led"), facts.led)]
        for (id, text, suit), row in zip(rows, box.stack(2, 52, 6), strict=True):
            if suit:
                name = msg("{option}: {value}", option=text, value=SUIT_NAMES[suit])
                self.sheet.put(id, row, Panel(theme.SHADE, 26), name=name)
                unit, words = row.inset(5).cut_right(row.h - 10, 6)
                crown, words = words.cut_left(30, 2)
                mark = icon("crown" if id == "trumps" else "next", theme.GOLD)
                self.sheet.put(f"{id}:mark", crown.inset(2).fit(), mark)
                self.sheet.label(f"{id}:words", words, text, 19)
                self.sheet.put(f"{id}:ground", unit, Panel(theme.PAPER, 26))
                self.sheet.put(f"{id}:suit", unit.inset(unit.w * 0.2), Art(paint_suit, (suit,)))

    def _put_trump_chooser(self, box: Box) -> None:
        for suit, place in zip(OILER_SUITS, box.columns(4, 12), strict=True):
            id = f"trump:{suit}"
            self.sheet.put(id, place, Button(style=Style.PAPER))
            words, unit = place.inset(8, 12).cut_bottom(30, 8)
            self.sheet.put(f"{id}:suit", unit.fit(), Art(paint_suit, (suit,)))
            self.sheet.label(f"{id}:name", words, SUIT_NAMES[suit], 21, theme.INK)
            choose = partial(self.playback.play, Move(self.front, "trump", (suit,)))
            self.sheet.target(id, place, SUIT_NAMES[suit], choose)

    def _show_last(self) -> None:
        trick = self.view.facts.last_trick
        assert trick

        def draw(sheet: Sheet, box: Box) -> None:
            for (seat, card), column in zip(
                trick.plays, box.line(len(trick.plays), 150, 18), strict=True
            ):
                name, place = column.cut_bottom(34, 10)
                look = self.look(card, Glow.CHOSEN if seat == trick.winner else Glow.NONE)
                sheet.put(f"last:{seat}", place.fit_card(), look, name=card.spoken)
                sheet.label(f"last-name:{seat}", name, self.names[seat], 21, theme.INK)

        self.window.show_panel(msg("Last trick"), (700, 340), draw)

    def plate_mark(self, seat: int) -> Look | None:
        return team_mark(self, seat)

    def feat_of(self, event: AnyEvent) -> Feat:
        won = TRICK_WON.of(event)
        if not won or self.game.lowest_score_wins:
            return Feat.NONE
        return self.feat_of_trick(won.details["trick"])

    def feat_of_trick(self, trick: Trick) -> Feat:
        """A trump that takes another colour's trick is the larger feat."""
        led, winning = trick.plays[0][1], dict(trick.plays)[trick.winner]
        return Feat.BIG if led.suit != winning.suit == self.view.facts.trumps else Feat.SMALL

    def hand_is_in_play(self) -> bool:
        return self.view.phase == "play"

    def score_words(self, seat: int) -> Msg:
        return self.points_words(seat) if self.game.for_points else self.won_words(seat)

    def prompt(self, seat: int) -> Msg:
        if self.view.phase == "trump":
            return msg("{who}, choose trumps.", who=Who(seat))
        return super().prompt(seat)
